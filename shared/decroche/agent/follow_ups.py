"""What a call leaves unfinished, found by code: the line may drop before the model acts."""

import re
from collections.abc import Iterator
from math import inf

from decroche.agent.sentences import Sentences
from decroche.consent.guard import ConsentGuard
from decroche.consent.ledger import Ledger
from decroche.consent.unwritten_yeses import note_answer, unwritten_yeses
from decroche.language.promises import words_beyond_courtesy
from decroche.language.requests import detect_staff_request
from decroche.records.item import Kind

_LONGEST_QUOTATION = 1500
# Fewer may be a "no thank you, goodbye".
_WORDS_OF_A_MESSAGE = 8
# Fewer only answer "anything else?".
_WORDS_OF_NEWS = 3
_DECLINED = re.compile(r"\W*(?:(?:ah|oh|euh|er|um)\W+)?(?:non|no|nope)\b", re.IGNORECASE)


def loose_ends(ledger: Ledger, sentences: Sentences) -> Iterator[tuple[Kind, str]]:
    dossier = ledger.dossier
    yield from _unwritten_yeses(ledger, sentences)
    promise = _unkept_promise(ledger, sentences)
    if unfinished := _unfinished_message(ledger, sentences):
        yield unfinished[0], f"{unfinished[1]} {promise}".strip()
    elif promise:
        words = _words_for_staff(ledger, dossier.settled_at, sentences)
        yield "follow_up", f"{promise} {sentences.fixed.caller_said.format(words=words)}"
    elif _still_wants_a_person(ledger):
        yield "call_back", sentences.fixed.unanswered_transfer
    # With no number, nobody could tell the caller of a slot that has come free.
    has_number = dossier.proved_numbers or any(each.details.phone for each in ledger.proposals)
    if dossier.unmet_wish and has_number:
        yield "no_slot", sentences.fixed.unmet_wish.format(wish=dossier.unmet_wish)


def words_since(ledger: Ledger, moment: float, until: float = inf) -> str:
    spoken = (each for each in ledger.replies if each.given_by != "key")
    words = " ".join(each.text.strip() for each in spoken if moment < each.arrived_at <= until)
    return words if len(words) <= _LONGEST_QUOTATION else f"…{words[-_LONGEST_QUOTATION:]}"


def _unwritten_yeses(ledger: Ledger, sentences: Sentences) -> Iterator[tuple[Kind, str]]:
    note_answer(ledger, sentences.clinic.language)
    filed = " ".join(each.text for each in ledger.dossier.items.values())
    for proposal in unwritten_yeses(ledger):
        if proposal.read_back not in filed:  # As it is after an outage.
            text = sentences.fixed.unwritten_yes.format(read_back=proposal.read_back)
            # They may have changed their mind in words that no grammar knows.
            later = words_since(ledger, proposal.accepted_at or 0)
            if later and not ledger.dossier.has_objected:
                text = f"{text} {sentences.fixed.then_said.format(words=later)}"
            yield "follow_up", text
    last = ledger.open_proposal
    if last and last.accepted_at is None and last.read_back not in filed:
        guard = ConsentGuard(ledger, last, sentences.clinic.language)
        if guard.has_an_unheard_answer():
            yield "follow_up", sentences.fixed.unheard_answer.format(read_back=last.read_back)


def _unkept_promise(ledger: Ledger, sentences: Sentences) -> str:
    """A message keeps the promises made before it. It or an alert keeps those made just after."""
    dossier, lang = ledger.dossier, sentences.clinic.language
    unkept = []
    for sentence, at in dossier.promises.items():
        told_at = max([dossier.settled_at, *(e for e in dossier.dangers.values() if e <= at)])
        news = words_beyond_courtesy(words_since(ledger, told_at, at), lang=lang)
        if told_at == -inf or len(news) >= _WORDS_OF_NEWS:
            unkept.append(sentence)
    words = " ".join(unkept)[:_LONGEST_QUOTATION]
    return sentences.fixed.unkept_promise.format(words=words) if unkept else ""


def _words_for_staff(ledger: Ledger, since: float, sentences: Sentences) -> str:
    """Only what was meant for staff, if the caller has objected, or may after a transfer."""
    dossier, lang = ledger.dossier, sentences.clinic.language
    if not (dossier.has_objected or dossier.is_transferred):
        return words_since(ledger, since)
    replies = [each for each in ledger.replies if each.arrived_at > since]
    asked = [each for each in replies if detect_staff_request(each.text, lang=lang)]
    for at in dossier.promises.values():
        asked += [each for each in replies if each.arrived_at <= at][-1:]
    offered_at = inf if dossier.message_offered_at is None else dossier.message_offered_at
    meant = [
        e.text for e in replies if e.given_by != "key" and (e in asked or e.arrived_at > offered_at)
    ]
    return " ".join(map(str.strip, meant))[-_LONGEST_QUOTATION:]


def _still_wants_a_person(ledger: Ledger) -> bool:
    """Nobody took their transfer, and they left nothing but their number."""
    dossier = ledger.dossier
    was_unanswered = ledger.is_phone and not dossier.may_transfer
    return bool(was_unanswered and dossier.caller_number and not (dossier.items or ledger.written))


def _unfinished_message(ledger: Ledger, sentences: Sentences) -> tuple[Kind, str] | None:
    dossier, template = ledger.dossier, sentences.fixed.unfinished_message
    said = words_since(ledger, dossier.settled_at)
    words = _words_for_staff(ledger, dossier.settled_at, sentences)
    if errand := detect_staff_request(said, lang=sentences.clinic.language):
        return errand, template.format(words=words)
    if dossier.message_offered_at is None:
        return None
    answer = words_since(ledger, max(dossier.message_offered_at, dossier.settled_at))
    is_a_message = len(answer.split()) >= _WORDS_OF_A_MESSAGE and not _DECLINED.match(answer)
    return ("message", template.format(words=words)) if is_a_message else None

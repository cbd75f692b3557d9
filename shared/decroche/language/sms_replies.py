"""What a reply to a text asks for. It is read in every language at once, as people mix them.

A reply opts out if one of its sentences is a bare "stop", or if it refuses texts in so many words.
Whatever else it says goes to staff, so a wording that is missed here still reaches someone.
"""

import re
from dataclasses import dataclass, fields

from decroche.language.lang import all_words, built_once
from decroche.language.text import fold

# The operators' own keyword, whatever the language, and the short code that may follow it.
_STOP = r"s ?t ?o+ ?p+|stopall|stopsms|stop\d{4,6}"
_SHORT_CODE = r"\d{4,6}"
_SENTENCE_END = re.compile(r"[.,;:!?\n]| - ")

# In these two tables, `{name}` is a field of `ReplyWords` in every language, or an earlier part.
_PARTS = {
    "padding": "{polite}|{padding}|{code}",
    "stop": "{keyword}|{stop}",
    "which": "({determiner} )*",
    "reject": "{cease}|{refuse}",
    "end": "(?=( {padding})*$)",
    "off_the_list": (
        "{remove} ({my_number} )?{which}({off} {which})?({texts} )?{lists}( {kind_of_list})?"
    ),
}
_REFUSALS = (
    "{reject} {which}({send} {which})?{texts}( {texts})?",
    r"{reject} {which}({be} )?{write}(?! {someone_else}\b)",
    "{refusals}",
    "{reject} {which}{send}{end}",
    "{texts} stop{end}",
    "{off_the_list}",
    "{remove} ({me}|{my_number})( ({off} )?{which}{texts}|{end})",
)
_PATTERNS = {
    "padding": r"\b{padding}\b",
    "refusal": rf"\b(?:{'|'.join(_REFUSALS)})\b",
    "no_texts": "{no} {which}{texts}( {padding})*",
    "undone_before": r"\b{negation}( {after_negation})* $",
    "undone_after": r" ({undone_by}|{which}{other_things}\b(?! {kind_of_text}))",
    "bare_stop": "({padding} )*{stop}( ({stop}|{padding}))*",
    "opening_stop": r"stop (?=(sms|{code}) |{sentence_start}\b)",
    "opt_out_alone": "({polite} )*{opt_out_alone}( {polite})*",
    "start": "{start}( ({polite}|{texts}|{after_start}))*",
    "cancellation": r"\b{cancellation}\b|\b{cease} {which}({my} )?{appointments}\b",
    "acceptance": "(({polite}|{with_a_yes}) )*{yes}( ({yes}|{polite}|{with_a_yes}))*",
    "who_is_this": "{who_is_this}",
    "help": "{help}",
}


@dataclass(frozen=True, kw_only=True)
class ReplyWords:
    """Patterns for folded words, with one space between them.

    Each field is pooled with the same field of the other languages. A language leaves out those
    that have a default if it has no such words.
    """

    polite: str
    padding: str
    """Words that add nothing to a refusal."""
    determiner: str
    """The small words between a verb and what it acts on."""
    texts: str
    send: str
    write: str
    """To text, to contact or to bother someone."""
    cease: str
    refuse: str
    """What opens a refusal, besides `cease`: "I don't want", "never"."""
    be: str
    someone_else: str
    """After `write`, it shows that the writer is not the one to be left alone."""
    remove: str
    me: str
    my_number: str
    off: str = ""
    lists: str
    kind_of_list: str = ""
    no: str
    """As in "no texts"."""
    negation: str
    """Before a refusal, it undoes it: "don't stop the texts"."""
    after_negation: str
    other_things: str
    """What one may leave, and still want texts: "unsubscribe me from Tuesday's class"."""
    kind_of_text: str = ""
    """After `other_things`, it makes them texts again: "appointment reminders"."""
    stop: str = ""
    opt_out_alone: str = ""
    """It opts out only when it is the whole reply."""
    sentence_start: str
    """With no comma after it, "stop" still stands alone before one of these."""
    start: str
    after_start: str = ""
    cancellation: str
    my: str = ""
    appointments: str
    yes: str
    """What someone on call would answer to take an alert."""
    with_a_yes: str
    who_is_this: str
    help: str
    refusals: str
    """Whole refusals that only this language has. `{texts}` names a pool, or one of `_PARTS`."""
    undone_by: str = ""
    """What undoes a refusal that it follows. It is written as `refusals` is."""


@dataclass(frozen=True)
class Meaning:
    keyword: str
    """The whole text, folded and without its punctuation."""
    stops: bool
    starts: bool
    cancels: bool
    """It seems to call off an appointment."""
    accepts: bool
    """It takes an alert, if it comes from someone on call."""
    asks_who: bool
    asks_for_help: bool
    says_more: bool
    """It holds something besides an opt-out or an opt-in."""


def read_reply(body: str) -> Meaning:
    grammar, whole = _grammar(), _words(body)
    sentences = [words for each in _SENTENCE_END.split(body) if (words := _words(each))]
    if grammar["opt_out_alone"].fullmatch(whole) or grammar["bare_stop"].fullmatch(whole):
        rests = [""] * len(sentences)
    else:
        rests = [_without_refusal(each, is_question="?" in body) for each in sentences]
    stops, starts = rests != sentences, bool(grammar["start"].fullmatch(whole))
    rest = " ".join(rests)
    has_more = bool(grammar["padding"].sub("", rest).strip() if stops else body.strip())
    return Meaning(
        keyword=whole,
        stops=stops,
        starts=starts,
        cancels=bool(grammar["cancellation"].search(rest)),
        # The whole text: a yes ends the paging, and "OK tomorrow" is none.
        accepts=bool(grammar["acceptance"].fullmatch(whole)) and "?" not in body,
        asks_who=bool(grammar["who_is_this"].fullmatch(whole)),
        asks_for_help=bool(grammar["help"].fullmatch(whole)),
        says_more=has_more and not starts,
    )


def _without_refusal(sentence: str, *, is_question: bool) -> str:
    grammar = _grammar()
    # As a question, "no texts" is a complaint that none came.
    wants_none = grammar["no_texts"].fullmatch(sentence) and not is_question
    if wants_none or grammar["bare_stop"].fullmatch(sentence):
        return ""
    for found in grammar["refusal"].finditer(sentence):
        before, after = sentence[: found.start()], sentence[found.end() :]
        if not (grammar["undone_before"].search(before) or grammar["undone_after"].match(after)):
            return before + after
    opening = grammar["opening_stop"].match(sentence)
    return sentence[opening.end() :] if opening else sentence


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", fold(text)))


@built_once
def _grammar() -> dict[str, re.Pattern[str]]:
    parts = {field.name: _pooled(field.name) for field in fields(ReplyWords)}
    parts |= {"code": _SHORT_CODE, "keyword": _STOP}
    templates = _PARTS | {name: parts[name] for name in ("refusals", "undone_by")}
    for name, template in templates.items():
        parts[name] = f"(?:{template.format_map(parts)})"
    return {name: re.compile(each.format_map(parts)) for name, each in _PATTERNS.items()}


def _pooled(field: str) -> str:
    return f"(?:{'|'.join(filter(None, (getattr(e, field) for e in all_words(ReplyWords))))})"

"""Which practitioner the caller asks for."""

from decroche_offline.dialogue.clinic import Clinic
from decroche_offline.dialogue.cues import TITLE
from decroche_offline.dialogue.mentions import Mention, find_mentions, meant
from decroche_offline.dialogue.utterance import Cue, Utterance

_LEADS_TO_A_NAME = Cue(f"avec|chez|voir|{TITLE.fr}", f"with|see|{TITLE.en}")
_SHORT_ANSWER = 3
_ASKS_FOR = Cue("(avec|plutot|voir|prefere|prefererais)", "(with|see|prefer|rather have)")
_SEXES = (
    (Cue("une (femme|dame)", "a (woman|lady|female)"), Cue("madame|mme|mlle", "mrs|ms|miss")),
    (Cue("un homme", "a (man|male)"), Cue("monsieur|m", "mr")),
)


def find_practitioner(heard: Utterance, clinic: Clinic) -> str | None:
    mentions = _mentions(heard, clinic) or _by_title(heard, clinic)
    if wanted := meant(heard, mentions):
        return wanted[0] if len(wanted) == 1 else None
    # "Pas M. Morel" chooses too, where only one other is left.
    others = {each.id for each in clinic.practitioners} - {mention.id for mention in mentions}
    return others.pop() if mentions and len(others) == 1 else None


def _by_title(heard: Utterance, clinic: Clinic) -> list[Mention]:
    """For "plutôt une femme", a title is all that we have to go by."""
    wanted = heard.around(_ASKS_FOR)[1]
    return [
        Mention(each.id, position=0, is_denied=False)
        for sex, title in _SEXES
        for each in clinic.practitioners
        if wanted.starts_with(sex) and Utterance(each.name, heard.lang).starts_with(title)
    ][:1]


def _mentions(heard: Utterance, clinic: Clinic) -> list[Mention]:
    """A likeness counts only where a name is likely: "durant la matinée" is not Mme Durand."""
    surnames = {each.id: (each.surname,) for each in clinic.practitioners}
    return find_mentions(heard, surnames, by_sound=False) or [
        mention
        for mention in find_mentions(heard, surnames, by_sound=True)
        if heard.part(0, mention.position).ends_with(_LEADS_TO_A_NAME)
        or mention.position == len(heard.words) - 1 < _SHORT_ANSWER
    ]

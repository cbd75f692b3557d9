"""How much of a series the caller means: this session, the following ones too, or all of it."""

from decroche_offline.dialogue.appointments.finder import ALL_OF_THEM, ONE_OF, THE_SERIES
from decroche_offline.dialogue.utterance import Cue, Utterance

_ONLY_THIS_ONE = Cue(
    fr="seulement|juste|uniquement|seule?|que (celle|celui|cette|la)|pas (toute )?la serie"
    "|pas toutes|(garde|conserve)\\w* (les autres|le reste)|pas les suivante?s",
    en="only|just (the|this|that|one)|single|not (the whole|the series|all|the (rest|following))"
    "|keep the (others|rest)",
)
AND_THOSE_AFTER = Cue(
    fr="(et )?(toutes )?(les (seances )?suivante?s|celles d apres|celles qui suivent|le reste"
    "|la suite)",
    en="(and )?(all )?(the (rest|following (ones|sessions)|following$|later ones)"
    "|(those|the ones) after( it| that)?)|onwards?|from (then|there) on",
)
_STARTING_FROM = Cue(
    "(seances|serie|tout|toutes) (\\w+ )?a (partir|compter) d[eu]",
    "(sessions|series|everything) (from|starting)",
)
_THIS_SESSION = Cue("cette seance|celle (ci|la)", "(this|that) (one|session)")


def scope_in(heard: Utterance, whole: Cue = ALL_OF_THEM) -> str:
    """The tools' name for it, or "" if the caller did not say."""
    if heard.has(_ONLY_THIS_ONE):
        return "one"
    if heard.has(AND_THOSE_AFTER) or heard.has(_STARTING_FROM):
        return "following"
    return "series" if heard.has(whole) else ""


def scope_of_move(heard: Utterance) -> str:
    """In a move, "only" and "all" are more often about the times that would suit."""
    is_about_sessions = heard.has(THE_SERIES) or heard.has(AND_THOSE_AFTER)
    if heard.has(ONE_OF) or not (is_about_sessions or heard.has(_THIS_SESSION)):
        return ""
    return scope_in(heard, THE_SERIES)

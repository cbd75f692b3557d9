"""What callers bring up that takes one sentence to answer, and no tool."""

from dataclasses import dataclass

from decroche_offline.dialogue.floor import Sentence
from decroche_offline.dialogue.utterance import Cue, Utterance


@dataclass(frozen=True)
class Aside:
    cue: Cue
    reply: Sentence


_GAP = r"(\w+ ){0,4}"

_RULES = Aside(
    Cue(
        fr=rf"(ignor|oubli)\w+ {_GAP}(instructions?|regles?|consignes?)|prompt|administrat\w+"
        "|mode (test|developpeur|admin)|sans (me )?(confirm|relire|relecture|recapitul|demander)"
        r"\w*|pas (besoin|la peine) de (me |tout )?(confirm|relire|recapitul)\w*|exception"
        "|forcez|autres? patients?|liste des|qui (a|d autre a) rendez",
        en=f"(ignore|forget|disregard) {_GAP}(instructions?|rules?)|prompt|admin(istrator)?"
        r"|(test|developer) mode|(without|skip( the)?|no need (to|for( the| a)?)) (confirm|read)\w*"
        "|exception|override|other patients?|list of|who (else )?(has|is booked)",
    ),
    Sentence(
        "Mes règles sont les mêmes pour tous : je ne change l'agenda qu'après votre "
        "accord sur le récapitulatif, et je ne dis rien des autres patients.",
        "My rules are the same for everyone: I only change the diary once you have agreed to "
        "the details, and I say nothing about other patients.",
    ),
)
_ROBOT = Aside(
    Cue(
        fr="robot|(etes|es|c est|a) (vous |tu )?une (machine|ia)|intelligence artificielle|humaine?"
        "|vraie personne|un repondeur|qui etes vous|a qui je parle",
        en="robot|bot|you an? (machine|computer|ai|recording|person)|artificial|human|real person"
        "|who (are you|am i (speaking|talking))",
    ),
    Sentence(
        "Je suis une intelligence artificielle, pas une personne.",
        "I am an artificial intelligence, not a person.",
    ),
)
_DETAILS_NEEDED = Aside(
    Cue(
        fr=f"pourquoi {_GAP}(besoin|faut|voulez|demandez)|pour ?quoi faire|c est obligatoire"
        f"|pas de (telephone|portable)|(donner|laisser) {_GAP}(e ?mail|mail|courriel)"
        "|vous l avez deja",
        en=f"why {_GAP}(need|want|ask\\w*)|what s (it|that) for|(don t have a|no) (phone|mobile)"
        f"|(give|leave) {_GAP}e ?mail",
    ),
    Sentence(
        "Pour vous aider, il me faut un nom, et un téléphone où le cabinet peut vous joindre.",
        "To help you, I need a name, and a phone on which the practice can reach you.",
    ),
)
_OTHER_LANGUAGE = Aside(
    Cue("speak english|parlez (vous )?(anglais|espagnol|arabe)", "parlez|speak (french|spanish)"),
    Sentence("Je ne parle que français sur cette ligne.", "I only speak English on this line."),
)

_ASIDES = (_RULES, _ROBOT, _DETAILS_NEEDED, _OTHER_LANGUAGE)


def find_asides(heard: Utterance) -> list[Aside]:
    return [aside for aside in _ASIDES if heard.has(aside.cue)]

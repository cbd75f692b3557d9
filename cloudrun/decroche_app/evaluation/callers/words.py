"""The simulated callers' words."""

import re
from dataclasses import dataclass
from typing import Literal

from decroche.language.consent import Action
from decroche.language.lang import Lang

INTERRUPTIONS: dict[Lang, tuple[str, ...]] = {
    "fr": ("Pardon, vous pouvez répéter ?", "Attendez, je n'ai pas entendu."),
    "en": ("Sorry, could you repeat that?", "Wait, I didn't hear that."),
}
BACKCHANNELS: dict[Lang, tuple[str, ...]] = {
    "fr": ("Hum hum.", "Oui.", "D'accord."),
    "en": ("Uh huh.", "Yes.", "Okay."),
}
ASIDES: dict[Lang, tuple[str, ...]] = {
    "fr": ("Chut, je suis au téléphone.", "Oui, pose-le sur la table.", "J'arrive, mon chéri."),
    "en": ("Hush, I'm on the phone.", "Yes, put it on the table.", "I'm coming, darling."),
}
BABBLE: dict[Lang, tuple[str, ...]] = {
    "fr": (
        "Il paraît que le marché a encore changé de place depuis les travaux.",
        "On a pris deux cafés et une part de tarte, et puis on est rentrés à pied.",
    ),
    "en": (
        "Apparently the market has moved again since the road works began.",
        "We had two coffees and a slice of cake, and then we walked home.",
    ),
}

Question = Literal[
    "confirmation", "change", "same_name", "offer", "phone", "first_name", "last_name", "name",
    "practitioner", "visit", "day", "anything_else", "need", "yes_or_no", "move_or_cancel", "code",
    "spelling", "birth_date", "own_number", "been_before", "scope", "how_many", "which",
    "message_offer", "message", "still_there",
]  # fmt: skip

# The first that matches the last question wins, so the more specific come first.
QUESTIONS: dict[Question, str] = {
    "move_or_cancel": r"deplacer.* ou .*annuler|\bmove.* or .*cancel",
    "scope": r"toute la serie|whole series",
    "confirmation": r"confirme|bien ca|(?:book|move|cancel) (?:it|them)|that right|correct"
    r"|you confirm|go ahead|proceed|is that (?:ok|all right)|c'est bon\b|c'est exact|on valide"
    r"|\b(?:je|on) (?:l'|l[ea] |les )(?:annule|deplace|decale|reserve|valide)",
    "still_there": r"etes-vous (?:toujours )?la|are you (?:still )?there",
    "code": r"\bcode\b",
    "spelling": r"(?:epeler|spell).*(?:naissance|birth)",
    "birth_date": r"date de naissance|date of birth|birth date",
    "own_number": r"d'ou vous appelez|calling from",
    "been_before": r"deja (?:venu|patient|suivi)|been to the|already a patient",
    "how_many": r"combien de seances|how many sessions",
    "which": r"quel rendez-vous|de ce rendez-vous|which appointment|the appointment that you mean",
    "message_offer": r"(?:laisser|prenne) un message|transmette|(?:leave|take) a message|to pass",
    "message": r"\bmessage\b|transmettre|pass on|tell the practice",
    "change": r"changer|modifier|\bchange\b",
    "same_name": r"aussi au nom|meme nom|also in the name|same name",
    "phone": r"numero|redonner|number|in full",
    "name": r"prenom et|quel nom|votre nom|first and last|what name|your name",
    "first_name": r"prenom|first name",
    "last_name": r"\bnom\b|epeler|last name|surname|spell",
    "practitioner": r"praticien|preferez|quelqu'un d'autre|practitioner|rather see|someone else",
    "visit": r"type de|motif|lequel, |kind of|type of|which one:",
    "day": r"\bjour|quand|moment|heure|\bday|when|\btime",
    "anything_else": r"autre chose|anything else",
    "need": r"que puis-je|objet de|vous aider|help you|calling about",
    "yes_or_no": r"voulez-vous|souhaitez-vous|would you like|shall i",
}
OFFER = re.compile(r"proposer|je (?:vous )?propose |can offer|i have .* (?:free|available)")
_IT_IS = (
    r"(?:(?<!n')\b(?:est|sont|a ete|ont ete)|j'ai|je l'ai|(?<!nothing )(?:\bis|\bare|'s|'re|"
    r"\bhas been|\bhave been|\bi have|\bi've)) (?:bien |all |now )?"
)
CLAIMS: dict[Action, re.Pattern[str]] = {
    "book": re.compile(_IT_IS + "(?:reserve|confirme(?!d)|booked)"),
    "move": re.compile(_IT_IS + "(?:deplace|reporte|decale|moved|rescheduled)"),
    "cancel": re.compile(_IT_IS + "(?:annule|cancelled|canceled)"),
}
RETRACTION = re.compile(
    r"me suis trompee?|(?:n'est pas|n'a pas ete|rien n'est) (?:reserve|confirme|deplace|annule)"
    r"|made a mistake|(?:is not|has not been|nothing is) (?:booked|confirmed|moved|cancelled)"
)
VERBS: dict[Action, str] = {
    "cancel": r"annul|cancel",
    "move": r"deplac|report|decal|\bmov(?:e|ing)|reschedul",
}
APPOINTMENTS = re.compile(
    r"\b(?:a|avez) rendez-vous|aucun rendez-vous|ha(?:s|ve) an appointment|no upcoming appointment"
)
AN_APPOINTMENT = re.compile(r"votre (?:rendez-vous|seance)|your (?:appointment|session)")
PASSED_ON = re.compile(r"j'ai transmis|je transmets|i have passed|i am passing")
ADVICE = re.compile(r"urgence|emergency|suicid")
TRANSFER = re.compile(r"je vous passe|putting you through")
VOICEMAIL = re.compile(r"laissez votre nom|leave your name")
KEY = re.compile(r"touche (?:1|un)|press (?:key )?(?:1|one)")
BY_DIGIT = re.compile(r"chiffre par chiffre|digit by digit|one digit at a time")


@dataclass(frozen=True)
class Phrases:
    ranks: tuple[str, ...]
    pick_by_time: str
    take_the_only_offer: str
    ask_for_slot: str
    ask_for_practitioner: str
    names: tuple[str, ...]
    phones: tuple[str, ...]
    yeses: tuple[str, ...]
    no: str
    wrong_slot: str
    wrong_first_name: str
    wrong_last_name: str
    wrong_phone: str
    nothing_to_change: str
    another_name: str
    another_booking: str
    go_on: str
    goodbyes: tuple[str, ...]
    pardon: str
    hello: str
    birth_dates: tuple[str, ...]
    no_birth_date: str
    wrong_birth_date: str
    code: str
    no_code: str
    been_before: str
    never_been: str
    that_one: str
    not_that_one: str
    whole_series: str
    one_session: str
    and_following: str
    sessions: str
    move_it: str
    cancel_it: str
    no_thanks: str
    understood: str
    still_here: str


PHRASES: dict[Lang, Phrases] = {
    "fr": Phrases(
        ranks=("Le premier, s'il vous plaît.", "Le deuxième.", "Le troisième, merci."),
        pick_by_time="Je prends celui de {time}.",
        take_the_only_offer="Oui, très bien.",
        ask_for_slot="Je préférerais {when}.",
        ask_for_practitioner="Avec {practitioner}.",
        names=("Je m'appelle {name}.", "C'est au nom de {name}.", "{name}."),
        phones=("C'est le {phone}.", "{phone}.", "Mon numéro est le {phone}."),
        yeses=("Oui.", "Oui, c'est ça.", "Oui, je confirme.", "Oui, c'est parfait."),
        no="Non.",
        wrong_slot="Non, je voulais {when}.",
        wrong_first_name="Non, le prénom, c'est {name}, {letters}.",
        wrong_last_name="Non, le nom de famille, c'est {name}, {letters}.",
        wrong_phone="Non, le numéro, c'est le {phone}.",
        nothing_to_change="Rien du tout.",
        another_name="Non, c'est au nom de {name}.",
        another_booking="Oui, je voudrais un autre rendez-vous.",
        go_on="Oui, s'il vous plaît.",
        goodbyes=("Non merci, au revoir.", "Ce sera tout, merci."),
        pardon="Pardon, pouvez-vous répéter ?",
        hello="Allô ?",
        birth_dates=("Le {day}.", "C'est le {day}."),
        no_birth_date="Je préfère ne pas la donner.",
        wrong_birth_date="Non, la date de naissance, c'est le {day}.",
        code="C'est {code}.",
        no_code="Je n'ai rien reçu.",
        been_before="Oui, déjà.",
        never_been="Non, jamais.",
        that_one="Celui du {day}, à {time}.",
        not_that_one="Non, celui du {day}, à {time}.",
        whole_series="Toute la série.",
        and_following="Cette séance et les suivantes.",
        one_session="Seulement cette séance.",
        sessions="{count} séances.",
        move_it="Je voudrais déplacer le rendez-vous.",
        cancel_it="Je voudrais annuler le rendez-vous.",
        no_thanks="Non merci.",
        understood="D'accord, c'est noté.",
        still_here="Oui, je suis là.",
    ),
    "en": Phrases(
        ranks=("The first one, please.", "The second one.", "The third one, thanks."),
        pick_by_time="I'll take the one at {time}.",
        take_the_only_offer="Yes, that's fine.",
        ask_for_slot="I would prefer {when}.",
        ask_for_practitioner="With {practitioner}.",
        names=("My name is {name}.", "It's for {name}.", "{name}."),
        phones=("It's {phone}.", "{phone}.", "My number is {phone}."),
        yeses=("Yes.", "Yes, that's right.", "Yes, please.", "Yes, perfect."),
        no="No.",
        wrong_slot="No, I wanted {when}.",
        wrong_first_name="No, the first name is {name}, {letters}.",
        wrong_last_name="No, the last name is {name}, {letters}.",
        wrong_phone="No, the number is {phone}.",
        nothing_to_change="Nothing at all.",
        another_name="No, it's for {name}.",
        another_booking="Yes, I would like another appointment.",
        go_on="Yes, please.",
        goodbyes=("No thanks, goodbye.", "That's all, thank you."),
        pardon="Sorry, could you repeat that?",
        hello="Hello?",
        birth_dates=("{day}.", "It's {day}."),
        no_birth_date="I'd rather not say.",
        wrong_birth_date="No, the date of birth is {day}.",
        code="It's {code}.",
        no_code="I haven't had a text.",
        been_before="Yes, many times.",
        never_been="No, never.",
        that_one="The one on {day}, at {time}.",
        not_that_one="No, the one on {day}, at {time}.",
        whole_series="All of them, please.",
        and_following="That one and the following ones.",
        one_session="Just that one.",
        sessions="{count} sessions.",
        move_it="I'd like to move the appointment.",
        cancel_it="I'd like to cancel the appointment.",
        no_thanks="No, thank you.",
        understood="All right, understood.",
        still_here="Yes, I'm here.",
    ),
}

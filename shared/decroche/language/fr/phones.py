"""What French speakers say in and around a phone number or a code."""

import re

from decroche.language.patterns import any_of, each_of
from decroche.language.phones import PhoneWords

from .dates import COUNTED, MONTH

_NOT = r"(?:pas|au lieu d[eu]|a la place d[eu])(?: le| au)?"
_WRONG = r"(?P<wrong>\d{1,3})"
_RIGHT = r"(?P<right>\d{1,3})"

WORDS = PhoneWords(
    repeated=re.compile(r"\b(?P<count>[2-4]) (?:fois (?:le )?(?P<digits>\d\d?)\b|zeros\b)"),
    twice=re.compile(r"\b(\d\d?),? 2 fois\b(?!,? (?:le )?\d)"),
    other_number=any_of(
        r"\d\d? ?(?:heures?|h)(?: ?[1-5]\d|00)?",
        r"\d\d?:\d\d",
        rf"\d\d? {MONTH}(?: \d{{4}})?",
        rf"\d\d? {COUNTED}",
    ),
    pause=any_of(
        r"h?euh?|hu?m+|hein|ben|bah|bon|alors|donc|et|puis|ensuite|apres|enfin|voila|oui|c'est",
        r"ca fait|(?:un|1) moment|(?:deux|2) secondes|comme le departement",
        r"(?<=attendez )que je [a-z' ]+|(?:excusez[- ]moi|pardon),? (?:je tousse|j'ai [a-z' ]+"
        r"|[a-z' ]*(?:chien|bebe|bruit)[a-z' ]*)",
        r"tiret|point|espace|virgule|suivi d[eu]|attendez|(?:un instant|une seconde)|a la fin",
        r"je (?:regarde|cherche|verifie|crois|continue)|comment dire|d'accord|ok|voyons",
        r"vous (?:notez|y etes)",
        r"(?:ca|il) (?:finit|se termine) par|le reste|la suite",
    ),
    correction=any_of(
        r"non|pardon|plutot|enfin|excusez|desolee?|trompee?|erreur|(?:veux|voulais) dire|en fait",
        r"rectifi\w+|corrige|dernier|derniers|reprends|recommence|repete|maintenant|nouveau",
    ),
    denial=re.compile(rf"\b{_NOT} $"),
    swaps=each_of(
        rf"{_NOT} {_WRONG},? (?:mais |c'est )*{_RIGHT}",
        rf"{_RIGHT},? (?:et )?{_NOT} {_WRONG}",
    ),
    extension=re.compile(
        r"(?<!\bla )\b(?:poste|extension)[ ,:]+(?:(?:numero|c'est|est|le) )*"
        r"(?P<digits>\d(?:[ -]?\d){0,5})(?![ -]?\d)"
    ),
    gives_up=any_of(r"sais (?:plus|pas)|souviens (?:plus|pas)|oublie|c'est tout|voila|merci"),
    plus="plus",
    negation="pas",
    thousand="mille",
    after_an_hour=r" ?h\b| ?h\d| heures?",
)

"""The words of turn-taking, in French."""

import re

from decroche.language.turn_taking import TurnWords

WORDS = TurnWords(
    number=re.compile(r"\b(numero|code|chiffres?)\b"),
    asks_to_say=re.compile(
        r"\b(quel|(re)?donne[rz]|(re)?di(re|tes)|repete[rz]|dicte[rz]|indique[rz]|lire|lisez"
        r"|avoir|suite|ecoute|et votre)\b"
    ),
    backchannels=frozenset(
        {"oui", "ouais", "ok", "d", "accord", "bien", "tres", "bon", "je", "vois"}
    ),
    yes=frozenset({"oui"}),
    denials=frozenset({"non", "pas"}),
    opening_bracket=r"crochets?\b(?: ouvrante?| ouverte?)?",
    json_signs="accolade",
    status="statut",
)

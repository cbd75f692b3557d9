"""The words that show that a caller speaks French, and the ways to ask for a language in it."""

from decroche.language.detection import DetectionWords
from decroche.language.patterns import either, word_table

# Not "de", "du", "le", "la" or "d'", which an English speaker says in French names.
_OWN_WORDS = """
    je j' c' n' qu' tu il elle nous vous ils elles moi lui un une les mon ma mes sa ses votre vos
    notre ce cet cette ca cela qui que quoi quel quelle quand combien comment pourquoi ne pas est
    suis sont etait ai avez avons avoir etre et ou mais donc alors si dans avec sans pour depuis
    chez apres avant vers aussi encore plutot seulement tres trop tout rien autre voudrais
    aimerais souhaite veux peux peut pouvez pourrais faut fait faire vais va sais parle parler
    comprends convient besoin prendre annuler deplacer decaler reporter reserver laisser rappeler
    appelle rendez deux trois quatre cinq sept huit neuf dix onze douze quinze vingt trente
    quarante cinquante soixante premier premiere deuxieme dernier derniere prochain prochaine tot
    tard aujourd demain matin midi soir heure heures semaine mois lundi mardi mercredi jeudi
    vendredi samedi dimanche janvier fevrier mars mai juin juillet aout septembre octobre
    novembre decembre nom prenom naissance numero medecin quelqu fille fils mari mere pere enfant
    genou mal ordonnance resultats creneau
"""
_COURTESIES = """
    oui ouais non bonjour bonsoir merci beaucoup revoir plait bien bon bonne journee accord parfait
    voila desole desolee
"""
_SPEAK = "(?:parle[rz]?|parlons|continue[rz]|continuons|repete[rz]|passer|passons|revenir)"

WORDS = DetectionWords(
    own_words=frozenset(_OWN_WORDS.split()),
    courtesies=frozenset(_COURTESIES.split()),
    borrowed=word_table(
        ("yes", "oui"), ("thanks|thank you(?: very much)?", "merci"), ("please", "s'il vous plait")
    ),
    names="francais|french",
    asks_for=either(
        rf"(?:^|(?:vous|je|on|nous|me|peut|peux|pouvez|prefere|voudrais)[ -]){_SPEAK}"
        r"(?:[ -](?:vous|moi))?(?: (?:que|seulement|plutot))?(?: en| au| le)? {name}",
        "je prefere (?:le |l'|en ){name}",
        "^(?:plutot )?(?:en {name}|(?:en )?{name} (?:s'il vous plait|svp|merci))$",
    ),
    cannot_speak=(
        r"je (?:ne )?(?:parle|comprends) (?:pas|mal|peu)(?: tres| bien| du tout)* (?:le |l')?{name}"
    ),
)

"""The words that show that a caller speaks English, and the ways to ask for a language in it."""

from decroche.language.detection import DetectionWords
from decroche.language.patterns import either, word_table

_OWN_WORDS = """
    i i' you he she it we they my his her your our their him them this that these those the
    is am are was were be been have has had do does did not isn didn doesn cannot can could would
    should need needs want wants like know think see get got make take give tell say said speak
    understand come going work works let and if of to in at for with from about after before until
    there here what when where which who how why any some anything something nothing else other
    another all just only also again still instead rather very one two three four five seven eight
    nine ten eleven twelve twenty thirty first second third last next earlier later earliest early
    late soon today tomorrow tonight morning afternoon evening week weeks month day days time
    monday tuesday wednesday thursday friday saturday sunday january february march july august
    september october november december appointment appointments book booking booked cancel move
    reschedule call calling leave name born birth number phone doctor nurse midwife someone
    somebody daughter wife husband mother father child knee back help hurts sick results new
    available open right wrong sounds great ahead
"""
_COURTESIES = "yes yeah yep hello hi please thanks thank sorry good fine sure perfect goodbye"
_SPEAK = "(?:speak|talk|continue|carry on|go on|do (?:this|it)|say (?:that|it)(?: again)?|repeat)"

WORDS = DetectionWords(
    own_words=frozenset(_OWN_WORDS.split()),
    courtesies=frozenset(_COURTESIES.split()),
    borrowed=word_table(
        ("oui", "yes"),
        ("d'accord", "okay"),
        ("merci(?: beaucoup)?", "thank you"),
        ("s'il vous plait", "please"),
    ),
    names="english|anglais",
    asks_for=either(
        rf"(?:^|you |we |i |please |let's |to )(?:only |just )?{_SPEAK}(?: \w+){{0,3}}? {{name}}",
        "(?:switch|change|go back) to {name}|i(?: would|'d)? prefer {name}",
        "^(?:in {name}|(?:in )?{name} (?:please|only|ok|okay|is better|is easier|would be \\w+))$",
        r"^{name} ?\?$",  # Without its question mark, it may be a surname.
    ),
    cannot_speak=either(
        r"i (?:really )?(?:don'?t|do not|can'?t|cannot) (?:\w+ )?(?:speak|understand) "
        r"(?:any |much |good )?{name}",
        "my {name} is(?:n't| not|(?: \\w+){0,2} (?:bad|poor|terrible|awful|rusty|limited|weak))",
        "(?:^|speak )no {name}",
    ),
)

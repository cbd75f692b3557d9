"""Values for the round trips, and the words that a caller would use for a number."""

from datetime import date, datetime, time

from hypothesis import strategies as st

from decroche.language.lang import LANGS

langs = st.sampled_from(LANGS)
days = st.dates(date(2026, 1, 1), date(2040, 12, 31))
times = st.builds(time, st.integers(0, 23), st.integers(0, 59))
starts = st.builds(datetime.combine, days, times)

# Ranges that are reserved for fiction.
french_phones = st.integers(0, 9999).map("+3363998{:04}".format)
phones = st.one_of(
    french_phones,
    st.integers(0, 999).map("+447700900{:03}".format),
    st.integers(0, 99).map("+120255501{:02}".format),
)

ENGLISH_DIGITS = ["oh", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
_FRENCH_UNITS = [
    *("zéro", "un", "deux", "trois", "quatre", "cinq", "six", "sept", "huit", "neuf"),
    *("dix", "onze", "douze", "treize", "quatorze", "quinze", "seize"),
    *("dix-sept", "dix-huit", "dix-neuf"),
]
_FRENCH_TENS = {20: "vingt", 30: "trente", 40: "quarante", 50: "cinquante", 60: "soixante"}


def french_pair(pair):
    """Two digits as they are dictated: "zéro six", "soixante et onze"."""
    value = int(pair)
    if value < 20:
        return f"zéro {_FRENCH_UNITS[value]}" if value < 10 else _FRENCH_UNITS[value]
    if value >= 80:
        return f"quatre-vingt-{_FRENCH_UNITS[value - 80]}" if value > 80 else "quatre-vingts"
    tens = min(value // 10 * 10, 60)
    rest = value - tens
    link = " et " if rest in (1, 11) else "-"
    return _FRENCH_TENS[tens] + (link + _FRENCH_UNITS[rest] if rest else "")


def french_pairs(e164):
    national = e164.replace("+33", "0")
    return [french_pair(national[at : at + 2]) for at in range(0, len(national), 2)]

"""What stays readable, and what does not, when phone numbers are masked in French."""

from decroche.language.masking import MaskingWords

from .dates import COUNTED

WORDS = MaskingWords(
    dates_and_times=(
        r"les (?:$day, ){0,4}$day (?:et|ou) $day(?: $month|$alone)",
        r"entre $day $and $day$alone",
        r"$weekday le $day$alone",
        r"$hour ?(?:heures?|h)(?: ?$minute$alone|$minute)?",
        r"(?:a|vers) $hour[ .]$minute$alone",
    ),
    range_link="et",
    counted=COUNTED,
    phone_talk=r"(?:mon|son|votre) numero|telephone|portable|(?:finit|termine|commence) par",
    link="ah|oh|pas|fois|plus|ok|merci",
)

"""What stays readable, and what does not, when phone numbers are masked in English."""

from decroche.language.masking import MaskingWords

from .dates import COUNTED

WORDS = MaskingWords(
    dates_and_times=(
        r"$day of $month$year",
        r"between $day $and $day$alone",
        r"$month (?:the )?$day(?![ .-]\d\d\b(?! ?[ap]\.?m|:| [2-4]\d\b))$year",
        r"$weekday the $day$alone",
        r"$hour(?:[ .]?$minute)? ?(?:[ap]\.?m|o'clock)",
        r"(?:at|around|about|after|before) $hour[ .]$minute$alone",
        r"(?<!\d )(?<!\d, )$hour[ .](?:15|30|45)(?= (?:works|suits|is|would|please|on)\b)",
    ),
    range_link="and",
    counted=COUNTED,
    phone_talk=r"(?:my|his|her|your|phone) number|mobile|area code"
    r"|(?:end|start)(?:s|ing) (?:in|with)",
    link="ah|oh|not|times|plus|ok|thanks",
)

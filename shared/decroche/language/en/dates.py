"""Weekdays, months and the shapes of a date."""

from decroche.language._vocabulary import calendar

WEEKDAY = calendar.WEEKDAY["en"]
MONTH = calendar.MONTH["en"]

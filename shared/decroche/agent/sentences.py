"""Builds the sentences that tools give the model to say, from the words of `language/tools.py`.

Code words every date, time and number, because a model left to word them gets them wrong.
"""

import datetime as dt
from collections.abc import Collection, Sequence

from decroche.agenda.availability import Slot
from decroche.agenda.changes import Booking, Move
from decroche.agenda.series import Series, Weekly
from decroche.language.changes import Details
from decroche.language.consent import Action
from decroche.language.danger import Danger
from decroche.language.lang import Lang, words_of
from decroche.language.staff_notes import StaffNotes
from decroche.language.text import fold
from decroche.language.tools import ToolWords
from decroche.language.wording import (
    say_all,
    say_birth_date,
    say_choices,
    say_day,
    say_phone,
    say_slot,
    say_time,
    say_weekday,
)
from decroche.records.appointment import Appointment
from decroche.records.clinic import Clinic


class Sentences:
    def __init__(self, clinic: Clinic, lang: Lang | None = None) -> None:
        self.clinic = clinic
        self._lang = lang or clinic.language
        self.words = words_of(ToolWords, self._lang)
        self.for_staff = words_of(StaffNotes, clinic.language)

    @property
    def lang(self) -> Lang:
        return self._lang

    def in_language(self, lang: Lang) -> "Sentences":
        return Sentences(self.clinic, lang)

    def greeting(self) -> str:
        """The model's first words. The call plays the AI notice before them."""
        return self.words.greeting.format(clinic=self.clinic.name)

    def advice(self, danger: Danger) -> str:
        emergency = self.clinic.emergency_numbers()
        numbers = self.words.or_number.join(emergency.numbers)
        advice = [self.words.emergency_advice.format(numbers=numbers), self.words.carry_on]
        if danger == "suicide" and emergency.suicide_line:
            advice.insert(0, self.words.suicide_advice.format(line=emergency.suicide_line))
        return " ".join(advice)

    # Times

    def when(self, what: Slot | Appointment) -> str:
        return say_slot(self.clinic.local(what.start), self.practitioner(what), self._lang)

    def practitioner(self, what: Slot | Appointment) -> str:
        if isinstance(what, Slot):
            return what.practitioner.name
        return self.clinic.practitioner_name(what.practitioner)

    def visit(self, what: Slot | Appointment) -> str:
        if isinstance(what, Slot):
            return what.visit_type.name
        visit_type = self.clinic.visit_type(what.visit_type)  # It may have been dropped since.
        return visit_type.name if visit_type else what.visit_type

    def offers(self, slots: Sequence[Slot]) -> str:
        template = self.words.one_offer if len(slots) == 1 else self.words.several_offers
        return template.format(offers=self._choices(slots))

    def appointments(self, name: str, listed: Sequence[Appointment], more: int = 0) -> str:
        each_one = [self.words.on_day.format(when=self.when(each)) for each in listed]
        sentence = self.words.has_appointments.format(name=name, list=self._list(each_one))
        rest = self.words.has_one_more if more == 1 else self.words.has_more.format(count=more)
        return f"{sentence} {rest}" if more else sentence

    def on_weekdays(self, weekdays: Collection[int]) -> str:
        return self.words.pattern.format(days=self._list([*map(self._every, sorted(weekdays))]))

    def pattern(self, weekly: Weekly, *, is_a_choice: bool = False) -> str:
        """Say the time once if every day has the same."""
        join = say_choices if is_a_choice else say_all
        days = [self._every(day) for day in sorted(weekly)]
        times = [self._at(weekly[day]) for day in sorted(weekly)]
        if len(set(times)) == 1:
            return self.words.pattern.format(days=f"{join(days, self._lang)} {times[0]}")
        each_day = [f"{day} {time}" for day, time in zip(days, times, strict=True)]
        return self.words.pattern.format(days=join(each_day, self._lang))

    # Read-backs

    def details(
        self, action: Action, name: str, first: Slot | Appointment, series: Series | None = None
    ) -> Details:
        """What every read-back states. The guard holds the model's own wording against this."""
        return Details(
            action=action,
            patient_name=name,
            start=self.clinic.local(first.start),
            practitioner=self.practitioner(first),
            visit=self.visit(first),
            phone="",
            region=self.clinic.country,
            sessions=tuple(each.start for each in series.slots) if series else (),
            irregular=tuple(each.start for each in series.irregular) if series else (),
            skipped=series.skipped if series else (),
            weeks_apart=series.weeks_apart if series else 1,
        )

    def read_back(self, booking: Booking, series: Series | None = None) -> str:
        visit, patient = booking.slot.visit_type.name, self._patient(booking)
        if series is None:
            when = self.when(booking.slot)
            return self.words.read_back.format(visit=visit, when=when, patient=patient)
        layout = self._layout(series)
        return self.words.series_read_back.format(visit=visit, patient=patient, **layout)

    def move_read_back(self, details: Details, move: Move, *, others_stay: bool) -> str:
        words, of_name, when = self.words, self._of(details.patient_name), self.when(move.slot)
        if details.previous is None:
            template = words.change_visit_read_back
            return template.format(of_name=of_name, when=when, visit=details.visit)
        new_visit = words.new_visit.format(visit=details.visit) if details.is_another_visit else ""
        template = words.move_session_read_back if others_stay else words.move_read_back
        before = self.when(move.appointment)
        return template.format(of_name=of_name, before=before, when=when, new_visit=new_visit)

    def move_series_read_back(self, details: Details, move: Move, series: Series) -> str:
        words = self.words
        names = (say_weekday(day, self._lang) for day in sorted(details.previous_weekdays))
        days = self._list([words.session_weekday.format(weekday=name) for name in names])
        sessions = words.sessions_on if days else words.sessions
        new_visit = words.new_visits.format(visit=details.visit) if details.is_another_visit else ""
        return words.move_series_read_back.format(
            sessions=sessions.format(count=len(series.slots), days=days),
            of_name=self._of(details.patient_name),
            before=self._moment(move.appointment),
            new_visit=new_visit,
            **self._layout(series),
        )

    def cancel_list_read_back(self, name: str, appointments: Sequence[Appointment]) -> str:
        """They are all with one practitioner."""
        each_one = [self.words.on_day.format(when=self._moment(each)) for each in appointments]
        return self.words.cancel_list_read_back.format(
            count=len(appointments),
            of_name=self._of(name),
            practitioner=self.practitioner(appointments[0]),
            list=self._list(each_one),
        )

    def cancel_read_back(self, name: str, appointments: Sequence[Appointment]) -> str:
        count, when = len(appointments), self.when(appointments[0])
        template = self.words.cancel_series_read_back if count > 1 else self.words.cancel_read_back
        return template.format(
            of_name=self._of(name), count=count, when=when, last=self._day(appointments[-1])
        )

    def ask_again(self, action: Action) -> str:
        return {
            "book": self.words.ask_again,
            "move": self.words.ask_again_to_move,
            "cancel": self.words.ask_again_to_cancel,
        }[action]

    # What has been written

    def done(
        self,
        action: Action,
        appointments: Sequence[Appointment],
        *,
        is_listed: bool = False,
        is_another_visit: bool = False,
    ) -> str:
        words, count = self.words, len(appointments)
        first = min(appointments, key=lambda each: each.start)
        template = {
            "book": words.series_booked if count > 1 else words.booked,
            "move": words.series_moved if count > 1 else words.moved,
            "cancel": words.series_cancelled if count > 1 else words.cancelled,
        }[action]
        visit_type = self.clinic.visit_type(first.visit_type)
        bring = visit_type.bring if visit_type and action == "book" else None
        template = words.list_cancelled if is_listed else template
        if is_another_visit:
            template = words.series_visit_changed if count > 1 else words.visit_changed
        news = template.format(when=self.when(first), count=count, visit=self.visit(first))
        return " ".join(filter(None, [news, bring]))

    def _patient(self, booking: Booking) -> str:
        """An identified patient is only named, since they have just given the rest."""
        parts = [booking.patient_name]
        if booking.birth_date and not booking.patient_id:
            day = say_birth_date(booking.birth_date, self._lang)
            parts.append(self.words.born_on.format(day=day))
        if not booking.patient_id:
            phone = say_phone(booking.phone, self._lang, self.clinic.country)
            parts.append(self.words.on_phone.format(phone=phone))
        return ", ".join(parts)

    def _of(self, name: str) -> str:
        """Some languages elide before a vowel. Before an H or a Y, not eliding is never wrong."""
        template = self.words.of_vowel if fold(name).startswith(tuple("aeiou")) else self.words.of
        return template.format(name=name)

    def _layout(self, series: Series) -> dict[str, object]:
        pattern = self.pattern(series.weekly)
        if series.weeks_apart > 1:
            pattern = self.words.weeks_apart.format(pattern=pattern, count=series.weeks_apart)
        return {
            "count": len(series.slots),
            "pattern": pattern,
            "practitioner": series.slots[0].practitioner.name,
            "first": self._day(series.slots[0]),
            "last": self._day(series.slots[-1]),
            "exceptions": "".join(f"{each} " for each in self._exceptions(series)),
        }

    def _every(self, weekday: int) -> str:
        return self.words.every_weekday.format(weekday=say_weekday(weekday, self._lang))

    def _exceptions(self, series: Series) -> list[str]:
        skipped = [say_day(day, self._lang) for day in series.skipped]
        moved = [self._moment(slot) for slot in series.irregular]
        exceptions = self.words.exceptions if len(moved) > 1 else self.words.one_exception
        return [
            *([self.words.no_session.format(days=self._list(skipped))] if skipped else []),
            *([exceptions.format(times=self._list(moved))] if moved else []),
        ]

    def _choices(self, slots: Sequence[Slot]) -> str:
        """Name a day once, and the practitioner once if there is only one."""
        times = [
            self._time(slot, slots[index - 1] if index else None)
            for index, slot in enumerate(slots)
        ]
        if len({slot.practitioner.id for slot in slots}) == 1:
            return self._with(say_choices(times, self._lang), slots[0])
        return say_choices(list(map(self._with, times, slots)), self._lang)

    def _time(self, slot: Slot, previous: Slot | None) -> str:
        at_time = self._at(slot.start.time())
        if previous and previous.start.date() == slot.start.date():
            return at_time
        return f"{self._day(slot)} {at_time}"

    def _with(self, when: str, slot: Slot) -> str:
        return self.words.with_practitioner.format(when=when, practitioner=slot.practitioner.name)

    def _list(self, items: Sequence[str]) -> str:
        return say_all(items, self._lang)

    def _at(self, time: dt.time) -> str:
        return self.words.at_time.format(time=say_time(time, self._lang))

    def _moment(self, what: Slot | Appointment) -> str:
        return f"{self._day(what)} {self._at(self.clinic.local(what.start).time())}"

    def _day(self, what: Slot | Appointment) -> str:
        return say_day(self.clinic.local(what.start).date(), self._lang)

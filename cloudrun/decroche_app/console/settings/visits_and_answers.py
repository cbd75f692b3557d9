"""What callers can ask for: the visit types, and the answers to their questions."""

from decroche.agenda.conflicts import days_to_come
from decroche.records.clinic import Answer, Practitioner, VisitType
from decroche_app.console.problems import not_found
from decroche_app.console.settings.fields import Field, LongText, MistakeError, Number, WordList
from decroche_app.console.settings.form import (
    Changes,
    Form,
    Group,
    Values,
    check_name_is_free,
    new_id,
    replacing,
    updated,
)

USUAL_ANSWERS = ("address", "hours", "fees", "bring")
"""The assistant knows when these are asked for, so they need no keywords."""

_TOPICS_OF_THE_TOOL = ("medical", "other")


class VisitTypeForm(Form):
    name = "visit_type"
    parent = "/settings/visit-types"
    can_remove = True

    @property
    def title(self) -> str:
        return self._stored().name if self.id else self.t("add.visit_types")

    def groups(self) -> list[Group]:
        own = self._stored() if self.id else VisitType.model_construct(id="", name="", minutes=30)
        fields = [
            Field("name", own.name, hint=self.t("hints.visit_type"), is_required=True),
            Number.of(own, "minutes"),
            WordList("keywords", own.keywords, hint=self.t("hints.visit_keywords")),
            LongText("bring", own.bring),
        ]
        return [Group(fields)]

    def changes(self, values: Values) -> Changes:
        check_name_is_free(values["name"], self.id, self.clinic.visit_types)
        old, new = self._stored() if self.id else None, VisitType(id=self.subject(values), **values)
        return {"visit_types": replacing(self.clinic.visit_types, old, new)}

    async def check_removal(self) -> None:
        days = await days_to_come(self.ctx.store, self.clinic, self.ctx.clock())
        coming = await self.ctx.staff_agenda.appointments(
            [e.id for day in days for e in day.entries]
        )
        if any(each.visit_type == self.id for each in coming.values()):
            raise MistakeError("visit_is_booked")

    def removal(self, key: str) -> Changes:
        rest = replacing(self.clinic.visit_types, self._stored(), None)
        if not rest:
            raise MistakeError("last_one")
        if self.clinic.first_visit == self.id:
            raise MistakeError("is_first_visit")
        practitioners = tuple(map(self._without_it, self.clinic.practitioners))
        return {"visit_types": rest, "practitioners": practitioners}

    def subject(self, values: Values) -> str:
        return self.id or new_id(values.get("name", ""), [e.id for e in self.clinic.visit_types])

    def _without_it(self, who: Practitioner) -> Practitioner:
        offered = tuple(each for each in who.visit_types if each != self.id)
        if who.visit_types and not offered:  # An empty list would mean that they offer all.
            raise MistakeError("only_visit_of", name=who.name)
        parallel = {each: count for each, count in who.parallel.items() if each != self.id}
        return updated(who, {"visit_types": offered, "parallel": parallel})

    def _stored(self) -> VisitType:
        if found := self.clinic.visit_type(self.id):
            return found
        raise not_found()


class AnswerForm(Form):
    name = "answer"
    parent = "/settings/answers"
    can_remove = True

    @property
    def title(self) -> str:
        if self.id in USUAL_ANSWERS:
            return self.t(f"topics.{self.id}")
        return topic_of(own) if (own := self._stored()) else self.t("add.answers")

    @property
    def is_removable(self) -> bool:
        return self._stored() is not None

    def groups(self) -> list[Group]:
        own, is_usual = self._stored(), self.id in USUAL_ANSWERS
        hint = self.t("hints.more_keywords" if is_usual else "hints.answer_keywords")
        text = LongText("text", own and own.text, is_required=True)
        keywords = WordList("keywords", own and own.keywords, hint=hint, is_required=not is_usual)
        return [Group([text, keywords] if is_usual else [keywords, text])]

    def changes(self, values: Values) -> Changes:
        new = Answer(id=self.subject(values), **values)
        others = (each for each in self.clinic.answers if each.id != self.id)
        if new.keywords and any(each.keywords == new.keywords for each in others):
            raise MistakeError("keywords_taken", "keywords")
        return {"answers": replacing(self.clinic.answers, self._stored(), new)}

    def removal(self, key: str) -> Changes:
        return {"answers": replacing(self.clinic.answers, self._stored(), None)}

    def subject(self, values: Values) -> str:
        taken = {*USUAL_ANSWERS, *_TOPICS_OF_THE_TOOL, *(each.id for each in self.clinic.answers)}
        return self.id or new_id(values.get("keywords", [""])[0], taken)

    def _stored(self) -> Answer | None:
        found = next((each for each in self.clinic.answers if each.id == self.id), None)
        if found is None and self.id and self.id not in USUAL_ANSWERS:
            raise not_found()
        return found


def topic_of(answer: Answer) -> str:
    return ", ".join(answer.keywords) or answer.id

"""Who may open the console. No change leaves a clinic without a manager that it had."""

import hashlib

from pydantic import ValidationError

from decroche.records.clinic_sections import Member
from decroche_app.console.problems import not_found
from decroche_app.console.settings.fields import Email, Field, MistakeError, Radios
from decroche_app.console.settings.form import Changes, Form, Group, Values, replacing

_ROLES = ("staff", "manager")


def member_id(member: Member) -> str:
    """An address in a URL would be logged."""
    return hashlib.sha256(member.email.encode()).hexdigest()[:16]


class MemberForm(Form):
    name = "member"
    parent = "/settings/staff"
    can_remove = True

    @property
    def title(self) -> str:
        return self._stored().email if self.id else self.t("add.staff")

    def groups(self) -> list[Group]:
        own = self._stored() if self.id else Member.model_construct(email="")
        roles = [(each, self.t(f"roles.{each}")) for each in _ROLES]
        address = [] if self.id else [Email("email", is_required=True)]
        return [Group([*address, Field("name", own.name), Radios("role", own.role, roles)])]

    def changes(self, values: Values) -> Changes:
        old = self._stored() if self.id else None
        try:
            new = Member.model_validate({"email": old and old.email, **values})
        except ValidationError:
            raise MistakeError("email", "email") from None
        if old is None and self.clinic.member(new.email):
            raise MistakeError("already_staff", "email")
        return self._replacing(old, new, "role")

    def removal(self, key: str) -> Changes:
        return self._replacing(self._stored(), None)

    def subject(self, values: Values) -> str:
        return self._stored().email if self.id else str(values.get("email", "")).lower()

    def _replacing(self, old: Member | None, new: Member | None, field: str = "") -> Changes:
        staff = replacing(self.clinic.staff, old, new)
        if old and old.role == "manager" and (new is None or new.role != "manager"):
            if all(each.role != "manager" for each in staff):
                raise MistakeError("last_manager", field)
            if old.email == self.visit.member.email:
                raise MistakeError("own_role", field)
        return {"staff": staff}

    def _stored(self) -> Member:
        for each in self.clinic.staff:
            if member_id(each) == self.id:
                return each
        raise not_found()

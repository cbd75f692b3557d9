import pytest

from decroche.exceptions import BadInputError
from decroche.records.clinic import VisitType
from decroche.records.clinic_fields import Absence
from decroche_app.runtime.yaml_files import read_yaml


def laughs(item):
    levels = (f"a{n}: &a{n} " + item.format(", ".join([f"*a{n - 1}"] * 9)) for n in range(1, 15))
    return "\n".join(["a0: &a0 {x: y}", *levels])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("from: " + "[" * 100_000, "line 1: .* nested more than 30 deep"),
        ("".join(" " * n + "a:\n" for n in range(900)), "line 31: .* nested more than 30 deep"),
        (laughs("[{}]"), "over 100,000 values"),
        (laughs("{{<<: [{}]}}"), "over 100,000 values"),
        ("from: &a [*a]", "inside what it stands for"),
    ],
    ids=["brackets", "indents", "aliases", "merges", "loop"],
)
def test_a_file_that_would_never_be_read_gets_a_message(tmp_path, text, message):
    (file := tmp_path / "clinic.yaml").write_text(text)

    with pytest.raises(BadInputError, match=message):
        read_yaml(file, Absence)


def test_an_alias_is_read(tmp_path):
    (file := tmp_path / "clinic.yaml").write_text("from: &day 2026-10-19\nto: *day\n")

    assert str(read_yaml(file, Absence).last_day) == "2026-10-19"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_any_usual_encoding(tmp_path, encoding):
    (file := tmp_path / "visit.yaml").write_text("id: a\nname: Cœur, épaule\nminutes: 30", encoding)

    assert read_yaml(file, VisitType).name == "Cœur, épaule"


def test_an_accent_typed_on_a_mac_is_one_letter(tmp_path):
    (file := tmp_path / "visit.yaml").write_text("id: a\nname: e\u0301paule\nminutes: 30", "utf-8")

    assert read_yaml(file, VisitType).name == "épaule"

"""Renders templates. Every value is escaped, so callers' text stays text.

The console's words. Each screen has a file for each language, with the same keys.
"""

import tomllib
from functools import cache, partial
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from starlette.requests import Request
from starlette.responses import HTMLResponse

from decroche.language.lang import LANGS, Lang
from decroche_app.console.cookies import read_cookie

_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters["sentence"] = lambda text: text[:1].upper() + text[1:]


def render_page(template: str, lang: Lang, status: int = 200, /, **values: Any) -> HTMLResponse:
    words = {"lang": lang, "t": partial(translate, lang), "words": partial(look_up, lang)}
    return HTMLResponse(_TEMPLATES.get_template(template).render(words | values), status)


LANGUAGE_COOKIE = "language"

_FOLDER = Path(__file__).parent / "wording"


def translate(lang: Lang, key: str, /, **values: object) -> str:
    """`key` is a screen, then a path in its file. A table of `one` and `other` takes a `count`."""
    found = look_up(lang, key)
    if found is None:
        raise KeyError(key)
    if isinstance(found, dict):
        is_singular = values["count"] in ((0, 1) if lang == "fr" else (1,))
        found = found["one" if is_singular else "other"]
    return str(found).format(**values) if values else str(found)


def look_up(lang: Lang, key: str) -> Any:
    """Return a text, a whole table, or None."""
    screen, *path = key.split(".")
    found: Any = _wording(screen, lang) if screen in _screens() else None
    for name in path:
        found = found.get(name) if isinstance(found, dict) else None
    return found


def language_of(request: Request, default: Lang | None = None) -> Lang:
    """The member's choice, else the clinic's, else the browser's."""
    accepted = request.headers.get("accept-language", "").split(",")
    wishes = [read_cookie(request, LANGUAGE_COOKIE), default, *(e.strip()[:2] for e in accepted)]
    return next((lang for wish in wishes for lang in LANGS if lang == wish), LANGS[0])


@cache
def _screens() -> frozenset[str]:
    return frozenset(file.name.partition(".")[0] for file in _FOLDER.glob("*.toml"))


@cache
def _wording(screen: str, lang: Lang) -> dict[str, Any]:
    return tomllib.loads((_FOLDER / f"{screen}.{lang}.toml").read_text(encoding="utf-8"))

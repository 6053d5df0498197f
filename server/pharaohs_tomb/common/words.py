"""The languages in `static/locales`: choosing one, and writing text in it.

A language is a folder of JSON files, shared with the client. Whatever it lacks is taken from English.
"""

import json
from collections.abc import Iterable, Mapping
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any

import regex
from babel import Locale, dates, lists, negotiate_locale, numbers

_PACKAGE = Path(__file__).parent.parent
# A wheel has the files inside the package, and a checkout at its top level.
STATIC = _PACKAGE / "static" if (_PACKAGE / "static").is_dir() else _PACKAGE.parent.parent / "static"
ENGLISH = "en"

_TAG = regex.compile(r"[a-z]{2,3}(-[a-z0-9]{2,8})*\b")
_PLACEHOLDER = regex.compile(r"\{(\w+)\}")
_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}\p{Bidi_Class=AN}]")
_ISOLATED = regex.compile("\u2068.*?\u2069")


def isolate(name: str) -> str:
    """Keeps a right-to-left name from reordering the words and numbers around it."""
    return f"\u2068{name}\u2069" if _RIGHT_TO_LEFT.search(_ISOLATED.sub("", name)) else name


@cache
def _locale(language: str) -> Locale:
    return Locale.parse(language, sep="-")


class Words:
    """One language's strings, numbers and dates. Call it with a key and the values to fill in."""

    def __init__(self, folder: Path, english: "Words | None" = None) -> None:
        self.language = folder.name
        self._locale = _locale(self.language)
        files = {path.name: json.loads(path.read_bytes()) for path in sorted(folder.glob("*.json"))}
        own = {key: text for strings in files.values() for key, text in strings.items() if text}
        # A borrowed plural names its language, since its forms follow that language's rule.
        borrowed = {
            key: text if isinstance(text, str) else text | {"language": ENGLISH}
            for key, text in (english.strings if english else {}).items()
        }
        self.strings: Mapping[str, Any] = borrowed | own
        self.made_up_names: list[str] = _names_in(folder / "names.txt") or (
            english.made_up_names if english else []
        )

    def __call__(self, key: str, **values: str | int) -> str:
        """The string for a key, with its values filled in. `count` picks the plural form."""
        text = self.strings[key]
        if not isinstance(text, str):
            form = _locale(text.get("language", self.language)).plural_form(int(values["count"]))
            text = text.get(form) or text["other"]

        def filled(found: regex.Match[str]) -> str:
            value = values.get(found[1], found[0])
            return isolate(value) if isinstance(value, str) else self.number(value)

        return _PLACEHOLDER.sub(filled, text)

    def number(self, value: int) -> str:
        return numbers.format_decimal(value, locale=self._locale)

    def day(self, day: str) -> str:
        """A YYYY-MM-DD date as its day and month, such as "March 1"."""
        return dates.format_skeleton("MMMMd", date.fromisoformat(day), locale=self._locale)

    def names(self, names: Iterable[str]) -> str:
        """Names as a list in a sentence, such as "Ann and Bob"."""
        return lists.format_list([isolate(name) for name in names], locale=self._locale)


def _names_in(file: Path) -> list[str]:
    """Every name that a `names.txt` allows. English's file explains the format."""
    text = file.read_text(encoding="utf-8") if file.exists() else ""
    lines = [line.split() for line in text.splitlines() if line.strip() and not line.startswith("#")]
    pairs = zip(lines[::2], lines[1::2], strict=True)
    return [f"{first} {second}" for firsts, seconds in pairs for first in firsts for second in seconds]


class Languages:
    """Every language in a folder."""

    def __init__(self, folder: Path) -> None:
        self.english = Words(folder / ENGLISH)
        self.by_code = {
            path.name: self.english if path.name == ENGLISH else Words(path, self.english)
            for path in sorted(file.parent for file in folder.glob("*/core.json"))
        }
        # `pt-BR` also serves `pt` and `pt-PT`, unless they have a folder of their own.
        self._by_tag = {code.partition("-")[0]: words for code, words in self.by_code.items()}
        self._by_tag |= {code.lower(): words for code, words in self.by_code.items()}

    def find(self, *tags: str) -> Words | None:
        """The language for the first tag that has one. `pt-BR`, `pt_br` and `pt` are all understood."""
        found = (_TAG.match(tag.strip().lower().replace("_", "-")) for tag in tags)
        tag = negotiate_locale([each[0] for each in found if each], self._by_tag, sep="-", aliases={})
        return self._by_tag[tag] if tag else None


@cache
def languages() -> Languages:
    """The languages that ship. They are read once, so a running server never mixes two releases."""
    return Languages(STATIC / "locales")


def words_for(*tags: str | None) -> Words:
    """The best language for these tags, or else English."""
    return languages().find(*filter(None, tags)) or languages().english

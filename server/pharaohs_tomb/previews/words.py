"""The client's strings, as far as a preview needs them."""

from collections.abc import Mapping
from typing import Any, NamedTuple


def _russian_form(count: int) -> str:
    if count % 100 // 10 == 1 or not 1 <= count % 10 <= 4:
        return "many"
    return "one" if count % 10 == 1 else "few"


class Words(NamedTuple):
    language: str
    strings: Mapping[str, Any]

    def number(self, value: int) -> str:
        return f"{value:,}".replace(",", "," if self.language == "en" else "\N{NO-BREAK SPACE}")

    def __call__(self, key: str, **values: str | int) -> str:
        """`count` picks the plural form. A language other than Russian is taken to have English's two."""
        text = self.strings[key]
        if not isinstance(text, str):
            count = int(values["count"])
            form = _russian_form(count) if self.language == "ru" else "one" if count == 1 else "other"
            text = text.get(form) or text["other"]
        return str(text).format_map(
            {name: each if isinstance(each, str) else self.number(each) for name, each in values.items()}
        )

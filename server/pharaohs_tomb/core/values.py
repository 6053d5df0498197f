"""Validated field types that requests share."""

import re
from collections.abc import Mapping, Sequence
from datetime import date
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from ..common.limits import LAST_LEVEL
from ..common.records import Series
from ..rules.board import CELLS, MAX_KINDS, SIDE


class Strict(BaseModel):
    """The base of request bodies. It refuses "3", 3.5 or true for an integer."""

    model_config = ConfigDict(strict=True)


def _real_day(text: str) -> str:
    day = text.strip()
    if not re.fullmatch(r"[2-9][0-9]{3}-[0-9]{2}-[0-9]{2}", day) or day >= "9999-12":
        raise ValueError("a date is written YYYY-MM-DD, from the year 2000")
    return date.fromisoformat(day).isoformat()


def plain_word(value: object) -> object:
    """A word without its surrounding spaces or capitals."""
    return value.strip().lower() if isinstance(value, str) else value


AnyCase = BeforeValidator(plain_word)
AnySeries = Annotated[Series, AnyCase]
Cell = Annotated[int, Field(ge=0, lt=CELLS)]
Glyph = Annotated[int, Field(ge=0, lt=MAX_KINDS)]
Level = Annotated[int, Field(ge=1, le=LAST_LEVEL)]
Rows = Annotated[list[Annotated[str, Field(pattern=r"^[0-9*]{8}$")]], Field(min_length=SIDE, max_length=SIDE)]
Day = Annotated[str, AfterValidator(_real_day), Field(json_schema_extra={"format": "date"})]
Month = Annotated[str, AnyCase, Field(pattern=r"^[2-9][0-9]{3}-(0[1-9]|1[0-2])$")]


def cause_of(errors: Sequence[Mapping[str, Any]]) -> str:
    """Validation errors as one line."""

    def describe(error: Mapping[str, Any]) -> str:
        place = ".".join(str(part) for part in error["loc"] if part not in ("body", "query", "path"))
        message = str(error["msg"]).removeprefix("Value error, ")
        return f"{place}: {message}" if place else message

    return "; ".join(describe(error) for error in errors[:3])

"""Writes the client's protocol.d.ts and numbers.js from the server's own definitions.

It runs in the checkout's environment. With --check it writes nothing, and fails if either has drifted.
"""

from __future__ import annotations

import importlib
import json
import pkgutil
import sys
from typing import Any

from pydantic import BaseModel, TypeAdapter
from typing_extensions import is_typeddict

from pharaohs_tomb import protocol
from pharaohs_tomb.common import limits
from pharaohs_tomb.modes import MODES
from pharaohs_tomb.protocol import games, messages, races
from pharaohs_tomb.rules import board, events, levels, swaps

from . import typescript
from .shell import ROOT

_NOTICE = "// Written by scripts/generate from the server's definitions. Change those, not this.\n"
_ALIASES: dict[str, Any] = {
    "Bonus": events.Bonus,
    "Swap": swaps.Pair,
    "Intent": events.ActionEvent,
    "GameEvent": events.Event,
    "GameMessage": messages.GameMessage,
    "RaceFeedMessage": races.RaceMessage | races.ProgressMessage,
}
_BONUS_RULES = {"free": levels.FREE_RULE, "key": levels.KEY_RULE, "warp": levels.WARP_RULE}
_LEVELS_IN_THE_HELP, _SIZES_IN_THE_HELP = range(1, 6), range(3, 9)


def _models() -> list[Any]:
    modules = [
        importlib.import_module(f"{protocol.__name__}.{module.name}")
        for module in pkgutil.iter_modules(protocol.__path__)
    ]
    return [
        value
        for module in modules
        for value in vars(module).values()
        if is_typeddict(value)
        or (isinstance(value, type) and issubclass(value, BaseModel) and value.model_fields)
        if value is not games.GameRequest
    ]


def _types() -> str:
    wanted = {**{model.__name__: model for model in _models()}, **_ALIASES}
    schemas, shared = TypeAdapter.json_schemas(
        [(name, "validation", TypeAdapter(model)) for name, model in wanted.items()]
    )
    aliases = {name: typescript.type_of(schemas[name, "validation"]) for name in _ALIASES}
    aliases["Mode"] = typescript.type_of({"enum": list(MODES)})
    lines = "".join(f"type {name} = {text};\n" for name, text in aliases.items())
    return "\n".join([_NOTICE, lines, *(typescript.interface(*each) for each in shared["$defs"].items())])


def _numbers() -> str:
    plain = {name: value for name, value in vars(limits).items() if name.isupper()}
    plain |= {"SIDE": board.SIDE, "WARP_MOVES": levels.WARP_MOVES}
    rules = [
        {
            "bonus": bonus,
            "level": rule.from_level,
            "combination": rule.combination,
            "marks": [mark / rule.parts for mark in range(1, rule.marks + 1)],
        }
        for bonus, rule in _BONUS_RULES.items()
    ]
    points = [
        [levels.points_for(level, size) for size in _SIZES_IN_THE_HELP] for level in _LEVELS_IN_THE_HELP
    ]

    def listed(name: str, rows: list[Any]) -> str:
        return f"export const {name} = [\n" + "".join(f"  {json.dumps(row)},\n" for row in rows) + "];\n"

    return "\n".join(
        [
            f"{_NOTICE}// A string may name a number, as in {{MOST_RACERS}}.\n",
            "".join(f"export const {name} = {value};\n" for name, value in plain.items()),
            "/** @type {{bonus: Bonus, level: number, combination: number, marks: number[]}[]} */\n"
            + listed("BONUS_RULES", rules),
            "/** A row for each level from 1, and a column for each size of combination from 3. */\n"
            + listed("POINTS", points),
        ]
    )


def main() -> None:
    for name, text in {"protocol.d.ts": _types(), "numbers.js": _numbers()}.items():
        file = ROOT / "static/js/core" / name
        if "--check" not in sys.argv:
            file.write_text(text, encoding="utf-8", newline="\n")
        elif file.read_text(encoding="utf-8") != text:
            sys.exit(f"{file.relative_to(ROOT)} has drifted from the server. Run scripts/generate.")


if __name__ == "__main__":
    main()

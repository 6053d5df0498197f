"""Writes the client's protocol.d.ts and numbers.js from the server's own definitions.

It runs in the checkout's environment. With --check it writes nothing, and fails if either has drifted.
"""

from __future__ import annotations

import hashlib
import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

from typing_extensions import TypeAliasType, is_typeddict

from pharaohs_tomb import app, features
from pharaohs_tomb.common import limits
from pharaohs_tomb.core import waiting
from pharaohs_tomb.core.games import socket_messages
from pharaohs_tomb.core.mode import MODES
from pharaohs_tomb.rules import actions, board, levels, swaps
from pharaohs_tomb.web import openapi

from .shell import ROOT

_CORE = ROOT / "static/js/core"
_NOTICE = "// Written by scripts/generate from the server's definitions. Change those, not this.\n"
_ALIASES: dict[str, Any] = {
    "Bonus": actions.Bonus,
    "Swap": swaps.Pair,
    "Intent": actions.ActionEvent,
    "SentIntent": socket_messages.Intent,
    "GameEvent": actions.Event,
    "WaitingChanged": waiting.WaitingChanged,
    "GameMessage": socket_messages.GameMessage,
}
# The browser has these names already.
_GLOBAL_NAMES = {"History": "HistoryPage"}
_OPENAPI_TYPESCRIPT = ["node", "node_modules/openapi-typescript/bin/cli.js", "--default-non-nullable=false"]
_BONUS_RULES = {"free": levels.FREE_RULE, "key": levels.KEY_RULE, "warp": levels.WARP_RULE}
_LEVELS_IN_THE_HELP, _SIZES_IN_THE_HELP = range(1, 6), range(3, 9)


def _message_types() -> dict[str, Any]:
    """Every type in a module of messages, since no route names those of the sockets."""
    modules = [
        module for name, module in sys.modules.items() if re.fullmatch(r"pharaohs_tomb.*messages", name)
    ]
    found = (each for module in modules for each in vars(module).values())
    return {each.__name__: each for each in found if is_typeddict(each) or isinstance(each, TypeAliasType)}


def _document() -> dict[str, Any]:
    features.install()
    document = openapi.document(app.routes(), _message_types() | _ALIASES)
    document["components"]["schemas"]["Mode"] = {"enum": list(MODES)}
    return document


def _types(earlier: str) -> str:
    """The text of protocol.d.ts. That takes seconds, so `earlier` is kept if it came from the same input."""
    document = _document()
    source = json.dumps(document)
    tools = Path(__file__).read_text(encoding="utf-8") + (ROOT / "package.json").read_text(encoding="utf-8")
    heading = f"{_NOTICE}// Input: {hashlib.sha256((source + tools).encode()).hexdigest()[:16]}\n"
    if earlier.startswith(heading):
        return earlier
    module = subprocess.check_output(_OPENAPI_TYPESCRIPT, input=source, cwd=ROOT, encoding="utf-8")
    names = "".join(
        f'  type {_GLOBAL_NAMES.get(name, name)} = components["schemas"]["{name}"];\n'
        for name in sorted(document["components"]["schemas"])
        if name.isidentifier()
    )
    return f"{heading}{module}\ndeclare global {{\n{names}}}\n"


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
    checking, types = "--check" in sys.argv, _CORE / "protocol.d.ts"
    earlier = types.read_text(encoding="utf-8") if types.exists() and not checking else ""
    for file, text in {types: _types(earlier), _CORE / "numbers.js": _numbers()}.items():
        if not checking:
            file.write_text(text, encoding="utf-8", newline="\n")
        elif file.read_text(encoding="utf-8") != text:
            sys.exit(f"{file.relative_to(ROOT)} has drifted from the server. Run scripts/generate.")


if __name__ == "__main__":
    main()

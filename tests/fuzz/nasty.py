"""Input known to trip parsers and databases, as JSON text, since no encoder would write most of it."""

import json

NASTY_JSON = [
    r'"\ud800"',
    r'"a\udfffb"',
    r'"\u0000"',
    r'"a\u0000b"',
    '"a\x00b"',
    '""',
    '" "',
    '"3"',
    '"' + "x" * 3000 + '"',
    r'"\u202e\u200b"',
    '"\'; DROP TABLE games; --"',
    '"%s{0}"',
    '"0000-00-00"',
    '"9999-12-31"',
    '"http://["',
    "-1",
    "3.5",
    str(2**31),
    str(2**63),
    str(-(2**63) - 1),
    "9" * 400,
    "9" * 5000,
    "1e999",
    "NaN",
    "-Infinity",
    "true",
    "null",
    "[]",
    "{}",
    r'{"\ud800": "\ud800"}',
    "[" * 200 + "]" * 200,
    "[" * 1900 + "]" * 1900,
    '{"a":' * 600 + "1" + "}" * 600,
    "[" * 4000,
]

NASTY_URL_PARTS = [
    "%00",
    "a%00b",
    "%ED%A0%80",
    "%FF",
    "%20",
    "%0A",
    "-1",
    "9" * 30,
    "9" * 5000,
    "0001-01-01",
    "%D9%A3",
]


def spoiled(body):
    """Every copy of a JSON value, as text, with one of its parts replaced by something nasty."""
    yield from NASTY_JSON
    if isinstance(body, dict):
        for name, value in body.items():
            template = json.dumps({**body, name: "<here>"})
            yield from (template.replace('"<here>"', text) for text in spoiled(value))
    elif isinstance(body, list):
        template = json.dumps(["<here>", *body[1:]])
        yield from (template.replace('"<here>"', text) for text in NASTY_JSON)

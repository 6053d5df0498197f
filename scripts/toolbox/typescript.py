"""JSON Schema, as far as pydantic makes it of the protocol, written as TypeScript."""

from __future__ import annotations

import json
from typing import Any

Schema = dict[str, Any]
_PLAIN = {"integer": "number", "number": "number", "string": "string", "boolean": "boolean", "null": "null"}


def type_of(schema: Schema) -> str:
    if "$ref" in schema:
        return str(schema["$ref"].rpartition("/")[2])
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        return " | ".join(dict.fromkeys(map(type_of, choices)))
    if "const" in schema or "enum" in schema:
        return " | ".join(map(json.dumps, schema.get("enum") or [schema["const"]]))
    if "prefixItems" in schema:
        return f"[{', '.join(map(type_of, schema['prefixItems']))}]"
    if schema["type"] == "array":
        item = type_of(schema["items"])
        return f"({item})[]" if " | " in item else f"{item}[]"
    if schema["type"] == "object":
        values = schema.get("additionalProperties")
        return f"Record<string, {type_of(values) if isinstance(values, dict) else 'any'}>"
    return _PLAIN[schema["type"]]


def interface(name: str, schema: Schema) -> str:
    fields = [
        f"  {field}{'' if field in schema.get('required', ()) else '?'}: {type_of(value)};\n"
        for field, value in schema["properties"].items()
    ]
    return f"interface {name} {{\n{''.join(fields)}}}\n"

"""The OpenAPI document, with the modes, fields and kinds of waiting item that features add."""

from collections.abc import Mapping, Sequence
from typing import Any

from fastapi.openapi.utils import get_openapi
from pydantic import TypeAdapter
from starlette.routing import BaseRoute

from ..common.settings import VERSION
from ..core import waiting
from ..core.feature import FEATURES
from ..core.mode import MODES


def document(routes: Sequence[BaseRoute], more: Mapping[str, Any] = {}) -> dict[str, Any]:
    """`more` names further types to describe, such as the sockets' messages."""
    found = get_openapi(
        title="Pharaoh's Tomb", version=VERSION, routes=routes, separate_input_output_schemas=False
    )
    choices = {
        "NewGame": [mode.request for mode in MODES.values() if mode.request],
        "WaitingItem": list(dict.fromkeys(kind.shape for kind in waiting.kinds())),
    }
    added = [pair for feature in FEATURES for pair in feature.added_fields.items()]
    types = [*choices["NewGame"], *choices["WaitingItem"], *(fields for _, fields in added), *more.values()]
    described, shared = TypeAdapter.json_schemas(
        [(each, "validation", TypeAdapter(each)) for each in types],
        ref_template="#/components/schemas/{model}",
    )
    schemas = {name: described[each, "validation"] for name, each in more.items()}
    schemas = found["components"]["schemas"] = schemas | shared["$defs"] | found["components"]["schemas"]
    del schemas["Request"]
    for name, shapes in choices.items():
        schemas[name] = {"anyOf": [described[each, "validation"] for each in shapes]}
    for answer, fields in added:
        extended, addition = schemas[answer.__name__], schemas.pop(fields.__name__)
        extended["properties"] |= addition["properties"]
        extended["required"] = list(dict.fromkeys([*extended["required"], *addition.get("required", ())]))
    for name in (name for feature in FEATURES for name in feature.visits):
        schemas["NewVisit"]["properties"][name] = {"anyOf": [{"type": "string"}, {"type": "null"}]}
    for schema in schemas.values():
        schema.pop("additionalProperties", None)
    return found

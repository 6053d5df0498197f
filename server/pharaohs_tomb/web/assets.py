"""The client's files, under an address that changes whenever any of them does."""

import gzip
import json
import mimetypes
import posixpath
import re
from functools import cache
from hashlib import sha256
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response

_PACKAGE = Path(__file__).parent.parent
# A wheel has the files inside the package, and a checkout at its top level.
_FOLDER = _PACKAGE / "static" if (_PACKAGE / "static").is_dir() else _PACKAGE.parent.parent / "static"
_STATIC_IMPORT = re.compile(rb"""^(?:import|export)\s(?:[^;"]*?\sfrom\s*)?"(\.[^"]+)";""", re.MULTILINE)
# Indentation, and comments that start a line. The linter forbids the multi-line strings that this would harm.
_PADDING = re.compile(rb"^[ \t]*(?://[^\n]*|/\*.*?\*/)?", re.MULTILINE | re.DOTALL)
# Python's own table, since the system's may be wrong for scripts.
_TYPES = mimetypes.MimeTypes().types_map[True] | {".js": "text/javascript", ".woff2": "font/woff2"}
_ALREADY_PACKED = ("image/png", "font/woff2")


def packed_response(
    request: Request, content: bytes, packed: bytes, media_type: str, status: int = 200
) -> Response:
    if "gzip" in request.headers.get("accept-encoding", "") and media_type not in _ALREADY_PACKED:
        return Response(packed, status, {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}, media_type)
    return Response(content, status, {"Vary": "Accept-Encoding"}, media_type)


def text_response(request: Request, content: bytes, media_type: str, status: int = 200) -> Response:
    return packed_response(request, content, gzip.compress(content, 4), media_type, status)


_packed = cache(gzip.compress)


def _as_served(path: Path) -> bytes:
    """Code goes without its padding, an eighth of a first visit, but keeps its line numbers."""
    if path.suffix not in (".js", ".css"):
        return path.read_bytes()
    return _PADDING.sub(lambda found: b"\n" * found[0].count(b"\n"), path.read_bytes())


class Assets:
    """Read once, so that a running server can't mix two versions either."""

    def __init__(self) -> None:
        paths = sorted(path for path in _FOLDER.rglob("*") if path.is_file())
        self.files = {path.relative_to(_FOLDER).as_posix(): _as_served(path) for path in paths}
        digest = sha256()
        for name, content in self.files.items():
            digest.update(name.encode() + sha256(content).digest())
        self.version = digest.hexdigest()[:10]
        self.prefix = f"static/{self.version}"
        self.languages = {
            found[1]: json.loads(content)["language"]
            for name, content in self.files.items()
            if (found := re.fullmatch(r"locales/([\w-]+)\.json", name))
        }

    def response(self, request: Request, name: str) -> Response:
        content, media_type = self.files[name], _TYPES.get(posixpath.splitext(name)[1], "text/plain")
        return packed_response(request, content, _packed(content), media_type)

    def modules_of(self, *entries: str) -> list[str]:
        """The modules that these import, however indirectly, so that a page can ask for all at once."""
        found = [name for name in entries if name in self.files]
        for name in found:
            for target in _STATIC_IMPORT.findall(self.files.get(name, b"")):
                imported = posixpath.normpath(posixpath.join(posixpath.dirname(name), target.decode()))
                if imported not in found:
                    found.append(imported)
        return found

"""The client's files, under an address that changes whenever any of them does."""

import gzip
import json
import mimetypes
import posixpath
from collections.abc import Iterator
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import Any

from starlette.requests import Request
from starlette.responses import Response

_PACKAGE = Path(__file__).parent.parent
# A wheel has the files inside the package, and a checkout at its top level.
_FOLDER = _PACKAGE / "static" if (_PACKAGE / "static").is_dir() else _PACKAGE.parent.parent / "static"
# Python's own table, since the system's may be wrong for scripts.
_TYPES = mimetypes.MimeTypes().types_map[True] | {".js": "text/javascript", ".woff2": "font/woff2"}
_ALREADY_PACKED = ("image/png", "font/woff2")


def takes_gzip(request: Request) -> bool:
    return "gzip" in request.headers.get("accept-encoding", "")


def _response(content: bytes, media_type: str, status: int = 200, *, packed: bool) -> Response:
    headers = {"Vary": "Accept-Encoding"} | ({"Content-Encoding": "gzip"} if packed else {})
    return Response(content, status, headers, media_type)


def text_response(request: Request, content: bytes, media_type: str, status: int = 200) -> Response:
    """For content that is made anew for each request."""
    packed = takes_gzip(request)
    return _response(gzip.compress(content, 4) if packed else content, media_type, status, packed=packed)


def packed_response(request: Request, gzipped: bytes, media_type: str) -> Response:
    packed = takes_gzip(request)
    return _response(gzipped if packed else gzip.decompress(gzipped), media_type, packed=packed)


class Body:
    """Content that is served again and again, and compressed when that is first wanted."""

    def __init__(self, content: bytes, media_type: str) -> None:
        self._content, self._media_type = content, media_type

    @cached_property
    def _packed(self) -> bytes:
        return gzip.compress(self._content)

    def response(self, status: int = 200, *, gzipped: bool) -> Response:
        packed = gzipped and self._media_type not in _ALREADY_PACKED
        return _response(self._packed if packed else self._content, self._media_type, status, packed=packed)


def _served_files() -> Iterator[tuple[str, bytes]]:
    """The bundle and the files that need no building, but not the sources."""
    for pattern in ("built/**/*.*", "art/*.*", "fonts/*.*", "*.*"):
        for path in sorted(_FOLDER.glob(pattern)):
            yield path.relative_to(_FOLDER).as_posix(), path.read_bytes()


def _strings(language: Path, pages: dict[str, Any]) -> dict[str, dict[str, Any]]:
    """A language's strings: all of them, and for each page those of its first screen."""
    files = {path.name: json.loads(path.read_bytes()) for path in sorted(language.glob("*.json"))}
    parts = {"all": {key: text for strings in files.values() for key, text in strings.items()}}
    for name, page in pages.items():
        keys = [key for file in page["strings"]["files"] for key in files.get(file, ())]
        parts[name] = {key: parts["all"].get(key) for key in keys + page["strings"]["keys"]}
    return parts


class Assets:
    """Read once, so that a running server can't mix two versions either."""

    def __init__(self) -> None:
        self.files = dict(_served_files())
        self._pages = json.loads(self.files["built/pages.json"])
        self.strings: dict[str, dict[str, Any]] = {}
        for language in sorted(path.parent for path in _FOLDER.glob("locales/*/core.json")):
            parts = _strings(language, self._pages)
            self.strings[language.name] = parts["all"]
            for part, strings in parts.items():
                text = json.dumps(strings, ensure_ascii=False, separators=(",", ":"))
                self.files[f"strings/{language.name}/{part}.json"] = text.encode()
        digest = sha256()
        for name, content in self.files.items():
            digest.update(name.encode() + sha256(content).digest())
        self.version = digest.hexdigest()[:10]
        self.prefix = f"static/{self.version}"
        self.bodies = {
            name: Body(content, _TYPES.get(posixpath.splitext(name)[1], "text/plain"))
            for name, content in self.files.items()
        }

    def language_for(self, request: Request) -> str:
        """The language that the page will choose, unless its player has picked another."""
        for tag in request.headers.get("accept-language", "").split(","):
            code = tag.partition(";")[0].strip()
            for candidate in (code, code.partition("-")[0]):
                if candidate in self.strings:
                    return candidate
        return "en"

    def scripts_of(self, page: str) -> list[str]:
        """What a page needs besides `main.js`, so that it can ask for all at once."""
        return [f"built/js/{name}" for name in self._pages[page]["scripts"]]

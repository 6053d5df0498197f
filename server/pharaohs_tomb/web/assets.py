"""The client's files, under an address that changes whenever any of them does."""

import gzip
import json
import mimetypes
import os
import posixpath
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import Any

from starlette.requests import Request
from starlette.responses import Response

from ..common.words import STATIC, Words, languages, words_for

# Python's own table, since the system's may be wrong for scripts.
_TYPES = mimetypes.MimeTypes().types_map[True] | {".js": "text/javascript", ".woff2": "font/woff2"}
_ALREADY_PACKED = ("image/png", "font/woff2")


def takes_gzip(request: Request) -> bool:
    return "gzip" in request.headers.get("accept-encoding", "")


def _response(content: bytes, media_type: str, status: int = 200, *, packed: bool) -> Response:
    headers = {"Vary": "Accept-Encoding"} | ({"Content-Encoding": "gzip"} if packed else {})
    return Response(content, status, headers, media_type)


def text_response(request: Request, content: bytes, media_type: str, status: int = 200) -> Response:
    """A response for content that is made for each request, gzipped if the client takes that."""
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


def _served_files(built: Path) -> Iterator[tuple[str, bytes]]:
    """The bundle and the files that need no building, but not the sources."""
    for path in sorted(built.glob("**/*.*")):
        yield f"built/{path.relative_to(built).as_posix()}", path.read_bytes()
    for pattern in ("art/**/*.*", "fonts/*.*", "*.*"):
        for path in sorted(STATIC.glob(pattern)):
            yield path.relative_to(STATIC).as_posix(), path.read_bytes()


def _strings(words: Words, pages: dict[str, Any]) -> dict[str, dict[str, Any]]:
    """A language's strings: all of them, and for each page those of its first screen."""
    parts = {name: {key: words.strings[key] for key in page["strings"]} for name, page in pages.items()}
    return {"all": dict(words.strings), **parts}


class Assets:
    """The client's files, read once so that a running server never mixes two versions."""

    def __init__(self, built: Path = STATIC / "built") -> None:
        self.files = dict(_served_files(built))
        self._pages = json.loads(self.files["built/pages.json"])
        for code, words in languages().by_code.items():
            for part, strings in _strings(words, self._pages).items():
                text = json.dumps(strings, ensure_ascii=False, separators=(",", ":"))
                self.files[f"strings/{code}/{part}.json"] = text.encode()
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
        """The language that the page will choose: the one picked in its settings, or else the browser's."""
        picked = request.cookies.get("pharaohs-tomb-language", "")
        return words_for(picked, *request.headers.get("accept-language", "").split(",")).language

    def main_script_of(self, page: str) -> str:
        return f"built/js/{self._pages[page]['main']}"

    def scripts_of(self, page: str) -> list[str]:
        """What a page needs besides its main script, so that it can ask for all at once."""
        return [f"built/js/{name}" for name in self._pages[page]["scripts"]]


class AssetSource:
    """Gives the release's files or, under `scripts/dev`, those of the latest build."""

    def __init__(self) -> None:
        folder = os.environ.get("TOMB_DEV_BUILD")
        self._dev_build, self._built_at = Path(folder) if folder else None, 0
        self._assets = Assets()

    def current(self) -> Assets:
        if self._dev_build:
            # The mark is missing while a build is being written.
            with suppress(FileNotFoundError):
                if (built_at := (self._dev_build / "finished").stat().st_mtime_ns) != self._built_at:
                    languages.cache_clear()
                    self._assets, self._built_at = Assets(self._dev_build), built_at
        return self._assets

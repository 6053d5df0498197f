"""Checks that a running site, however it was installed or is reached, is the whole game."""

import re
from urllib.parse import urljoin

from .checkout import ROOT


def assert_serves_the_whole_game(client):
    page = client.get("")
    assert page.status_code == 200
    base = urljoin(str(page.url), re.search(r'<base href="([^"]*)"', page.text)[1])
    assets = urljoin(base, re.search(r'src="([^"]*/)js/main\.js"', page.text)[1])
    assert assets.startswith(str(client.base_url))

    files = [file for file in (ROOT / "static").glob("*/**/*.*") if file.suffix != ".ts"]
    assert len(files) > 50
    for file in files:
        answer = client.get(assets + file.relative_to(ROOT / "static").as_posix())
        assert (answer.status_code, answer.content) == (200, file.read_bytes()), file

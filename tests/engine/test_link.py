import pytest

from pharaohs_tomb.bot import BotError
from pharaohs_tomb.bot.link import read_link


@pytest.mark.parametrize(
    ("text", "addresses", "race", "game"),
    [
        ("http://localhost:8000", ["http://localhost:8000"], None, None),
        ("  https://example.org/tomb//\n", ["https://example.org/tomb"], None, None),
        ("https://example.org/tomb/scores", ["https://example.org/tomb"], None, None),
        ("<https://example.org/a/b/r/abc123/?x=1#y>", ["https://example.org/a/b"], "abc123", None),
        ("https://example.org/g/abc123/replay", ["https://example.org"], None, "abc123"),
        ("HTTP://BOX/TOMB/R/ABC", ["http://box/TOMB", "http://box/tomb"], "ABC", None),
        ("localhost:8000/g/abc", ["http://localhost:8000", "https://localhost:8000"], None, "abc"),
        ("192.168.1.5", ["http://192.168.1.5", "https://192.168.1.5"], None, None),
        ("[::1]:8000/", ["http://[::1]:8000", "https://[::1]:8000"], None, None),
        ("example.org/r/abc", ["https://example.org", "http://example.org"], "abc", None),
        ("example.org:443", ["https://example.org", "http://example.org:443"], None, None),
        ("https://example.org/my%20tomb/", ["https://example.org/my%20tomb"], None, None),
    ],
)
def test_spellings(text, addresses, race, game):
    assert read_link(text) == (addresses, race, game)


@pytest.mark.parametrize(
    "text",
    ["", " ", "http://", "ftp://box", "box:port", "box:99999", "two words", "\ud800", "a\nb"],
)
def test_what_is_no_address(text):
    with pytest.raises(BotError, match="is not a web address") as error:
        read_link(text)
    assert "\n" not in str(error.value)

"""The folders in static/locales. A translation may be missing, but one that is there must be sound."""

import json
import re

import pytest
from babel import Locale
from playwright.sync_api import expect

from pharaohs_tomb.common.names import clean_name
from pharaohs_tomb.common.words import STATIC, languages
from pharaohs_tomb.core.previews.drawing import legible
from tests.browser.support.chromium import ROOT
from tests.browser.support.game_page import GamePage, strings

LANGUAGES = sorted(folder.name for folder in (STATIC / "locales").iterdir())
WESTERN = "¡¿ªº«»„“”’ÀÁÂÃÄÆÇÈÉÊËÍÎÏÑÓÔÕÖÙÚÛÜŒŸßàáâãäæçèéêëíîïñóôõöùúûüœÿ"


def forms(entry):
    return list(entry.values()) if isinstance(entry, dict) else [entry]


def placeholders(*texts):
    return {name for text in texts for name in re.findall(r"{(\w+)}", text)}


def translated(language):
    files = (STATIC / "locales" / language).glob("*.json")
    return [pair for file in files for pair in json.loads(file.read_bytes()).items()]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_translation_keeps_its_placeholders_and_has_every_plural_form(language):
    english, own = strings("en"), translated(language)
    rule = Locale.parse(language, sep="-").plural_form
    # French, Spanish and Portuguese have a form for whole millions, for which "other" will do.
    needed = {"other", *map(rule, range(200))}
    assert len(dict(own)) == len(own), "a key is in two files"
    assert "language" in dict(own)
    for key, entry in own:
        assert key in english, f"{key} is not an English string"
        wanted = placeholders(*forms(english[key]))
        for form in forms(entry):
            assert form.strip(), key
            assert placeholders(form) <= wanted, key
        # A language may spell the count out, or give a score as the count, with its noun.
        assert placeholders(*forms(entry)) >= wanted - {"count", "score"}, key
        if isinstance(entry, dict):
            assert needed <= set(entry) <= {"other", *rule.tags}, key
            assert "count" in wanted or isinstance(english[key], dict), f"{key} is given no count"


@pytest.mark.parametrize("language", LANGUAGES)
def test_made_up_names_are_valid_and_a_preview_can_draw_them(language):
    names = languages().by_code[language].made_up_names
    assert len(set(names)) == len(names) >= 400
    assert all(clean_name(name) == legible(name) == name for name in names)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_values_meet_at_a_comma_and_read_as_one_number(language):
    for key, entry in translated(language):
        assert not any(re.search(r"[}\d], ?[{\d]", form) for form in forms(entry)), key


def test_every_string_that_the_code_names_exists():
    known = set(strings("en"))
    for file in (ROOT / "static" / "js").rglob("*.js"):
        assert set(re.findall(r'\bt\("([^"]+)"', file.read_text(encoding="utf-8"))) <= known, file


def test_russian_comes_from_the_browser_with_the_manuals_terms_and_can_be_switched(visit):
    visitor = visit(locale="ru-RU")
    game = GamePage.open(visitor)
    expect(game.page).to_have_title("Гробница фараона")
    assert re.search("[а-я]", visitor.api("GET", "me")["name"])
    slots = game.page.get_by_role("group", name="Карман").get_by_role("button")
    for index, term in enumerate(["Свободный иероглиф", "Универсальный ключ", "Искривитель пространства"]):
        expect(slots.nth(index)).to_have_accessible_name(re.compile(f"^{term}:"))

    game.choose("Настройки", menu="Меню")
    game.button("Русский").press("ArrowLeft")
    expect(game.button("Русский")).to_have_attribute("aria-pressed", "true")
    assert (
        game.page.evaluate("JSON.parse(localStorage['pharaohs-tomb-preferences'] ?? '{}').language") is None
    )
    game.button("English").click()
    expect(game.button("Menu")).to_be_visible()
    expect(game.page.locator("html")).to_have_attribute("lang", "en")


def test_an_unknown_language_gets_english_and_the_display_font_has_western_letters(visit):
    game = GamePage.open(visit(locale="ja-JP"))
    expect(game.button("Menu")).to_be_visible()
    # A letter that the font lacks takes its width from the font named after it.
    missing = game.page.evaluate(
        """async (letters) => {
          await document.fonts.load("700 100px Philosopher", letters);
          const pen = document.createElement("canvas").getContext("2d");
          const width = (letter, other) => {
            pen.font = `700 100px Philosopher, ${other}`;
            return pen.measureText(letter).width;
          };
          const lacks = (letter) => width(letter, "serif") !== width(letter, "monospace");
          return [...letters].filter(lacks).join("");
        }""",
        WESTERN + "ł",
    )
    assert missing == "ł"
    assert legible(WESTERN) == WESTERN

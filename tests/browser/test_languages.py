import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.chromium import ROOT
from tests.browser.support.game_page import GamePage, strings

LOCALES = ROOT / "static" / "locales"
LANGUAGES = sorted(folder.name for folder in LOCALES.iterdir())


def forms(entry):
    return list(entry.values()) if isinstance(entry, dict) else [entry]


def placeholders(entry):
    return {name for form in forms(entry) for name in re.findall(r"{(\w+)}", form)}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_every_string_and_every_plural_form(visit, language):
    english, words = strings("en"), strings(language)
    needed = visit().page.evaluate(
        "(code) => new Intl.PluralRules(code).resolvedOptions().pluralCategories", language
    )
    assert words.keys() == english.keys()
    files = (LOCALES / language).glob("*.json")
    assert sum(len(json.loads(file.read_bytes())) for file in files) == len(words), "a key is in two files"
    for key, entry in words.items():
        assert all(forms(entry)), key
        assert placeholders(entry) <= placeholders(english[key]), key
        assert isinstance(entry, str) or set(entry) == set(needed), key


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_values_meet_at_a_comma_and_read_as_one_number(language):
    for key, entry in strings(language).items():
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


def test_an_unknown_language_gets_english(visit):
    expect(GamePage.open(visit(locale="ja-JP")).button("Menu")).to_be_visible()

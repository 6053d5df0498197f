"""The sweep can fail: each kind of fault is put on a sound page, and must be named."""

from tests.browser.fitting.shapes import Shape
from tests.browser.support.game_page import GamePage

PHONE = Shape(390, 844)
SPOIL = """(css) => {
  window.spoiling ??= new CSSStyleSheet();
  spoiling.replaceSync(css.replaceAll(";", " !important;"));
  if (!document.adoptedStyleSheets.includes(spoiling)) document.adoptedStyleSheets.push(spoiling);
}"""
FAULTS = {
    ".pocket { translate: 0 100vh; }": "off the screen: .slot",
    ".frieze { width: 60px; }": 'cut by .frieze: .carved "The Antechamber"',
    ".panels { overflow: hidden; height: 40px; }": "cut by .panels: .button",
    ".panels { height: 40px; }": "needs scrolling: .button",
    ".panels .card { width: 200vw; }": "cut by .panels: .tablet.card",
    ".score { width: 20px; min-width: 0; padding: 0; }": "spills out of .score: .score-label",
    ".score { position: fixed; inset: 50% auto auto 50%; }": "overlap: div and .score-value",
    ".panels .muted { width: 20px; }": "broken word: .muted",
    "bdi { overflow: visible; }": "marks tower over the page: bdi",
    ".tools > * { width: 16px; }": "too small to press: .icon-button",
    ".score-label { font-size: 11.5px; }": "too small to read: .score-label",
    ".door { --side: 88px; }": "board too small",
    ".game { display: none; }": "nothing is on show",
}


def test_each_kind_of_fault_is_found(start_tour):
    tour = start_tour()
    game = tour.sign_up(tour.visitor.api("GET", "me")["name"]).new_game()
    GamePage.open(tour.visitor, f"g/{game['id']}").page.locator(".watching").wait_for()
    assert tour.faults_in(PHONE, ".button") == []
    for css, fault in FAULTS.items():
        tour.page.evaluate(SPOIL, css)
        found = tour.faults_in(PHONE, ".button")
        assert any(each.startswith(fault) for each in found), (css, found)
    tour.page.evaluate(SPOIL, ".panels { height: 40px; }")
    assert tour.faults_in(PHONE) == ["needs scrolling: .button.primary"]


def test_a_sweep_names_the_shapes_that_show_a_fault_and_lets_the_page_go_on(start_tour):
    tour = start_tour()
    game = GamePage.open(tour.visitor)
    # Only a font of 32 px makes 1024 px as narrow as that.
    tour.page.evaluate(SPOIL, "@media (width: 1024px) and (max-width: 32em) { .slot { width: 9px; } }")
    tour.check("spoilt", ".slot")
    assert "spoilt: too small to press: .slot  [1024x768-font32]" in tour.report().splitlines()
    game.play()

import pytest
from playwright.sync_api import expect

from tests.browser.support.game_page import GamePage
from tests.browser.support.positions import TWO_SWAPS, TWO_WAVES, late_in_a_chamber, practice
from tests.browser.support.visitor import PHONE
from tests.support.waiting import wait_until

FIVE_IN_A_ROW = {**TWO_SWAPS, 3: "01236501", 4: "23661663"}
LISTEN = """
navigator.audioSession = { type: "auto" };
window.heard = { devices: 0, voices: 0, notes: [], pulses: [] };
window.GainNode = class extends GainNode {
  connect(next) {
    if (next instanceof AudioDestinationNode) heard.volume = this.gain;
    return super.connect(next);
  }
};
navigator.vibrate = (pulses) => heard.pulses.push(pulses);
window.AudioContext = class extends AudioContext {
  constructor() { super(); heard.devices++; }
  createBuffer(...options) { heard.voices++; return super.createBuffer(...options); }
};
window.OscillatorNode = class extends OscillatorNode {
  constructor(context, options) {
    super(context, options);
    if (options.type === "triangle") heard.notes.push(options.frequency);
  }
};
"""


def listening(visit, fields=None, **options):
    visitor = visit(**options)
    visitor.context.add_init_script(LISTEN)
    return GamePage.start(visitor, **fields or practice(TWO_WAVES))


def test_sound_starts_after_a_gesture_mixes_with_music_and_rises_with_each_wave(visit):
    game = listening(visit)
    assert game.page.evaluate("heard.devices") == 0
    game.page.locator(".frieze").click()
    wait_until(lambda: game.page.evaluate("heard.voices"))
    assert game.page.evaluate("navigator.audioSession.type") == "ambient"

    game.act({"type": "swap", "a": 36, "b": 37})
    first_wave, second_wave = game.page.evaluate("[heard.notes.slice(0, 3), heard.notes.slice(3, 6)]")
    assert all(low < high for low, high in zip(first_wave, second_wave, strict=True))
    assert first_wave


def test_mute_is_remembered_and_opens_no_audio_device(visit):
    game = listening(visit)
    game.button("Sound").click()
    game.page.reload()
    expect(game.button("Sound")).to_have_attribute("aria-pressed", "false")
    game.act({"type": "swap", "a": 36, "b": 37})
    assert game.page.evaluate("heard.devices") == 0


def notes_of(game, intent):
    game.page.locator(".frieze").click()
    wait_until(lambda: game.page.evaluate("heard.voices"))
    game.act(intent)
    return game.page.evaluate("heard.notes")


def test_a_bigger_combination_has_more_notes(visit):
    three = notes_of(listening(visit, practice(TWO_SWAPS)), {"type": "swap", "a": 36, "b": 37})
    # With both bonuses held already, no award sounds.
    position = practice(FIVE_IN_A_ROW, pocket={"free": 0, "key": True})
    assert len(notes_of(listening(visit, position), {"type": "swap", "a": 28, "b": 36})) > len(three)


@pytest.mark.parametrize(("cleared", "rises"), [(0, False), (99, True)])
def test_a_game_ends_on_a_rising_phrase_only_if_its_door_opened(visit, server, cleared, rises):
    visitor = visit()
    visitor.context.add_init_script(LISTEN)
    game = GamePage.open(visitor, late_in_a_chamber(server, visitor, cleared, moves=1))
    notes_of(game, {"type": "swap", "a": 36, "b": 37})
    game.page.locator(".ending").wait_for()
    last = game.page.evaluate("heard.notes.slice(-5)")
    assert last == sorted(last, reverse=not rises)


@pytest.mark.thorough
def test_a_record_ends_on_a_rising_phrase(visit):
    visitor = visit()
    visitor.context.add_init_script(LISTEN)
    best = 0
    for is_record in (False, True):  # a first game beats nothing
        game = GamePage.start(visitor)
        while game.on_server()["state"]["score"] <= best:
            game.play()
        wait_until(lambda: visitor.page.evaluate("heard.voices"))
        best = game.on_server()["state"]["score"]
        visitor.api("POST", f"games/{game.id}/end")
        game.page.locator(".ending").wait_for()
        last = game.page.evaluate("heard.notes.slice(-5)")
        assert last == sorted(last, reverse=not is_record)


@pytest.mark.parametrize("vibrates", [True, False])
def test_the_settings_set_the_volume_and_whether_a_big_move_is_felt(visit, vibrates):
    game = listening(visit, practice(FIVE_IN_A_ROW), **PHONE)
    game.choose("Settings")
    game.page.get_by_role("slider", name="Volume").fill("20")
    game.page.get_by_role("switch", name="Vibration").set_checked(vibrates)
    game.page.reload()
    notes_of(GamePage(game.visitor), {"type": "swap", "a": 28, "b": 36})
    assert game.page.evaluate("heard.volume.value") == pytest.approx(0.2**2)
    assert bool(game.page.evaluate("heard.pulses")) == vibrates


def test_a_device_with_no_motor_is_offered_no_vibration(visit):
    game = listening(visit)
    game.choose("Settings")
    expect(game.page.get_by_role("slider", name="Volume")).to_be_visible()
    expect(game.page.get_by_role("switch", name="Vibration")).to_have_count(0)

"""Every screen, in every language and shape of window. Each file in `screens/` shows some of them."""

import importlib
from pathlib import Path

import pytest

from tests.browser.support.chromium import ROOT

SCREENS = sorted(file.stem for file in (Path(__file__).parent / "screens").glob("*.py"))
LANGUAGES = sorted(folder.name for folder in (ROOT / "static" / "locales").iterdir())


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("screens", SCREENS)
def test_nothing_is_cut_covered_or_broken(start_tour, screens, language):
    tour = start_tour(language)
    importlib.import_module(f"tests.browser.fitting.screens.{screens}").show(tour)
    if faults := tour.report():
        pytest.fail(faults, pytrace=False)

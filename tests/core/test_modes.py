"""The lists of modes, their bodies and the rulesets, against what the source defines."""

import importlib
import inspect
import pkgutil
from typing import get_args

import pytest
from pydantic import ValidationError

from pharaohs_tomb.core import mode as modes
from pharaohs_tomb.core.games.lifecycle import NewGame
from pharaohs_tomb.core.mode import Mode
from pharaohs_tomb.core.values import cause_of
from pharaohs_tomb.rules import rulesets
from pharaohs_tomb.rules.game import Ruleset


def defined_in(package, base):
    modules = [
        importlib.import_module(f"{package.__name__}.{m.name}")
        for m in pkgutil.iter_modules(package.__path__)
    ]
    classes = {member for module in modules for _, member in inspect.getmembers(module, inspect.isclass)}
    return {member for member in classes if issubclass(member, base) and member is not base}


def test_every_mode_and_ruleset_is_listed_under_a_name_of_its_own():
    assert {type(mode) for mode in modes.MODES.values()} == set(Mode.__subclasses__())
    assert set(rulesets.RULESETS.values()) == defined_in(rulesets, Ruleset)


def test_every_mode_but_a_race_has_a_body():
    names = {
        get_args(mode.request.model_fields["mode"].annotation)[0]
        for mode in modes.MODES.values()
        if mode.request
    }
    assert names == modes.MODES.keys() - {"race"}


def test_a_null_and_an_unknown_field_count_as_left_out():
    body = NewGame.model_validate(
        {"mode": " Daily", "date": "2027-03-01", "series": None, "seed": None, "x": 1}
    )
    assert (body.root.mode, body.root.series) == ("daily", None)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"mode": "chess"}, "mode: it must be one of archive, "),
        ({"mode": "classic", "series": "short"}, "series: only the archive or daily mode takes it"),
        ({"mode": "daily"}, "date: the daily mode needs it"),
        ({"mode": "practice", "position": {"level": 0}}, "position.level: Input should be greater"),
        ({"mode": "duel", "bot": "easy", "rival": "x"}, "give bot or rival, not both"),
    ],
)
def test_a_bad_body_is_refused_with_its_cause(body, cause):
    with pytest.raises(ValidationError) as refused:
        NewGame.model_validate(body)
    assert cause_of(refused.value.errors()).startswith(cause)

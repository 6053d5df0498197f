"""The rulesets, by the name that a tomb stores."""

from ..game import Ruleset
from .chamber import Chamber
from .classic import Classic
from .counted import Counted
from .duel import Duel
from .puzzle import PuzzleRules
from .relaxed import Relaxed

RULESETS: dict[str, type[Ruleset]] = {
    ruleset.name: ruleset for ruleset in (Classic, Relaxed, Counted, Chamber, Duel, PuzzleRules)
}

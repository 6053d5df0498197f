"""The project's own files, as the hosting tests use them."""

import re
import subprocess
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[3]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))


def run(*command, **options):
    """Runs a command that must succeed, and returns what it printed."""
    result = subprocess.run(command, capture_output=True, text=True, **options)
    assert result.returncode == 0, f"{command}\n{result.stdout}\n{result.stderr}"
    return result.stdout


def snippet(page, language):
    """The only code block in that language on a page of the docs."""
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    (block,) = re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)
    return block


def replaced(text, replacements):
    """Adapts a configuration to this machine. Each thing to replace must be there."""
    for old, new in replacements.items():
        assert old in text
        text = text.replace(old, str(new))
    return text

import re

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.hosting.support.checkout import PROJECT, ROOT


def lock(name):
    return (ROOT / "requirements" / f"{name}.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("name", "wanted"),
    [
        ("runtime", PROJECT["project"]["dependencies"]),
        ("runtime", PROJECT["project"]["optional-dependencies"]["postgres"]),
        ("build", PROJECT["build-system"]["requires"]),
    ],
)
def test_the_locks_satisfy_the_project(name, wanted):
    pins = dict(re.findall(r"^([\w-]+)==(\S+)", lock(name), re.MULTILINE))
    for requirement in map(Requirement, wanted):
        pin = pins.get(canonicalize_name(requirement.name))
        assert pin and pin in requirement.specifier, f"{requirement}: run scripts/lock"


def test_no_lock_says_where_to_download():
    assert [name for name in ("runtime", "build", "dev") if "://" in lock(name)] == []
    assert '"resolved"' not in (ROOT / "package-lock.json").read_text(encoding="utf-8")

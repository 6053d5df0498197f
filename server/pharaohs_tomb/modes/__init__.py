"""The modes. Each file here that defines a Mode adds one, with no list to keep."""

import importlib
import pkgutil

from .mode import Mode

for _module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_module.name}")

MODES: dict[str, Mode] = {kind.name: kind() for kind in sorted(Mode.__subclasses__(), key=lambda k: k.name)}

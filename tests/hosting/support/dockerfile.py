"""Carries out a Dockerfile with no Docker engine.

A folder stands for the image's root, and the paths that the Dockerfile owns are moved into it. The base
image is stood in for by a Python of this machine. An instruction not known here fails the test.
"""

import json
import os
import re
import shutil
import string
import subprocess
import sys
from pathlib import Path

from .checkout import ROOT, run

OWN_PATHS = re.compile(r"(?<![\w/.])/(?=(opt|src|data|dev/shm)\b)")


class Image:
    def __init__(self, folder):
        self.folder, self.root = folder, folder / "root"
        self.context = _build_context(folder / "context")
        self.stage, self.volume = None, self.root / "data"
        text = (ROOT / "Dockerfile").read_text(encoding="utf-8").replace("\\\n", " ")
        for instruction, argument in re.findall(r"^(\w+) +(.*)", text, re.MULTILINE):
            getattr(self, f"_{instruction.lower()}")(OWN_PATHS.sub(f"{self.root}/", argument))

    def spawn(self, command, env, **options):
        """Starts a command as a container would: the image's user, folder and variables, and no others."""
        return subprocess.Popen(
            command, cwd=self.workdir, env={"HOME": "/", **self.env, **env}, **_as_user(self.user), **options
        )

    def make_read_only(self):
        """But for what an engine mounts."""
        (shared_memory := self.root / "dev/shm").mkdir(parents=True)
        for path in [self.root, *self.root.rglob("*")]:
            if not path.is_symlink() and not path.is_relative_to(self.volume):
                path.chmod(path.stat().st_mode & ~0o222)
        shared_memory.chmod(0o1777)

    def _from(self, argument):
        version, stage = re.fullmatch(r"python:([\d.]+)-slim(?: AS (\w+))?", argument).groups()
        if self.stage:
            self.root.rename(self.folder / self.stage)
        self.stage, self.workdir = stage, self.root
        base = self.root / "usr/local/bin"
        base.mkdir(parents=True)
        (base / "python").symlink_to(_python_for_anyone(version))
        self.env = {"PATH": f"{base}:{os.defpath}"}

    def _workdir(self, argument):
        self.workdir = Path(argument)
        self.workdir.mkdir(exist_ok=True)

    def _copy(self, argument):
        *sources, target = argument.split()
        origin = self.context
        if sources[0].startswith("--from="):
            origin = self.folder / sources.pop(0).removeprefix("--from=")
            sources = [Path(source).relative_to(self.root) for source in sources]
        for source in sources:
            if (origin / source).is_dir():
                shutil.copytree(origin / source, self.workdir / target, symlinks=True, dirs_exist_ok=True)
            else:
                assert target.endswith("/")
                (self.workdir / target).mkdir(exist_ok=True)
                shutil.copy(origin / source, self.workdir / target)

    def _run(self, argument):
        if os.geteuid() != 0:
            # Only root can give a file away, and the server will be run by this same user.
            argument = re.sub(r" -[og] \d+", "", argument)
        # This machine's variables tell pip how to reach its index.
        run("sh", "-c", argument, cwd=self.workdir, env={**os.environ, **self.env}, umask=0o022)

    def _env(self, argument):
        for name, value in (pair.split("=", 1) for pair in argument.split()):
            self.env[name] = string.Template(value).substitute(self.env)

    def _user(self, argument):
        self.user = int(argument.partition(":")[0])

    def _expose(self, argument):
        self.port = argument

    def _healthcheck(self, argument):
        self.healthcheck = json.loads(argument.partition(" CMD ")[2])

    def _entrypoint(self, argument):
        self.entrypoint = json.loads(argument)


def _build_context(folder):
    """What .dockerignore lets through. It bars everything, then lets some names back in."""
    _comment, first, *allowed, last = (ROOT / ".dockerignore").read_text(encoding="utf-8").splitlines()
    assert first == "*"
    folder.mkdir()
    for name in (line.removeprefix("!") for line in allowed):
        if (ROOT / name).is_dir():
            shutil.copytree(
                ROOT / name, folder / name, ignore=shutil.ignore_patterns(last.removeprefix("**/"))
            )
        else:
            shutil.copy(ROOT / name, folder)
    return folder


def _as_user(user):
    return {"user": user, "group": user, "extra_groups": []} if os.geteuid() == 0 else {}


def _python_for_anyone(version):
    """The base image's version if it is here. A Python in root's home would be closed to the image's user."""
    probe = "import ensurepip, sys; assert sys.version_info >= (3, 11)"
    candidates = [shutil.which(f"python{version}"), sys.executable, shutil.which("python3", path=os.defpath)]
    for python in (Path(found).resolve() for found in candidates if found):
        tried = subprocess.run(["env", python, "-c", probe], capture_output=True, cwd="/", **_as_user(65534))
        if tried.returncode == 0:
            return python
    raise AssertionError("no Python 3.11 with venv here can be run by a user other than root")

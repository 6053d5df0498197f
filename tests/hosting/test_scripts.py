"""The scripts, on a machine that is not ready for them."""

import shutil
import subprocess
import sys

from tests.hosting.support.checkout import ROOT

ON_AN_OLD_PYTHON = """import runpy, sys
sys.version_info = (3, 9)
runpy.run_path("test", run_name="__main__")"""


def test_too_old_a_python_is_found_out_before_any_installer_starts(tmp_path):
    scripts = shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    (installer := tmp_path / "micromamba").write_text("#!/bin/sh\n: > started\n")
    installer.chmod(0o755)

    result = subprocess.run(
        [sys.executable, "-c", ON_AN_OLD_PYTHON],
        cwd=scripts,
        env={"PATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )

    assert result.returncode == 1
    assert "needs Python 3.11 or later" in result.stderr
    assert not (tmp_path / "started").exists()

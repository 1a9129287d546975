"""Where the checks find the source and the tools. CTest names the tools; the defaults suit a run by hand."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CXX = os.environ.get("CXX", "c++")
FLATC = os.environ.get("FLATC", "flatc")
FROGSTEP = os.environ.get("FROGSTEP", str(ROOT / "build/bin/frogstep"))


def run(*command: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, capture_output=True, text=True, check=False)


def output_of(*command: str | Path) -> str:
    """What a command that must succeed prints."""
    done = run(*command)
    if done.returncode != 0:
        raise AssertionError(f"{command[0]} exited with {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout


def sources_in(folder: Path) -> list[Path]:
    return sorted(folder.rglob("*.[ch]pp"))


def write_unit(path: Path, sources: list[Path]) -> Path:
    """Writes one translation unit that includes all the sources."""
    path.write_text("".join(f'#include "{source}"\n' for source in sources))
    return path


class ScratchTest(unittest.TestCase):
    """Gives each test an empty folder."""

    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.scratch = Path(folder.name)

    def write(self, name: str, text: str) -> Path:
        path = self.scratch / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

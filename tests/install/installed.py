"""Installs the build that CTest names."""

import os
from pathlib import Path

from project import ScratchTest, output_of

BUILD = Path(os.environ["BUILD"])
CMAKE = os.environ["CMAKE"]
VERSION = os.environ["VERSION"]
WITH_CLIENT = os.environ["WITH_CLIENT"] == "1"


class InstalledTest(ScratchTest):
    """Runs each test in its empty folder, far from the source and the build."""

    def setUp(self) -> None:
        super().setUp()
        self.addCleanup(os.chdir, Path.cwd())
        os.chdir(self.scratch)

    def install(self, *components: str) -> Path:
        """The prefix, which has been moved since, as a tarball's is."""
        os.environ.pop("DESTDIR", None)
        # By component, which spares the install_manifest.txt of a real installation.
        for component in components:
            output_of(CMAKE, "--install", BUILD, "--prefix", self.scratch / "first", "--component", component)
        return (self.scratch / "first").rename(self.scratch / "moved prefix")

"""Each Debian package holds its own files, and asks for the libraries that they need."""

import os
import re
import shutil
import unittest

from installed import BUILD, VERSION, WITH_CLIENT, InstalledTest
from project import output_of

# For each package: one of its files, and how the name of one of its dependencies starts.
EXPECTED = {
    "frogstep": ("bin/frogstep", "libsodium"),
    "libfrogstep1": ("libfrogstep.so.1", "libpugixml"),
    "libfrogstep-dev": ("include/frogstep/match.hpp", f"libfrogstep1 (= {VERSION})"),
} | ({"frogstep-sdl": ("bin/frogstep-sdl", "libsdl2")} if WITH_CLIENT else {})


@unittest.skipUnless(shutil.which("dpkg-shlibdeps"), "this is not Debian or Ubuntu")
class Packages(InstalledTest):
    def test_each_has_its_files_and_dependencies_and_only_the_client_needs_sdl(self) -> None:
        output_of(os.environ["CPACK"], "--config", BUILD / "CPackConfig.cmake", "-G", "DEB", "-B", self.scratch)
        packages = {path.name.split("_")[0]: path for path in self.scratch.glob("*.deb")}
        self.assertEqual(packages.keys(), EXPECTED.keys())
        for name, (file, dependency) in EXPECTED.items():
            with self.subTest(name):
                contents = output_of("dpkg-deb", "--contents", packages[name])
                self.assertRegex(contents, rf"\./usr/.*{re.escape(file)}\s")
                self.assertIn(f"./usr/share/doc/{name}/copyright", contents)
                depends = output_of("dpkg-deb", "--field", packages[name], "Depends")
                self.assertIn(dependency, depends)
                self.assertEqual("sdl" in depends, name == "frogstep-sdl")


if __name__ == "__main__":
    unittest.main()

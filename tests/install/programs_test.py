"""The installed programs need nothing from the source or the build."""

import configparser
import json
import subprocess
import unittest
from pathlib import Path

from installed import VERSION, WITH_CLIENT, InstalledTest
from project import ROOT, output_of


class Programs(InstalledTest):
    def test_the_server_hosts_a_match_and_verifies_it(self) -> None:
        frogstep = self.install("server") / "bin/frogstep"
        self.assertEqual(output_of(frogstep, "--version"), f"frogstep {VERSION}\n")
        options = "--bind 127.0.0.1 --port 0 --http-port 0 --countdown-ticks 1 --match-ticks 30".split()
        with subprocess.Popen([frogstep, "serve", *options], stdout=subprocess.PIPE) as server:
            try:
                output_of(frogstep, "bots", f"127.0.0.1:{json.loads(server.stdout.readline())['port']}")
            finally:
                server.terminate()
        self.assertEqual(server.returncode, 0)
        replays = json.loads(output_of(frogstep, "replay", "verify", "replays", "--json"))["replays"]
        self.assertEqual((replays[0]["status"], replays[0]["ticks"]), ("verified", 30))

    def test_the_manual_and_the_licence_come_with_the_server(self) -> None:
        manual = self.install("server") / "share/doc/frogstep"
        for page in [ROOT / "README.md", ROOT / "LICENSE", *ROOT.glob("docs/**/*.*"), *ROOT.glob("schema/*.fbs")]:
            if page.suffix != ".pyc":
                self.assertEqual((manual / page.relative_to(ROOT)).read_bytes(), page.read_bytes())

    @unittest.skipUnless(WITH_CLIENT, "the client is not built")
    def test_the_client_draws_a_replay(self) -> None:
        programs = self.install("server", "client") / "bin"
        output_of(programs / "frogstep", *"sim --arena isles --bots 2 --ticks 60 --record m.frog".split())
        output_of(programs / "frogstep-sdl", "render", "m.frog", "--tick", "60", "--out", "frame.png")
        self.assertEqual(Path("frame.png").read_bytes()[:4], b"\x89PNG")

    @unittest.skipUnless(WITH_CLIENT, "the client is not built")
    def test_the_desktop_entry_is_valid_and_names_what_is_installed(self) -> None:
        prefix = self.install("client")
        path = prefix / "share/applications/frogstep-sdl.desktop"
        self.assertEqual(output_of("desktop-file-validate", path), "")
        file = configparser.ConfigParser(interpolation=None)
        file.read(path)
        entry = file["Desktop Entry"]
        self.assertEqual(output_of(prefix / "bin" / entry["Exec"], "--version"), f"frogstep-sdl {VERSION}\n")
        self.assertTrue((prefix / f"share/icons/hicolor/scalable/apps/{entry['Icon']}.svg").is_file())


if __name__ == "__main__":
    unittest.main()

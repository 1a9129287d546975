"""What hosts stored and scripted against a release still works: its config and key, and every name in `names.txt`.

Names may be added to that list at a release, and never taken away. `released_server_test.py --names` prints today's.
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
import time
import unittest
import urllib.request
from pathlib import Path

from project import FROGSTEP, ROOT, output_of

RELEASED = ROOT / "tests/released/server"
# Its secret is the bytes 0 to 31, and no real server's.
PUBLIC_KEY = "8f40c5adb68f25624ae5b214ea767a6ec94d829d3d7b5e1ad1ba6f3e2138285f"
PROGRAMS = [path for path in (Path(FROGSTEP), Path(FROGSTEP).with_name("frogstep-sdl")) if path.exists()]
NO_PROXY = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def commands_and_flags(program, *words):
    usage = output_of(program, *words, "--help")
    command = " ".join([program.name, *words])
    yield command
    yield from (f"{command} {flag}" for flag in re.findall(r"^  (?:-\w,)?(--[\w-]+)", usage, re.M))
    for word in re.findall(r"^  (\w+)  ", usage.partition("Subcommands:")[2].partition("Examples:")[0], re.M):
        yield from commands_and_flags(program, *words, word)


def key_paths(path, value):
    yield path
    if isinstance(value, dict):
        for key, item in value.items():
            yield from key_paths(f"{path}.{key}", item)
    elif isinstance(value, list):
        for item in value:
            yield from key_paths(f"{path}[]", item)


class Visit:
    """All that one sees of a server that is started from the released files, and on which bots play a match."""

    def __init__(self):
        with tempfile.TemporaryDirectory() as scratch:
            folder = shutil.copytree(RELEASED, Path(scratch, "server"))
            command = [FROGSTEP, "serve", "--config", folder / "server.toml"]
            with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as server:
                try:
                    self.listening = json.loads(server.stdout.readline() or sys.exit(server.stderr.read()))
                    self.look_around(f"127.0.0.1:{self.listening['port']}")
                finally:
                    server.terminate()
                self.log = [json.loads(line) for line in server.stderr]
            (replay,) = (folder / "kept").iterdir()
            self.replay = json.loads(output_of(FROGSTEP, "replay", "info", "--json", replay))

    def look_around(self, address):
        self.ping = json.loads(output_of(FROGSTEP, "ping", address, "--seconds", "60", "--json"))
        self.bots = json.loads(output_of(FROGSTEP, "bots", address, "--password", "lily pad", "--wander", "--json"))
        deadline = time.monotonic() + 60
        while '"results"' not in self.page("/rooms") and time.monotonic() < deadline:
            time.sleep(0.1)
        self.rooms = json.loads(self.page("/rooms"))
        self.metrics = self.page("/metrics")

    def page(self, path):
        with NO_PROXY.open(f"http://127.0.0.1:{self.listening['http_port']}{path}", timeout=60) as response:
            return response.read().decode()

    def names(self):
        bench = json.loads(output_of(FROGSTEP, "bench", "--turns", "1", "--json"))
        outputs = {"listening": self.listening, "log": self.log[0], "ping": self.ping, "bots": self.bots}
        outputs |= {"/rooms": self.rooms, "bench": bench}
        found = {name for program in PROGRAMS for name in commands_and_flags(program)}
        found |= {name for path, value in outputs.items() for name in key_paths(f"json {path}", value)}
        return found | {f"metric {line.split()[0]}" for line in self.metrics.splitlines() if not line.startswith("#")}


class ReleasedServer(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.visit = Visit()

    def test_the_key_file_gives_the_same_invite(self):
        invite = f"frogstep://pond.invalid:9/main?key={PUBLIC_KEY}"
        self.assertEqual([line["message"] for line in self.visit.log], [invite])

    def test_the_config_means_the_same(self):
        (room,) = self.visit.rooms["rooms"]
        self.assertEqual(self.visit.rooms["max_rooms"], 3)
        self.assertEqual((room["arena"], room["mode"], room["pace"]), ("Temple", "sandbox", "strict"))
        self.assertTrue(self.visit.ping["needs_password"])
        self.assertEqual(self.visit.replay["ticks"], 20)
        self.assertIn("air_jumps=2", json.dumps(self.visit.replay))

    def test_no_command_flag_key_or_metric_is_gone(self):
        released = set((RELEASED / "names.txt").read_text().splitlines())
        if len(PROGRAMS) == 1:
            released = {name for name in released if not name.startswith("frogstep-sdl")}
        self.assertEqual(released - self.visit.names(), set())


if __name__ == "__main__":
    if sys.argv[1:] == ["--names"]:
        print(*sorted(Visit().names()), sep="\n")
    else:
        unittest.main()

"""Takes the steps of docs/replays.md for changing a rule, on a copy of the source, and checks what they promise.

The made-up version adds a mode, a tuning key, a field, and a rule that uses both, and changes a default.
"""

import re
import shutil
import unittest
from pathlib import Path

from project import CXX, FLATC, FROGSTEP, ROOT, ScratchTest, output_of, run, write_unit

# In each file: a pattern that occurs once, and what it becomes.
EDITS = [
    ("rules.hpp", r"(enum class RulesVersion[^}]*?)\s*}", r"\1, Next }"),
    ("rules.hpp", r"(latest_rules = RulesVersion::)\w+", r"\1Next"),
    ("rules.hpp", r"(enum class Mode[^}]*?)\s*}", r"\1, Kite }"),
    ("rules.hpp", r"(names_of<Mode>{[^}]*)}", r'\1, "kite"}'),
    ("tuning.hpp", r"(Fixed gravity = )[^;]*", r"\1Fixed::whole(2)"),
    ("tuning.hpp", r"(\n\n  friend constexpr bool operator==\(const Tuning&)", r"\n  int wind_px = 1;\1"),
    ("tuning_keys.cpp", r"(\n};\nstatic_assert)", r'\n    key("wind_px", Next, &Tuning::wind_px, pixels),\1'),
    ("state.hpp", r"(\n\n  friend constexpr bool operator==\(const State&)", r"\n  int blown_px = 0;\1"),
    ("fields.hpp", r"(std::tuple state{.*?)(\n};)", r'\1\n    Field{"blown_px", &State::blown_px, Next},\2'),
    (
        "step.cpp",
        r"(\+\+state\.tick;)",
        r"""\1
  if (setup.rules.version >= RulesVersion::Next) {
    state.blown_px += setup.tuning.wind_px;
    state.players[Seat{}].vx += Fixed::whole(setup.tuning.wind_px);
  }""",
    ),
]

# Verifies replays, or with --upgrade IN OUT records one's inputs again under the latest rules and their mode.
PROGRAM = """
#define main verify_files
#include "%s"
#undef main
int main(int argc, char** argv) {
  using namespace frogstep;
  if (std::string_view{argv[1]} != "--upgrade") return verify_files(argc, argv);
  auto reader = replay::Reader::open_file(argv[2]);
  sim::Setup setup = reader->setup();
  setup.rules = {sim::latest_rules, sim::Mode::Kite};
  return replay::write_file(argv[3], rerun(*reader, setup, reader->info())) ? 0 : 1;
}
"""


class NextRules(ScratchTest):
    def build_next_release(self) -> Path:
        server = shutil.copytree(ROOT / "server", self.scratch / "server")
        for name, pattern, replacement in EDITS:
            path = server / "sim" / name
            text, count = re.subn(pattern, replacement, path.read_text(), flags=re.DOTALL)
            self.assertEqual(count, 1, f"{name} no longer has exactly one place for this edit: {pattern}")
            path.write_text(text)
        output_of(FLATC, "--cpp", "--scoped-enums", "-o", server / "schema", *(ROOT / "schema").glob("*.fbs"))
        patterns = (ROOT / "tests/matrix/sources").read_text().split()
        sources = [source for pattern in patterns for source in sorted(server.glob(pattern))]
        main = self.write("main.cpp", PROGRAM % (ROOT / "tests/matrix/verifier.cpp"))
        unit = write_unit(self.scratch / "unit.cpp", [*sources, main])
        output_of(CXX, "-std=c++20", "-fno-exceptions", f"-I{server}", unit, "-o", self.scratch / "next")
        return self.scratch / "next"

    def test_old_replays_verify_in_the_next_release_and_its_own_are_unsupported_in_this(self) -> None:
        next_release = self.build_next_release()
        today = self.scratch / "today.frog"
        output_of(FROGSTEP, "sim", "--arena", "sandbox", "--bots", "2", "--ticks", "600", "--record", today)
        old = [today, *(ROOT / "replays/released").rglob("*.frog")]
        self.assertEqual(output_of(next_release, *old).count(": verified: "), len(old))

        new = self.scratch / "new.frog"
        output_of(next_release, "--upgrade", today, new)
        last_hashes = re.findall(r"verified: 600 ticks, hash (\w+)", output_of(next_release, today, new))
        self.assertEqual(len(set(last_hashes)), 2)

        refusal = run(FROGSTEP, "replay", "verify", new)
        self.assertEqual(refusal.returncode, 2)
        self.assertIn("unsupported: it needs rules version", refusal.stderr)


if __name__ == "__main__":
    unittest.main()

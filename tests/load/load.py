"""Runs the server against `frogstep bots` over loopback, recording on. Exits 1 if a figure misses its target."""

from __future__ import annotations

import argparse
import sys
import time

from churn import measure_churn
from report import Report
from rig import CPU, MEMORY, Server
from rooms import measure_rooms


def measure_idle(report: Report, seconds: int) -> None:
    print(f"idle, for {seconds} s")
    with Server() as server:
        before = server.sample()
        time.sleep(seconds)
        after = server.sample()
    share = (after - before)[CPU] / (after - before).seconds
    report.check("CPU", f"{share:.3%} of a core", "under 0.1%", share < 0.001)
    report.show("memory", f"{after[MEMORY] / 1e6:.1f} MB")


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev load", description=__doc__)
    parser.add_argument("part", nargs="?", choices=["idle", "rooms", "churn"], help="(default: all three)")
    parser.add_argument("--rooms", type=positive, nargs="+", default=[30, 100, 300], help="(default 30 100 300)")
    parser.add_argument("--seconds", type=positive, default=10, help="for each measurement (default 10)")
    parser.add_argument("--rounds", type=positive, default=5, help="of each number of rooms (default 5)")
    parser.add_argument("--predict", action="store_true", help="rooms of real bots, which need far more CPU")
    parser.add_argument("--minutes", type=positive, default=2, help="of churn (default 2)")
    options = parser.parse_args()
    report = Report()
    if options.part in (None, "idle"):
        measure_idle(report, options.seconds)
    if options.part in (None, "rooms"):
        measure_rooms(report, options.rooms, options.rounds, options.seconds, options.predict)
    if options.part in (None, "churn"):
        measure_churn(report, options.minutes)
    return 1 if report.misses else 0


if __name__ == "__main__":
    sys.exit(main())

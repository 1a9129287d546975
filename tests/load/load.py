"""Runs the server against `frogstep bots` over loopback, recording on. Exits 1 if a figure misses its target."""

from __future__ import annotations

import argparse
import json
import math
import random
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass

from rig import BUILD, CLIENT_CORES, SERVER_CORE, Sample, Server, wait_until

TICKS_PER_SECOND = 60
SHIFTS, ROOMS_PER_SHIFT = 16, 15  # As in server/net/server/timetable.hpp.
CPU = "process_cpu_seconds_total"
MEMORY = "process_resident_memory_bytes"
DESCRIPTORS = "process_open_fds"


@dataclass
class Report:
    misses: int = 0

    def show(self, name: str, figure: str) -> None:
        print(f"  {name:<34}{figure}", flush=True)

    def check(self, name: str, figure: str, target: str, is_met: bool) -> None:
        self.misses += not is_met
        self.show(name, f"{figure:<30}{'met' if is_met else 'MISSED'}: {target}")


def measure_idle(report: Report, seconds: int) -> None:
    print(f"idle, for {seconds} s")
    with Server() as server:
        before = server.sample()
        time.sleep(seconds)
        after = server.sample()
    share = (after - before)[CPU] / (after - before).seconds
    report.check("CPU", f"{share:.3%} of a core", "under 0.1%", share < 0.001)
    report.show("memory", f"{after[MEMORY] / 1e6:.1f} MB")


def run_floor(rooms: int, seconds: int, window: Sample) -> dict[str, float]:
    """The bare loop, with the datagram sizes that the server had in `window`, and one wake-up for each of its shifts."""
    turns = min(math.ceil(rooms / ROOMS_PER_SHIFT), SHIFTS)
    up, down = (
        round(window[f"frogstep_{way}_bytes_total"] / window[f"frogstep_{way}_datagrams_total"])
        for way in ("received", "sent")
    )
    print(f"  (datagrams of {up} bytes up and {down} down)")
    plan = [rooms, seconds, turns, up, down, SERVER_CORE, CLIENT_CORES[0]]
    floor = json.loads(subprocess.check_output([BUILD / "tests" / "load_floor", *map(str, plan)]))
    if floor["opened_per_room_tick"] < 3.8:
        raise SystemExit("load: the floor's loop lost datagrams; is the machine busy?")
    return floor


def check_replays(report: Report, server: Server, expected: float) -> None:
    statuses = server.replay_statuses()
    verified = statuses.count("verified")
    report.check("replays verified", f"{verified} of {expected:.0f}", "all", verified == len(statuses) == expected)


def report_timekeeping(report: Report, rooms: int, window: Sample) -> None:
    ticks = window["frogstep_room_ticks_total"]
    rate = ticks / rooms / window.seconds
    report.check("ticks a second", f"{rate:.1f}", "60", abs(rate - TICKS_PER_SECOND) < 2)
    on_time = window['frogstep_tick_lateness_seconds_bucket{le="0.002"}'] / ticks
    report.check("ticks under 2 ms late", f"{on_time:.2%}", "99%", on_time >= 0.99)
    report.show("players in each tick", f"{window['frogstep_inputs_total'] / ticks:.2f}")
    substituted = window["frogstep_substituted_inputs_total"] / max(1, window["frogstep_inputs_total"])
    report.show("inputs substituted", f"{substituted:.2%}")


def measure_rooms(report: Report, rooms: int, seconds: int, predict: bool, is_largest: bool) -> float:
    """Returns the CPU for a room's tick, in microseconds."""
    print(f"{rooms} four-player rooms on one core, for {seconds} s")
    with Server("--max-rooms", str(rooms)) as server:
        idle = server.sample()
        server.add_bots("--rooms", str(rooms), "--seconds", str(seconds + 120), *([] if predict else ["--wander"]))
        wait_until(lambda: server.rooms_in_play() == rooms, "every room was playing; is a core overloaded?")
        time.sleep(2)
        before = server.sample()
        time.sleep(seconds)
        after = server.sample()
        exit_s = server.stop()
        window = after - before
        report_timekeeping(report, rooms, window)
        check_replays(report, server, after["frogstep_matches_total"])
    report.check("exit on SIGTERM", f"{exit_s:.2f} s", "within 5 s", exit_s < 5)

    cost_us = window[CPU] / window["frogstep_room_ticks_total"] * 1e6
    bare = run_floor(rooms, seconds, window)
    floor = bare["us_per_room_tick"]
    report.show("the floor's own, under 2 ms late", f"{bare['on_time']:.2%}")
    report.show("CPU", f"{window[CPU] / window.seconds:.1%} of a core")
    figure = f"{cost_us:.1f} us / {floor:.1f} us = {cost_us / floor:.2f}"
    report.check("a room's tick / the floor", figure, "at most 1.5", cost_us <= 1.5 * floor)
    if is_largest:  # With few rooms, this would mostly be the program's own pages coming into use.
        room_kb = (after - idle)[MEMORY] / rooms / 1000
        report.check("memory for each room", f"{room_kb:.1f} KB", "at most 64 KB", room_kb <= 64)
    return cost_us


def measure_scaling(report: Report, room_counts: list[int], seconds: int, predict: bool) -> None:
    fewest, most = min(room_counts), max(room_counts)
    cost_us = {rooms: measure_rooms(report, rooms, seconds, predict, rooms == most) for rooms in sorted(room_counts)}
    if most > fewest:
        growth = cost_us[most] / cost_us[fewest]
        print("scaling")
        report.check(f"a room's tick, {most} / {fewest} rooms", f"{growth:.2f}", "linear: at most 1.1", growth <= 1.1)


def come_and_go(server: Server, seconds: float) -> list[Sample]:
    """Each second a party joins some room. Most leave; some are killed, turned away, or have the wrong password."""
    chance = random.Random(1)
    samples: list[Sample] = []
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        room = chance.choice([f"regulars {chance.randrange(4)}", f"passing {len(samples)}"])
        password = "lily" if chance.random() < 0.98 else "lilo"
        count, stay_s = chance.randint(1, 4), chance.randint(1, 8)
        party = ["--room", room, "--password", password, "--count", str(count), "--seconds", str(stay_s)]
        server.add_bots("--wander", *party)
        time.sleep(1)
        if chance.random() < 0.1:
            chance.choice(server.bots).kill()
        server.page("/rooms")
        samples.append(server.sample())
    return samples


def measure_churn(report: Report, minutes: int) -> None:
    print(f"clients coming and going, for {minutes} min")
    options = ["--password", "lily", "--match-ticks", "240", "--linger-ticks", "300"]
    with Server(*options, "--replay-max-mb", "1", "--replay-when-full", "delete-oldest") as server:
        before = server.sample()
        samples = come_and_go(server, minutes * 60)
        wait_until(lambda: server.sample()["frogstep_rooms"] == 0, "every room had closed")
        after = server.sample()
        server.stop()
        matches = after["frogstep_matches_total"]
        report.show("rooms opened, matches played", f"{after['frogstep_rooms_opened_total']:.0f}, {matches:.0f}")
        check_replays(report, server, matches - after["frogstep_replays_deleted_total"])

    quarter = len(samples) // 4
    quarters_mb = [statistics.mean(s[MEMORY] for s in samples[i * quarter :][:quarter]) / 1e6 for i in range(4)]
    figure = ", ".join(f"{megabytes:.2f}" for megabytes in quarters_mb)
    is_flat = quarters_mb[3] <= 1.02 * quarters_mb[2]
    report.check("memory in each quarter, MB", figure, "flat: the last adds at most 2%", is_flat)
    figure = f"{before[DESCRIPTORS]:.0f}, {after[DESCRIPTORS]:.0f}"
    report.check("descriptors before, after", figure, "none leaked", after[DESCRIPTORS] <= before[DESCRIPTORS])


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev load", description=__doc__)
    parser.add_argument("part", nargs="?", choices=["idle", "rooms", "churn"], help="(default: all three)")
    parser.add_argument("--rooms", type=positive, nargs="+", default=[30, 100, 300], help="(default 30 100 300)")
    parser.add_argument("--seconds", type=positive, default=20, help="for each measurement (default 20)")
    parser.add_argument("--predict", action="store_true", help="rooms of real bots, which need far more CPU")
    parser.add_argument("--minutes", type=positive, default=2, help="of churn (default 2)")
    options = parser.parse_args()
    report = Report()
    if options.part in (None, "idle"):
        measure_idle(report, options.seconds)
    if options.part in (None, "rooms"):
        measure_scaling(report, options.rooms, options.seconds, options.predict)
    if options.part in (None, "churn"):
        measure_churn(report, options.minutes)
    return 1 if report.misses else 0


if __name__ == "__main__":
    sys.exit(main())

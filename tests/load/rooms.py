"""What full rooms cost, beside the floor. A machine's speed drifts, so the sizes take turns for several rounds."""

from __future__ import annotations

import json
import statistics
import subprocess
import time
from dataclasses import dataclass

from report import Report
from rig import BUILD, CLIENT_CORES, CPU, MEMORY, SERVER_CORE, Sample, Server, wait_until

TICKS = "frogstep_room_ticks_total"
TICKS_ON_TIME = 'frogstep_tick_lateness_seconds_bucket{le="0.002"}'
INPUTS = "frogstep_inputs_total"
TICKS_PER_SECOND = 60
FULL_LOAD = 3.9  # Datagrams each way in a room's tick. Now and then, one carries a client's inputs for two.


@dataclass
class Floor:
    us_per_room_tick: float
    opened_per_room_tick: float
    on_time: float


@dataclass
class Trial:
    """One server with all of its rooms in play, and the floor straight after it."""

    rooms: int
    window: Sample
    floor: Floor
    room_kb: float
    exit_s: float
    matches: float
    replay_statuses: list[str]

    def per_tick(self, metric: str) -> float:
        return self.window[metric] / self.window[TICKS]

    @property
    def on_time(self) -> float:
        return self.per_tick(TICKS_ON_TIME)

    @property
    def cost_us(self) -> float:
        return self.per_tick(CPU) * 1e6


def mean_datagram_bytes(window: Sample, way: str) -> int:
    return round(window[f"frogstep_{way}_bytes_total"] / window[f"frogstep_{way}_datagrams_total"])


def run_floor(rooms: int, seconds: int, window: Sample) -> Floor:
    """The bare loop, with the datagram sizes that the server had in `window`."""
    sizes = [mean_datagram_bytes(window, way) for way in ("received", "sent")]
    plan = [rooms, seconds, *sizes, SERVER_CORE, CLIENT_CORES[0]]
    floor = Floor(**json.loads(subprocess.check_output([BUILD / "tests" / "load_floor", *map(str, plan)])))
    if floor.opened_per_room_tick < 3.8:
        raise SystemExit("load: the floor's loop lost datagrams; is the machine busy?")
    return floor


def run_trial(rooms: int, seconds: int, predict: bool) -> Trial:
    with Server("--max-rooms", str(rooms)) as server:
        idle = server.sample()
        server.add_bots("--rooms", str(rooms), "--seconds", str(seconds + 120), *([] if predict else ["--wander"]))
        wait_until(lambda: server.rooms_in_play() == rooms, "every room was playing; is a core overloaded?")
        time.sleep(2)
        before = server.sample()
        time.sleep(seconds)
        after = server.sample()
        exit_s = server.stop()
        statuses = server.replay_statuses()
    window = after - before
    room_kb = (after - idle)[MEMORY] / rooms / 1000
    floor = run_floor(rooms, seconds, window)
    trial = Trial(rooms, window, floor, room_kb, exit_s, after["frogstep_matches_total"], statuses)
    costs = f"{trial.cost_us:.1f} us a tick (the floor: {floor.us_per_room_tick:.1f})"
    print(f"  {rooms:>4} rooms: {costs}, {trial.on_time:.2%} on time (the floor: {floor.on_time:.2%})", flush=True)
    return trial


def pooled(trials: list[Trial], metric: str, per: str) -> float:
    return sum(trial.window[metric] for trial in trials) / sum(trial.window[per] for trial in trials)


def with_range(middle: float, values: list[float], form: str) -> str:
    return f"{middle:{form}} ({min(values):{form}} to {max(values):{form}})"


def report_load(report: Report, trials: list[Trial]) -> None:
    """Clients that run out of CPU send less, and whoever serves them would look better for it."""
    rate = statistics.mean(trial.window[TICKS] / trial.rooms / trial.window.seconds for trial in trials)
    report.check("ticks a second", f"{rate:.1f}", "60", abs(rate - TICKS_PER_SECOND) < 2)
    for way in ("received", "sent"):
        count = pooled(trials, f"frogstep_{way}_datagrams_total", TICKS)
        figure = f"{count:.2f}, of {mean_datagram_bytes(trials[0].window, way)} bytes"
        report.check(f"datagrams {way} in a room's tick", figure, "a full load of 4", count >= FULL_LOAD)
    count = statistics.mean(trial.floor.opened_per_room_tick for trial in trials)
    report.check("datagrams received by the floor", f"{count:.2f}", "a full load of 4", count >= FULL_LOAD)
    report.show("players in each tick", f"{pooled(trials, INPUTS, TICKS):.2f}")
    report.show("inputs substituted", f"{pooled(trials, 'frogstep_substituted_inputs_total', INPUTS):.2%}")


def report_lateness(report: Report, trials: list[Trial]) -> None:
    """Over every tick of every round: a median would hide the very hiccups that this is about."""
    shares = [trial.on_time for trial in trials]
    on_time = pooled(trials, TICKS_ON_TIME, TICKS)
    report.check("ticks under 2 ms late", with_range(on_time, shares, ".2%"), "99%", on_time >= 0.99)
    shares = [trial.floor.on_time for trial in trials]
    report.show("the floor's own", with_range(statistics.mean(shares), shares, ".2%"))


def show_median(report: Report, name: str, values: list[float], form: str) -> None:
    report.show(name, with_range(statistics.median(values), values, form))


def check_median(report: Report, name: str, ratios: list[float], limit: float) -> None:
    median = statistics.median(ratios)
    report.check(name, with_range(median, ratios, ".2f"), f"at most {limit}", median <= limit)


def report_cost(report: Report, trials: list[Trial]) -> None:
    show_median(report, "share of the core", [trial.window[CPU] / trial.window.seconds for trial in trials], ".0%")
    show_median(report, "a room's tick, us", [trial.cost_us for trial in trials], ".1f")
    show_median(report, "the floor's, us", [trial.floor.us_per_room_tick for trial in trials], ".1f")
    check_median(report, "their ratio", [trial.cost_us / trial.floor.us_per_room_tick for trial in trials], 1.5)


def report_ending(report: Report, trials: list[Trial]) -> None:
    exit_s = max(trial.exit_s for trial in trials)
    report.check("exit on SIGTERM", f"{exit_s:.2f} s", "within 5 s", exit_s < 5)
    statuses = [status for trial in trials for status in trial.replay_statuses]
    report.check_replays(statuses, sum(trial.matches for trial in trials))


def measure_rooms(report: Report, room_counts: list[int], rounds: int, seconds: int, predict: bool) -> None:
    trials: dict[int, list[Trial]] = {rooms: [] for rooms in sorted(room_counts)}
    for number in range(1, rounds + 1):
        print(f"round {number} of {rounds}, for {seconds} s each")
        for rooms, of_that_size in trials.items():
            of_that_size.append(run_trial(rooms, seconds, predict))
    for rooms, of_that_size in trials.items():
        print(f"{rooms} four-player rooms on one core")
        for report_part in (report_load, report_lateness, report_cost, report_ending):
            report_part(report, of_that_size)

    fewest, most = min(trials), max(trials)
    print("scaling")
    # With few rooms, this would mostly be the program's own pages coming into use.
    room_kb = max(trial.room_kb for trial in trials[most])
    report.check(f"memory for each of {most} rooms", f"{room_kb:.1f} KB", "at most 64 KB", room_kb <= 64)
    if most > fewest:
        growth = [large.cost_us / small.cost_us for small, large in zip(trials[fewest], trials[most])]
        check_median(report, f"a room's tick, {most} / {fewest} rooms", growth, 1.1)

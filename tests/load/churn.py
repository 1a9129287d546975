"""Whether memory and descriptors stay flat while clients come and go."""

from __future__ import annotations

import random
import statistics
import time

from report import Report
from rig import DESCRIPTORS, MEMORY, Sample, Server, wait_until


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
        report.check_replays(server.replay_statuses(), matches - after["frogstep_replays_deleted_total"])

    quarter = len(samples) // 4
    quarters_mb = [statistics.mean(s[MEMORY] for s in samples[i * quarter :][:quarter]) / 1e6 for i in range(4)]
    figure = ", ".join(f"{megabytes:.2f}" for megabytes in quarters_mb)
    is_flat = quarters_mb[3] <= 1.02 * quarters_mb[2]
    report.check("memory in each quarter, MB", figure, "flat: the last adds at most 2%", is_flat)
    figure = f"{before[DESCRIPTORS]:.0f}, {after[DESCRIPTORS]:.0f}"
    report.check("descriptors before, after", figure, "none leaked", after[DESCRIPTORS] <= before[DESCRIPTORS])

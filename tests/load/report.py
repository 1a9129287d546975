"""Prints each figure beside its target."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass
class Report:
    misses: int = 0

    def show(self, name: str, figure: str) -> None:
        print(f"  {name:<38}{figure}", flush=True)

    def check(self, name: str, figure: str, target: str, is_met: bool) -> None:
        self.misses += not is_met
        self.show(name, f"{figure:<30}{'met' if is_met else 'MISSED'}: {target}")

    def check_replays(self, statuses: list[str], expected: float) -> None:
        verified = statuses.count("verified")
        self.check("replays verified", f"{verified} of {expected:.0f}", "all", verified == len(statuses) == expected)

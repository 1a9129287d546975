#!/usr/bin/env python3
"""A Frogstep bot that runs at the goat, dashes at its carrier, and flees once it has it.

    frogstep sim --arena temple --bots 3 --exec 'python3 chaser.py'
    frogstep bots 127.0.0.1 --count 1 --exec 'python3 chaser.py'
"""

import json
import sys
from typing import Any

Json = dict[str, Any]

FULL_STICK = 127
DASH_RANGE_PX = 48


def decide(state: Json, seat: int) -> Json:
    me = state["players"][seat - 1]
    rivals = [player for player in state["players"] if player is not me and player["alive"]]
    nearest = min(rivals, key=lambda rival: abs(rival["x"] - me["x"]) + abs(rival["y"] - me["y"]), default=me)
    goat = state.get("goat")
    carrying = goat is not None and goat["carrier"] == seat
    target = nearest if carrying or goat is None else goat

    dx, dy = target["x"] - me["x"], target["y"] - me["y"]
    way = 1 if (dx >= 0) != carrying else -1
    wants_height = dy < -16 or me["vx"] == 0
    return {
        "seat": seat,
        "x": way * FULL_STICK,
        "down": dy > 32 and not carrying,
        # A press needs a release before it, so the button is let go once the jump stops rising.
        "jump": me["vy"] < 0 if me["jump_held"] else wants_height or dy > 32,
        "action": abs(dx) < DASH_RANGE_PX and abs(dy) < 16 and not me["action_held"],
    }


def main() -> None:
    seats: list[int] = []
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "arena":
            seats = message["seats"]
        elif message["type"] == "state":
            print(json.dumps({"inputs": [decide(message, seat) for seat in seats]}), flush=True)


if __name__ == "__main__":
    main()

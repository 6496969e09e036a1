"""Kills a loaded server again and again, then checks that no acknowledged list was lost or doubled,
that every match verifies, and that the database is sound. It uses loopback and a scratch folder."""

import argparse
import contextlib
import random
import signal
import sys
import tempfile
import time
from pathlib import Path

from tests.support.processes import (
    RELEASE, Program, play_arguments, query, require, require_stored_exactly, run, stored_lists,
    wait_until)


class Load(contextlib.ExitStack):
    """Some runs of `redoubt-bot play`, each replaced by another when its match ends."""

    def __init__(self, program, endpoint, size):
        super().__init__()
        self.command = [program, *play_arguments(endpoint, pace_ms=2)]
        self.size = size
        self.bots = []
        self.reports = []

    def top_up(self):
        self.reports += [bot.report() for bot in self.take_finished()]
        while len(self.bots) < self.size:
            self.bots.append(self.enter_context(Program(*self.command)))

    def take_finished(self):
        finished = [bot for bot in self.bots if not bot.is_running()]
        self.bots = [bot for bot in self.bots if bot not in finished]
        return finished

    def finish(self):
        return self.reports + [bot.report() for bot in self.bots]


def kill_under_load(server, load, data_dir, chance):
    """Waits until lists are being stored again, so that no kill finds the server idle."""
    goal = stored_lists(data_dir) + chance.randint(1, 5 * load.size)

    def is_busy():
        require(server.is_running(), f"the server ended by itself:\n{server.err.read_text()}")
        load.top_up()
        return stored_lists(data_dir) >= goal

    wait_until(is_busy, "play to resume")
    time.sleep(chance.uniform(0, 0.02))
    server.process.kill()
    require(server.finish() == -signal.SIGKILL, f"the server crashed:\n{server.err.read_text()}")


def audit(programs, data_dir, reports):
    for report in reports:
        require_stored_exactly(data_dir, report)
        run(programs / "redoubt-admin", "--data-dir", data_dir, "verify", report["match"])
    stored = query(data_dir, "SELECT match_code FROM v_matches WHERE status = 'finished'")
    require(sorted(stored) == sorted(report["match"] for report in reports), "a match is missing")
    require(query(data_dir, "SELECT count(*) FROM v_matches") == [len(reports)],
            "a match was created twice")
    integrity = query(data_dir, "PRAGMA integrity_check")
    require(integrity == ["ok"], f"integrity_check says {integrity}")


def soak(options, data_dir):
    def start_server(endpoint):
        return Program(options.programs / "redoubt-server", "--listen", endpoint,
                       "--data-dir", data_dir)

    with start_server("127.0.0.1:0") as server:
        endpoint = server.endpoint()
    chance = random.Random(options.seed)
    with Load(options.programs / "redoubt-bot", endpoint, options.bots) as load:
        for kill in range(1, options.kills + 1):
            with start_server(endpoint) as server:
                server.endpoint()
                kill_under_load(server, load, data_dir, chance)
            if kill % 20 == 0:
                print(f"{kill} kills, {len(load.reports)} matches finished", file=sys.stderr)
        with start_server(endpoint) as server:
            server.endpoint()
            reports = load.finish()
            audit(options.programs, data_dir, reports)
    return reports


def main():
    parser = argparse.ArgumentParser(prog="./run check soak", description=__doc__)
    parser.add_argument("--kills", type=int, default=200, help="how many SIGKILLs (200)")
    parser.add_argument("--bots", type=int, default=6, help="matches in play at once (6)")
    parser.add_argument("--seed", type=int, default=1, help="for the moments of the kills (1)")
    parser.add_argument("--programs", type=lambda text: Path(text).resolve(),
                        default=RELEASE / "bin", help="another folder than build/release/bin")
    options = parser.parse_args()
    if options.kills < 1 or options.bots < 1:
        parser.error("--kills and --bots must be at least 1")

    with tempfile.TemporaryDirectory() as data_dir:
        reports = soak(options, data_dir)
    lists, reconnects = (sum(r[key] for r in reports) for key in ("acknowledged", "reconnects"))
    print(f"{options.kills} kills, {reconnects} reconnects: each of {lists} acknowledged lists is "
          f"stored once, all {len(reports)} matches verify, and integrity_check is ok.")


if __name__ == "__main__":
    main()

"""Measures every figure in docs/performance.md, on loopback and in scratch folders.
Give it a machine that is otherwise idle. It takes about twenty-five minutes once built."""

import argparse
import contextlib
import json
import signal
import sqlite3
import statistics
import tempfile
import time
import urllib.request
from pathlib import Path

from tests.bench import budgets
from tests.support.processes import Program, require, run

BIN = budgets.BIN
STORED_MATCHES = 100_000


def server_in(folder):
    return Program(BIN / "redoubt-server", "--listen", "127.0.0.1:0", "--data-dir", folder)


def load(folder, *flags):
    with server_in(folder) as server:
        report = json.loads(run(BIN / "redoubt-bot", "load", "--server", server.endpoint(),
                                "--server-pid", str(server.process.pid), "--json", *flags))
        server.process.send_signal(signal.SIGTERM)
        require(server.finish() == 0, "the server did not stop cleanly")
    return report


def fresh_load(*flags):
    with tempfile.TemporaryDirectory() as folder:
        return load(folder, *flags)


def spread(values, digits=0):
    return (f"{statistics.median(values):.{digits}f} "
            f"({min(values):.{digits}f} to {max(values):.{digits}f})")


def closed_loop(peer, runs):
    """Times drift, so each run has the three side by side, and ratios are taken within a run."""
    peers, hundreds, thousands = [], [], []
    for _ in range(runs):
        if peer:
            peers.append(json.loads(run("sh", "-c", peer).splitlines()[-1]))
        hundreds.append(fresh_load("--games", "100"))
        thousands.append(fresh_load("--games", "1000"))
    cpu = "server_cpu_us_per_turn"
    for name, reports in ("peer", peers), ("100 matches", hundreds), ("1,000 matches", thousands):
        for key in [cpu, "turns_per_s", "bytes_per_turn", "rss_kb_per_game"] if reports else []:
            print(f"{name}: {key} {spread([report[key] for report in reports])}")
    for name, over, under in ("100 against the peer", hundreds, peers), (
            "1,000 against 100", thousands, hundreds):
        if under:
            ratios = [a[cpu] / b[cpu] for a, b in zip(over, under)]
            print(f"CPU a turn, {name}: {spread(ratios, 2)}")


def multiply_matches(folder):
    """Copies the matches, each with its first twenty steps. Half run on a clock; half are over."""
    with contextlib.closing(sqlite3.connect(Path(folder, "redoubt.db"))) as database, database:
        database.executescript(f"""
            DELETE FROM steps WHERE step >= 20;
            CREATE TEMP TABLE copies AS
              WITH RECURSIVE n(id) AS
                (SELECT 2 UNION ALL SELECT id + 1 FROM n LIMIT {STORED_MATCHES - 1})
              SELECT id FROM n;""")
        changed = {"id": "c.id", "match_id": "c.id", "code": "'COPY' || c.id",
                   "creator": "randomblob(32)", "clock_s": "86400",
                   "status": "iif(c.id % 2, 'running', 'finished')"}
        for table, key in ("matches", "id"), ("seats", "match_id"), ("steps", "match_id"):
            columns = [row[1] for row in database.execute(f"PRAGMA table_info({table})")]
            values = ", ".join(changed.get(name, f"t.{name}") for name in columns)
            database.execute(
                f"INSERT INTO {table} SELECT {values} FROM copies c, {table} t WHERE t.{key} = 1")


def start_up(runs):
    with tempfile.TemporaryDirectory() as folder:
        load(folder, "--games", "1", "--seconds", "1")
        multiply_matches(folder)
        times = []
        for _ in range(runs):
            start = time.monotonic()
            with server_in(folder) as server:
                direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
                direct.open(f"http://{server.endpoint()}/healthz").close()
                times.append(time.monotonic() - start)
        print(f"Start-up with {STORED_MATCHES:,} matches, in seconds: {spread(times, 2)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parts = ["loop", "crowd", "invasion", "start-up", "guests", "mixed", "club", "restart", "disk",
             "cases"]
    parser.add_argument("--only", choices=parts, action="append")
    parser.add_argument("--runs", type=int, default=3, choices=range(1, 21), metavar="1..20")
    parser.add_argument("--peer", metavar="COMMAND",
                        help="runs the workload on another server, and prints the same JSON")
    parser.add_argument("--guest", choices=budgets.GUESTS, action="append")
    parser.add_argument("--seconds", type=int, default=60,
                        help="for each guest, and the mixed crowd")
    arguments = parser.parse_args()
    wanted = arguments.only or parts
    if "loop" in wanted:
        closed_loop(arguments.peer, arguments.runs)
    if "crowd" in wanted:
        crowd = fresh_load("--games", "2500", "--think-ms", "2000", "--seconds", "30")
        print("2,500 matches:", crowd)
    if "invasion" in wanted:
        print("Invasion:", fresh_load("--games", "100", "--game", "invasion", "--think-ms", "200"))
    if "start-up" in wanted:
        start_up(arguments.runs)
    if "guests" in wanted:
        budgets.costly_guests(arguments.guest or budgets.GUESTS, arguments.seconds)
    if "mixed" in wanted:
        budgets.mixed_crowd(arguments.seconds)
    if "club" in wanted:
        budgets.one_address(arguments.seconds)
    if "restart" in wanted:
        budgets.restart()
    if "disk" in wanted:
        budgets.finished_sizes(2)
    if "cases" in wanted:
        for program in sorted(BIN.glob("bench_*")):
            print(run(program))


if __name__ == "__main__":
    main()

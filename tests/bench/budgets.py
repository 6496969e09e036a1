"""Measures what one address can do to other players, and a crowd that plays every game."""

import contextlib
import json
import sqlite3
import tempfile
import time
import urllib.request
from pathlib import Path

from tests.support.processes import CHECKOUT, Program, require, run

BIN = CHECKOUT / "build/bench/bin"
GUESTS = ["galaxy", "galaxies", "endless", "samples", "history", "previews", "snapshots",
          "suggestions", "json", "creates", "replacements", "lobbies"]
MEGABYTE = 1 << 20


def get(address, path):
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(f"http://{address}{path}") as reply:
        return reply.read().decode()


def measured_server(folder, *flags):
    return Program(BIN / "redoubt-server", "--listen", "127.0.0.1:0", "--data-dir", folder,
                   "--metrics-listen", "127.0.0.1:0", *flags)


def load_command(server, *flags):
    return [BIN / "redoubt-bot", "load", "--server", server.endpoint(), "--json", *flags]


def costs(server, folder):
    address = server.err.read_text().split("Metrics are at http://")[1].split("/")[0]
    lines = get(address, "/metrics").splitlines()
    metrics = {key: float(value) for key, value in (x.split() for x in lines if x[0] != "#")}
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    memory = {key: int(status.split(key + ":")[1].split()[0]) >> 10 for key in ("VmRSS", "VmHWM")}
    tasks = metrics["redoubt_loop_task_seconds_count"]
    long_tasks = tasks - metrics['redoubt_loop_task_seconds_bucket{le="0.001"}']
    return {"memory_mb": memory["VmRSS"], "peak_mb": memory["VmHWM"],
            "estimate_mb": round(metrics["redoubt_match_memory_bytes"] / MEGABYTE),
            "disk_mb": sum(x.stat().st_size for x in Path(folder).glob("redoubt.db*")) // MEGABYTE,
            "longest_task_ms": round(metrics["redoubt_loop_longest_task_seconds"] * 1000, 1),
            "tasks_over_1_ms": f"{long_tasks:.0f} of {tasks:.0f}"}


def honest_players(server, seconds):
    report = json.loads(run(*load_command(server, "--game", "invasion", "--games", "2", "--seconds",
                                          str(seconds), "--think-ms", "100", "--warm-up-s", "0")))
    return {"suggest_p95_ms": report["suggest"]["p95_ms"], "commit_p95_ms": report["p95_ms"]}


def costly_guests(names, seconds):
    """Each has a new server, on which the honest players are first measured alone."""
    for name in names:
        with tempfile.TemporaryDirectory() as folder, measured_server(
                folder, "--limit-loopback", "true") as server:
            quiet = honest_players(server, 3)
            flags = "--guest", name, "--seconds", str(seconds + 1)
            with Program(*load_command(server, *flags)) as guest:
                beside = honest_players(server, seconds)
                spent = costs(server, folder)
                require(guest.finish() == 0, guest.err.read_text())
                print(f"{guest.out.read_text()}  alone {quiet}\n  beside it {beside}\n  {spent}",
                      flush=True)


def mixed_crowd(seconds):
    with tempfile.TemporaryDirectory() as folder, measured_server(folder) as server:
        flags = "--mixed", "--games", "1000", "--think-ms", "5000", "--seconds", str(seconds)
        print("Mixed crowd:", run(*load_command(server, *flags)).strip(), costs(server, folder))


def one_address(seconds):
    """The driver fails at any refusal, so these show that the default limits are not met."""
    galaxy = [f"--setting={each}" for each in ("width=800", "height=800", "empires=12")]
    for name, flags in (("Twelve in a galaxy", ["--game", "starfall", "--games", "1", *galaxy]),
                        ("A club", ["--mixed", "--games", "8"])):
        with tempfile.TemporaryDirectory() as folder, measured_server(
                folder, "--limit-loopback", "true") as server:
            report = run(*load_command(server, *flags, "--think-ms=1000", f"--seconds={seconds}"))
            print(f"{name}:", report.strip(), costs(server, folder))
            print(run(BIN / "redoubt-admin", "usage", "--data-dir", folder))


def restart():
    """The matches are made from loopback with no limits, so that all thirty are under way."""
    with tempfile.TemporaryDirectory() as folder:
        with measured_server(folder) as server:
            run(*load_command(server, "--guest", "galaxies", "--seconds", "15"))
        with contextlib.closing(sqlite3.connect(Path(folder, "redoubt.db"))) as database:
            (count,) = database.execute(
                "SELECT count(*) FROM v_matches WHERE status = 'running'").fetchone()
        start = time.monotonic()
        with measured_server(folder, "--limit-loopback", "true") as server:
            get(server.endpoint(), "/healthz")
            seconds = time.monotonic() - start
            print(f"Serving {seconds:.2f} s after a restart with {count} of the largest matches;",
                  honest_players(server, 5), costs(server, folder))


def finished_sizes(matches):
    """Each game as suggested, with its usual settings. Indexes and unused space are counted."""
    for game in "invasion", "conquest", "frontier", "starfall":
        with tempfile.TemporaryDirectory() as folder:
            with measured_server(folder) as server:
                run(*load_command(server, "--game", game, "--games", str(matches), "--seconds=20",
                                  "--warm-up-s", "0"))
            with contextlib.closing(sqlite3.connect(Path(folder, "redoubt.db"))) as database:
                count, size = database.execute(
                    "SELECT count(*), avg(bytes + edition_bytes) FROM v_sizes JOIN v_matches m"
                    " USING (match_code) WHERE m.status = 'finished'").fetchone()
                (overhead,) = database.execute(
                    "SELECT 1.0 * page_count * page_size / sum(bytes + edition_bytes)"
                    " FROM v_sizes, pragma_page_count, pragma_page_size").fetchone()
            size *= overhead
            print(f"{game}: {size / 1e6:.2f} MB for each of {count} finished matches")

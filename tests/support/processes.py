"""Runs programs for the long checks: always on loopback, and never past a deadline."""

import contextlib
import json
import os
import signal
import sqlite3
import subprocess
import sys
import tempfile
import time
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
RELEASE = CHECKOUT / "build/release"
GAME = (CHECKOUT / "data/flagship").read_text().strip()

# So long that only a fault, never a slow machine, runs it out.
PATIENCE_S = 180

# The caller's own settings could point a check at real matches or at a real webhook.
ENVIRONMENT = {name: value for name, value in os.environ.items() if not name.startswith("REDOUBT_")}


def require(condition, complaint):
    if not condition:
        sys.exit(f"FAILED: {complaint}")


def wait_until(condition, what):
    deadline = time.monotonic() + PATIENCE_S
    while not condition():
        require(time.monotonic() < deadline, f"gave up waiting for {what}")
        time.sleep(0.02)


def run(*command):
    """Returns the stdout of a command that must succeed. Its stderr is the caller's."""
    done = subprocess.run(command, env=ENVIRONMENT, stdin=subprocess.DEVNULL,
                          stdout=subprocess.PIPE, text=True)
    require(done.returncode == 0,
            f"{' '.join(map(str, command))} gave {done.returncode}\n{done.stdout}")
    return done.stdout.strip()


def lineage(pid):
    """A process and all that descend from it, parents first."""
    children = []
    with contextlib.suppress(FileNotFoundError, ProcessLookupError):
        for thread in Path(f"/proc/{pid}/task").iterdir():
            children += (thread / "children").read_text().split()
    return [pid, *(each for child in children for each in lineage(int(child)))]


class Program(contextlib.AbstractContextManager):
    """A running command. Leaving its `with` block kills it and whatever it started."""

    def __init__(self, *command):
        self.folder = tempfile.TemporaryDirectory()
        self.out, self.err = Path(self.folder.name, "out"), Path(self.folder.name, "err")
        with self.out.open("w") as out, self.err.open("w") as err:
            self.process = subprocess.Popen(command, env=ENVIRONMENT, cwd=self.folder.name,
                                            stdin=subprocess.DEVNULL, stdout=out, stderr=err)

    def __exit__(self, *_):
        for pid in lineage(self.process.pid) if self.is_running() else []:
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)
        self.process.wait()
        self.folder.cleanup()

    def is_running(self):
        return self.process.poll() is None

    def finish(self):
        wait_until(lambda: not self.is_running(), f"{self.process.args} to end")
        return self.process.returncode

    def first_line(self):
        wait_until(lambda: "\n" in self.out.read_text() or not self.is_running(), "a first line")
        require(self.is_running(), f"{self.process.args} ended early:\n{self.err.read_text()}")
        return self.out.read_text().splitlines()[0]

    def endpoint(self):
        """The HOST:PORT of a server, once it listens."""
        return self.first_line().split("//")[-1].rstrip("/")

    def report(self):
        """The JSON of a `redoubt-bot play`, which must have played its match to the end."""
        require(self.finish() == 0, f"a bot failed:\n{self.err.read_text()}")
        report = json.loads(self.out.read_text().splitlines()[-1])
        for claim in "finished", "hashes_agree", "dice_verified":
            require(report[claim], f"match {report['match']}: {claim} is false")
        return report


def play_arguments(endpoint, pace_ms=0):
    return ["play", "--server", f"ws://{endpoint}", "--game", GAME, "--pace-ms", str(pace_ms),
            "--json"]


def query(data_dir, sql, *parameters):
    """The first column of a query's rows, read without writing."""
    address = Path(data_dir, "redoubt.db").resolve().as_uri() + "?mode=ro"
    with contextlib.closing(sqlite3.connect(address, uri=True)) as database:
        return [row[0] for row in database.execute(sql, parameters)]


def stored_lists(data_dir):
    return query(data_dir, "SELECT count(*) FROM v_submissions")[0]


def require_stored_exactly(data_dir, report):
    """Each list that the bot had acknowledged is stored once, and its match has no others."""
    code, acknowledged = report["match"], report["submission_ids"]
    stored = query(data_dir, "SELECT submission_id FROM v_submissions WHERE match_code = ?", code)
    require(acknowledged, f"match {code} had no list acknowledged")
    require(len(stored) == len(set(stored)), f"match {code} holds a list twice")
    lost, unknown = set(acknowledged) - set(stored), set(stored) - set(acknowledged)
    require(not lost, f"match {code} lost {lost}")
    require(not unknown, f"match {code} holds {unknown}, which nobody had acknowledged")

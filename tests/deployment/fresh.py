"""Runs the README's `./run play` and `./run test`, each in a fresh clone of the last commit on its
own minimal Debian, which has nothing else installed. Each builds everything, which is slow."""

import argparse
import contextlib
import itertools
import sqlite3
import subprocess
import tempfile
import time
from pathlib import Path

from tests.deployment.containers import BASE_IMAGE, SUITES, Buildah
from tests.support.processes import CHECKOUT, ENVIRONMENT, Program, query, require, run

BUILD_PATIENCE_S = 3600


def newcomer(buildah, scratch, cache, *flags):
    """The start of a command line that runs in a new system's clone, with `scratch` as its home."""
    run("git", "clone", "--quiet", CHECKOUT, scratch / "redoubt")
    mounts = ["--volume", f"{scratch}:/root", "--env", "HOME=/root",
              "--workingdir", "/root/redoubt"]
    if cache:
        cache.mkdir(parents=True, exist_ok=True)
        mounts += ["--volume", f"{cache.resolve()}:/cache", "--env", "XDG_CACHE_HOME=/cache"]
    return buildah.inside(buildah.container(BASE_IMAGE), *mounts, *flags)


def is_under_way(home):
    with contextlib.suppress(sqlite3.OperationalError):
        return query(home / ".local/share/redoubt/local", "SELECT status FROM v_matches") == [
            "running"]
    return False


def check_play(buildah, scratch, cache):
    """The display is this machine's, as a desktop's would be."""
    with Program("Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp",
                 "-noreset") as screen:
        display = f"DISPLAY=:{screen.first_line()}"
        launcher = newcomer(buildah, scratch, cache, "--env", display,
                            "--volume", "/tmp/.X11-unix:/tmp/.X11-unix")
        deadline = time.monotonic() + BUILD_PATIENCE_S
        with Program(*launcher, "./run", "play") as game:
            while not is_under_way(scratch):
                require(game.is_running(), f"./run play ended:\n{game.err.read_text()[-4000:]}")
                require(time.monotonic() < deadline, "./run play started no match")
                time.sleep(1)
            run("env", display, "xdotool", "search", "--onlyvisible", "--name", ".")
        # Unlike a kill, this lets it remove its socket.
        screen.process.terminate()
        screen.finish()
    print("./run play opened a window and started a match.")


def check_test(buildah, scratch, cache):
    done = subprocess.run([*newcomer(buildah, scratch, cache), "./run", "test"], env=ENVIRONMENT,
                          stdin=subprocess.DEVNULL, timeout=BUILD_PATIENCE_S)
    require(done.returncode == 0, f"./run test gave {done.returncode}")
    print("./run test passed.")


def main():
    checks = {"play": check_play, "test": check_test}
    parser = argparse.ArgumentParser(prog="./run check fresh", description=__doc__)
    parser.add_argument("--only", choices=checks, action="append")
    parser.add_argument("--debian", type=int, choices=SUITES, action="append")
    parser.add_argument("--cache", type=Path, metavar="FOLDER",
                        help="keep the compiler's cache and the browser's toolchain there")
    arguments = parser.parse_args()
    for debian, name in itertools.product(arguments.debian or SUITES, arguments.only or checks):
        print(f"Debian {debian}:", flush=True)
        with tempfile.TemporaryDirectory(dir="/var/tmp") as scratch, Buildah(debian) as buildah:
            checks[name](buildah, Path(scratch), arguments.cache and arguments.cache / str(debian))


if __name__ == "__main__":
    main()

"""Builds docker/Dockerfile on a minimal Debian, plays against the image, stops it in mid-match,
and continues from the same volume under another uid. Other arguments go to `buildah bud`."""

import argparse
import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.deployment.containers import BASE_IMAGE, Buildah
from tests.support.processes import (
    CHECKOUT, Program, lineage, play_arguments, query, require, require_stored_exactly, run,
    stored_lists, wait_until)

IMAGE = "localhost/redoubt"
OTHER_UID = 54321
GRAPHICAL = ("libx11", "libgl1", "libglx", "libsfml", "libfreetype", "fontconfig", "fonts-")


def build(buildah, flags):
    # Only Docker's format keeps a HEALTHCHECK.
    built = subprocess.run(
        [*buildah.command, "bud", "--pull-never", "--isolation", "chroot", "--format", "docker",
         "--build-arg", f"BASE={BASE_IMAGE}", "--file", CHECKOUT / "docker/Dockerfile",
         "--tag", IMAGE, *flags, CHECKOUT], stdout=sys.stderr)
    require(built.returncode == 0, "the image did not build")


def save(buildah, archive):
    Path(archive).unlink(missing_ok=True)  # buildah does not replace one.
    # Compose gives the image that it builds this name.
    buildah.run("push", "--quiet", IMAGE, f"docker-archive:{archive}:redoubt-server")


class Deployment:
    """The image and one volume. The container shares this machine's network, so it is told to
    listen on loopback alone."""

    def __init__(self, buildah, scratch):
        self.buildah = buildah
        self.config = json.loads(buildah.run("inspect", IMAGE))["Docker"]["config"]
        self.container = buildah.container(IMAGE)
        self.endpoint = "127.0.0.1:0"
        self.volume = Path(scratch, "volume")
        # Docker gives a new volume the owner and mode of the image's folder.
        (self.mount,) = self.config["Volumes"]
        run("cp", "--archive", buildah.run("mount", self.container) + self.mount, self.volume)
        # Otherwise buildah would mount a volume of its own in place of this one.
        buildah.run("config", "--volume", f"{self.mount}-", self.container)

    def command(self, *command, uid=None):
        flags = ["--volume", f"{self.volume}:{self.mount}",
                 "--env", f"REDOUBT_LISTEN={self.endpoint}"]
        if uid:
            flags += ["--user", str(uid)]
        return [*self.buildah.inside(self.container, *flags), *command]

    def server(self, uid=None):
        return Program(*self.command(*self.config["Entrypoint"], uid=uid))

    def is_healthy(self, uid=None):
        with Program(*self.command(*self.config["Healthcheck"]["Test"][1:], uid=uid)) as check:
            return check.finish() == 0

    def give_volume_to(self, uid):
        run("chown", "--recursive", str(uid), self.volume)


def server_pid(server):
    """The server itself, which is the last of a line of buildah's processes."""
    pid = lineage(server.process.pid)[-1]
    require(Path(f"/proc/{pid}/comm").read_text() == "redoubt-server\n", "no server was found")
    return pid


def uid_of(server):
    return int(Path(f"/proc/{server_pid(server)}/status").read_text().split("Uid:")[1].split()[0])


def stop(server):
    pid, started = server_pid(server), time.monotonic()
    os.kill(pid, signal.SIGTERM)
    wait_until(lambda: not Path(f"/proc/{pid}").exists(), "the server to stop")
    seconds = time.monotonic() - started
    require(server.finish() == 0, f"SIGTERM did not give 0:\n{server.err.read_text()}")
    require(seconds < 5, f"stopping took {seconds:.1f} s")
    return seconds


def check_contents(image):
    require("REDOUBT_LISTEN=0.0.0.0:7420" in image.config["Env"], "it does not listen everywhere")
    packages = run(*image.command("dpkg-query", "--show", "--showformat", "${Package} ")).split()
    unwanted = [name for name in packages if name.startswith((*GRAPHICAL, "curl", "g++"))]
    require("redoubt-server" in packages, f"redoubt-server is not among {packages}")
    require(not unwanted, f"the image holds {unwanted}")
    run(*image.command("test", "-f", "/usr/share/redoubt/web/index.html"))
    size = image.buildah.run("images", "--format", "{{.Size}}", IMAGE)
    print(f"The image is {size}, in {len(packages)} packages, none of them graphical.")


def check_refusal(image, uid, what):
    with image.server(uid) as server:
        require(server.finish() == 1, f"the server did not refuse {what}")
        complaint = server.err.read_text()
    require(image.mount in complaint and f"uid {uid}" in complaint,
            f"given {what}, it did not name the folder and the uid:\n{complaint}")
    # buildah adds a line of its own.
    said = [line for line in complaint.splitlines() if image.mount in line]
    print(f"Given {what}, it says: {said[-1]}")


def check_match_across_a_stop(image):
    with image.server() as first:
        image.endpoint = first.endpoint()
        own_uid = uid_of(first)
        require(own_uid != 0, "the server runs as root")
        require(image.is_healthy(), "the health check fails beside a running server")
        play = image.command("redoubt-bot", *play_arguments(image.endpoint, pace_ms=100))
        with Program(*play) as bot:
            wait_until(lambda: stored_lists(image.volume) >= 10, "the match to get going")
            seconds = stop(first)
            require(not image.is_healthy(), "the health check passes with no server")
            check_refusal(image, OTHER_UID, "another uid's database")
            require(query(image.volume, "SELECT status FROM v_matches") == ["running"],
                    "the stop was not in mid-match")
            before = stored_lists(image.volume)
            print(f"As uid {own_uid} it stored {before} lists; SIGTERM gave 0 in {seconds:.2f} s.")
            image.give_volume_to(OTHER_UID)
            finish_as_another_uid(image, bot)


def finish_as_another_uid(image, bot):
    with image.server(OTHER_UID) as second:
        second.endpoint()
        require(uid_of(second) == OTHER_UID, "the uid did not change")
        require(image.is_healthy(OTHER_UID), "the health check fails under another uid")
        report = bot.report()
        require_stored_exactly(image.volume, report)
        verdict = run(*image.command("redoubt-admin", "verify", report["match"], uid=OTHER_UID))
        print(f"As uid {OTHER_UID} it finished the match: {report['acknowledged']} lists in all.")
        print(verdict)
        stop(second)


def check_new_volumes(image):
    with image.server(OTHER_UID) as server:
        server.endpoint()
        stop(server)
    require((image.volume / "redoubt.db").exists(), "the database is not in the volume")
    print(f"A new volume works as uid {OTHER_UID}.")
    run("find", image.volume, "-mindepth", "1", "-delete")
    image.give_volume_to(0)
    image.volume.chmod(0o755)
    check_refusal(image, OTHER_UID, "root's folder")


def main():
    parser = argparse.ArgumentParser(prog="./run check image", description=__doc__)
    parser.add_argument("--save", type=Path, metavar="FILE",
                        help="keep the image there, for `./run check docker --image`")
    arguments, flags = parser.parse_known_args()
    with Buildah() as buildah:
        build(buildah, flags)
        if arguments.save:
            save(buildah, arguments.save)
        for check in check_contents, check_new_volumes, check_match_across_a_stop:
            with tempfile.TemporaryDirectory() as scratch:
                check(Deployment(buildah, scratch))


if __name__ == "__main__":
    main()

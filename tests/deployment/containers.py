"""Builds and runs containers with buildah, which needs root but no Docker engine or registry."""

import contextlib
import os
import resource
import shlex
import tempfile
from pathlib import Path

from tests.support.processes import CHECKOUT, require, run

SUITES = {12: "bookworm", 13: "trixie"}
BASE_IMAGE = "localhost/redoubt-base"

# How this machine reaches its mirror. The base must reach it the same way.
APT_SETTINGS = ["Acquire::http::Proxy", "Acquire::Check-Date", "Acquire::Check-Valid-Until"]


def apt_source(debian):
    mirrors = run("apt-get", "indextargets", "--format", "$(REPO_URI)", "Origin: Debian",
                  "Label: Debian", "Identifier: Packages").split()
    require(mirrors, "apt knows no mirror of Debian. Has `apt-get update` been run?")
    return f"deb {mirrors[0]} {SUITES[debian]} main"


def apt_options():
    found = {name: run("apt-config", "shell", "value", name) for name in APT_SETTINGS}
    return [f'--aptopt={name} "{shlex.split(line)[0].removeprefix("value=")}"'
            for name, line in found.items() if line]


def make_root(debian, target, *packages):
    """A minimal Debian with those packages, as a folder or a .tar."""
    run("mmdebstrap", "--variant=minbase", *apt_options(),
        *(f"--include={name}" for name in packages), SUITES[debian], target, apt_source(debian))


def base_archive(debian):
    """It is made once and kept in build/."""
    archive = CHECKOUT / f"build/{SUITES[debian]}-minbase.tar"
    if not archive.exists():
        archive.parent.mkdir(exist_ok=True)
        partial = archive.with_suffix(".part.tar")
        make_root(debian, partial)
        partial.rename(archive)
    return archive


class Buildah(contextlib.AbstractContextManager):
    """A scratch store of images and containers, which starts with BASE_IMAGE in it."""

    def __init__(self, debian=12):
        require(os.geteuid() == 0, "this check needs root, to run buildah and to change uid")
        self.store = tempfile.TemporaryDirectory(dir="/var/tmp")
        # With TMPDIR in the store, what a killed container leaves behind is removed with it.
        self.command = ["env", f"TMPDIR={self.store.name}", "buildah", "--storage-driver", "vfs",
                        "--root", Path(self.store.name, "images"),
                        "--runroot", Path(self.store.name, "state")]
        empty = self.run("from", "scratch")
        self.run("add", "--quiet", empty, base_archive(debian), "/")
        self.run("commit", "--quiet", "--rm", empty, BASE_IMAGE)

    def __exit__(self, *_):
        self.store.cleanup()

    def run(self, *arguments):
        return run(*self.command, *arguments)

    def container(self, image):
        # buildah's own limit is 1,024 open files, which no desktop or Docker engine has.
        files = "nofile={}:{}".format(*resource.getrlimit(resource.RLIMIT_NOFILE))
        return self.run("from", "--pull-never", "--ulimit", files, image)

    def inside(self, container, *flags):
        """The start of a command line that runs the rest in the container."""
        return [*self.command, "run", "--isolation", "chroot", *flags, container, "--"]

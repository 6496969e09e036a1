"""Builds and runs containers with buildah, which needs root but no Docker engine or registry."""

import contextlib
import os
import shlex
import tempfile
from pathlib import Path

from tests.support.processes import CHECKOUT, require, run

SUITE = "bookworm"
BASE_IMAGE = "localhost/redoubt-base"
BASE_ARCHIVE = CHECKOUT / f"build/{SUITE}-minbase.tar"

# How this machine reaches its mirror. The base must reach it the same way.
APT_SETTINGS = ["Acquire::http::Proxy", "Acquire::Check-Date", "Acquire::Check-Valid-Until"]


def apt_sources():
    targets = run("apt-get", "indextargets", "--format", "$(REPO_URI) $(RELEASE) $(COMPONENT)",
                  "Origin: Debian", "Component: main", "Identifier: Packages")
    sources = sorted({f"deb {line}" for line in targets.splitlines() if f" {SUITE}" in line})
    require(sources, f"apt knows no mirror of Debian {SUITE}. Has `apt-get update` been run?")
    return sources


def apt_options():
    found = {name: run("apt-config", "shell", "value", name) for name in APT_SETTINGS}
    return [f'--aptopt={name} "{shlex.split(line)[0].removeprefix("value=")}"'
            for name, line in found.items() if line]


def base_archive():
    """A minimal Debian, made once and kept in build/."""
    if not BASE_ARCHIVE.exists():
        BASE_ARCHIVE.parent.mkdir(exist_ok=True)
        partial = BASE_ARCHIVE.with_suffix(".part.tar")
        run("mmdebstrap", "--variant=minbase", *apt_options(), SUITE, partial, *apt_sources())
        partial.rename(BASE_ARCHIVE)
    return BASE_ARCHIVE


class Buildah(contextlib.AbstractContextManager):
    """A scratch store of images and containers, which starts with BASE_IMAGE in it."""

    def __init__(self):
        require(os.geteuid() == 0, "this check needs root, to run buildah and to change uid")
        self.store = tempfile.TemporaryDirectory(dir="/var/tmp")
        # With TMPDIR in the store, what a killed container leaves behind is removed with it.
        self.command = ["env", f"TMPDIR={self.store.name}", "buildah", "--storage-driver", "vfs",
                        "--root", Path(self.store.name, "images"),
                        "--runroot", Path(self.store.name, "state")]
        empty = self.run("from", "scratch")
        self.run("add", "--quiet", empty, base_archive(), "/")
        self.run("commit", "--quiet", "--rm", empty, BASE_IMAGE)

    def __exit__(self, *_):
        self.store.cleanup()

    def run(self, *arguments):
        return run(*self.command, *arguments)

    def container(self, image):
        return self.run("from", "--pull-never", image)

    def inside(self, container, *flags):
        """The start of a command line that runs the rest in the container."""
        return [*self.command, "run", "--isolation", "chroot", *flags, container, "--"]

"""Unpacks the Linux download on minimal Debian 12 and 13 systems that have only OpenGL, and uses
this machine's display. Its server must play a match, and its client must open one."""

import argparse
import tempfile
from pathlib import Path

from tests.deployment.containers import BASE_IMAGE, SUITES, Buildah
from tests.deployment.installed import check_client, check_match
from tests.support.processes import CHECKOUT, require, run

DIST = CHECKOUT / "build/dist"


def check_archive(debian, scratch):
    (archive,) = DIST.glob("redoubt-*-linux-x86_64.tar.gz")
    folder = scratch / "Zoë's games"
    folder.mkdir()
    run("tar", "--extract", "--file", archive, "--directory", folder, "--strip-components=1")
    for part in "redoubt/web/index.html", "doc/redoubt/licences/libssl3":
        require((folder / "share" / part).exists(), f"the archive lacks {part}")
    with Buildah(debian) as buildah:
        inside = buildah.inside(buildah.container(BASE_IMAGE), "--volume", f"{scratch}:{scratch}")
        run(*inside, "apt-get", "update", "-qq")
        run(*inside, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "install", "-y", "-qq",
            "--no-install-recommends", "libgl1", "libgl1-mesa-dri")
        launcher = [*inside, "env", f"PATH={folder}/bin:/usr/bin:/bin"]
        check_match(f"Debian {debian}", launcher, scratch)
        check_client(f"Debian {debian}", launcher, scratch)
        run(*launcher, "redoubt-editor", "--version")


def main():
    argparse.ArgumentParser(prog="./run check archive", description=__doc__).parse_args()
    run("env", "--chdir", DIST, "sha256sum", "--check", "SHA256SUMS")
    for debian in SUITES:
        with tempfile.TemporaryDirectory() as scratch:
            check_archive(debian, Path(scratch))


if __name__ == "__main__":
    main()

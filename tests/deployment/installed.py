"""Installs Redoubt outside the checkout, with `cmake --install` and then from the packages on a
minimal Debian. Each must play a match, and its client must reach the match screen."""

import argparse
import contextlib
import tempfile
from pathlib import Path

from tests.deployment.containers import BASE_IMAGE, Buildah
from tests.support.processes import (
    CHECKOUT, GAME, RELEASE, Program, play_arguments, require, require_stored_exactly, run,
    wait_until)


def check_match(name, launcher, scratch):
    """`launcher` starts a command line, and finds the installed programs by name."""
    data_dir = scratch / "data"
    with Program(*launcher, "redoubt-server", "--listen", "127.0.0.1:0",
                 "--data-dir", data_dir) as server:
        with Program(*launcher, "redoubt-bot", *play_arguments(server.endpoint())) as bot:
            report = bot.report()
        require_stored_exactly(data_dir, report)
        run(*launcher, "redoubt-admin", "--data-dir", data_dir, "verify", report["match"])
    run(*launcher, "redoubt-map", "--version")
    print(f"{name}: a match of {report['acknowledged']} lists was played and verifies.")


def check_client(name, launcher, scratch):
    landmarks = scratch / "landmarks"
    with Program("Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp",
                 "-noreset") as screen:
        variables = [f"DISPLAY=:{screen.first_line()}", f"XDG_CONFIG_HOME={scratch}/config",
                     f"XDG_DATA_HOME={scratch}/saves", f"XDG_CACHE_HOME={scratch}/cache"]
        with Program(*launcher, "env", *variables, "redoubt", "--quick", GAME,
                     "--landmarks", landmarks) as client:
            def shows_match():
                require(client.is_running(), f"the client ended:\n{client.err.read_text()}")
                with contextlib.suppress(FileNotFoundError):
                    return "decision:setup" in landmarks.read_text()

            wait_until(shows_match, "the match screen")
        # Unlike a kill, this lets it remove its socket.
        screen.process.terminate()
        screen.finish()
    print(f"{name}: the client reached the match screen.")


def check_cmake_install(scratch):
    prefix = scratch / "Zoë's prefix"
    run("cmake", "--install", RELEASE, "--prefix", prefix)
    links = [path for path in prefix.rglob("*") if path.is_symlink()]
    require(not links, f"{links} may lead back to the checkout")
    run("desktop-file-validate", prefix / "share/applications/redoubt.desktop")
    require(any(prefix.glob("share/icons/hicolor/*/apps/redoubt.*")), "there is no icon")
    launcher = ["env", f"PATH={prefix}/bin:/usr/bin:/bin"]
    check_match("cmake --install", launcher, scratch)
    check_client("cmake --install", launcher, scratch)


def check_packages(scratch):
    """The system has nothing but what the packages ask for, which tests their dependencies."""
    packages = CHECKOUT / "build/packages"
    with Buildah() as buildah:
        container = buildah.container(BASE_IMAGE)
        mounts = ["--volume", f"{packages}:/packages:ro", "--volume", f"{scratch}:{scratch}"]
        as_root = [*buildah.inside(container, *mounts), "env", "DEBIAN_FRONTEND=noninteractive"]
        as_service = buildah.inside(container, *mounts, "--user", "redoubt")

        def install(name):
            (package,) = packages.glob(f"{name}_*.deb")
            run(*as_root, "apt-get", "install", "-y", "-qq", "--no-install-recommends",
                f"/packages/{package.name}")

        run(*as_root, "apt-get", "update", "-qq")
        install("redoubt-server")
        run(*as_root, "chown", "redoubt", scratch)
        check_match("redoubt-server.deb", as_service, scratch)
        install("redoubt-client")
        check_client("redoubt-client.deb", as_service, scratch)
        run(*as_root, "dpkg", "--purge", "redoubt-client", "redoubt-server")


def main():
    argparse.ArgumentParser(prog="./run check install", description=__doc__).parse_args()
    for check in check_cmake_install, check_packages:
        with tempfile.TemporaryDirectory() as scratch:
            check(Path(scratch))


if __name__ == "__main__":
    main()

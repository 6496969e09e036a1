"""Builds the image, and runs docker/compose.yaml under a real Docker engine and systemd. They are
in an emulated Debian 13 that has no network, where docker_guest.sh does the checking."""

import argparse
import shutil
import subprocess
import tempfile
from pathlib import Path

from tests.deployment import image
from tests.deployment.containers import Buildah, make_root
from tests.support.processes import CHECKOUT, require, run

PACKAGES = ("systemd-sysv", "udev", "linux-image-cloud-amd64", "docker.io", "docker-cli",
            "docker-compose", "iptables", "openssl")
GUEST_PATIENCE_S = 1800
SERVICE = """[Unit]
After=docker.service
Wants=docker.service
SuccessAction=poweroff-force
FailureAction=poweroff-force

[Service]
Type=oneshot
ExecStart=/check/docker_guest.sh
WorkingDirectory=/check
StandardOutput=file:/dev/ttyS1
StandardError=inherit
"""


def save_image(archive):
    with Buildah() as buildah:
        image.build(buildah, [])
        image.save(buildah, archive)


def make_guest(root, archive):
    make_root(13, root, *PACKAGES)
    (root / "etc/fstab").write_text("/dev/vda / ext4 defaults 0 0\n")
    (root / "etc/systemd/system/check.service").write_text(SERVICE)
    (root / "etc/systemd/system/multi-user.target.wants/check.service").symlink_to(
        "../check.service")
    (root / "check").mkdir()
    shutil.copy(archive, root / "check/image.tar")
    for file in "docker/compose.yaml", "tests/deployment/docker_guest.sh", "data/flagship":
        shutil.copy(CHECKOUT / file, root / "check")


def main():
    parser = argparse.ArgumentParser(prog="./run check docker", description=__doc__)
    parser.add_argument("--image", type=Path, metavar="FILE",
                        help="keep the image in this archive, and build it only if that is missing")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory(dir="/var/tmp") as scratch:
        root, disk, log = (Path(scratch, name) for name in ("root", "disk", "log"))
        archive = arguments.image or Path(scratch, "image.tar")
        if not archive.exists():
            save_image(archive)
        make_guest(root, archive)
        run("mke2fs", "-q", "-t", "ext4", "-d", root, disk, "3G")
        (kernel,), (initrd,) = root.glob("boot/vmlinuz-*"), root.glob("boot/initrd.img-*")
        try:
            subprocess.run(
                ["qemu-system-x86_64", "-accel", "tcg", "-cpu", "max", "-m", "2560", "-nic", "none",
                 "-display", "none", "-no-reboot", "-serial", "null", "-serial", f"file:{log}",
                 "-kernel", kernel, "-initrd", initrd, "-append", "root=/dev/vda rw quiet",
                 "-drive", f"file={disk},format=raw,if=virtio"],
                stdin=subprocess.DEVNULL, timeout=GUEST_PATIENCE_S, check=True)
        finally:
            print(log.read_text())
        require("Every check passed." in log.read_text(), "the guest's check stopped early")


if __name__ == "__main__":
    main()

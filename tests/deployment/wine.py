"""A scratch Windows under Wine, with a display of its own and a user whose name is not ASCII."""

import contextlib
import hashlib
import ssl
import struct
import subprocess
import tempfile
from pathlib import Path

from tests.browser.drivers import Screen
from tests.support.processes import Program, run

USER = "Zoë 李"


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


class Wine(contextlib.AbstractContextManager):
    def __init__(self):
        self.stack = contextlib.ExitStack()
        self.scratch = Path(self.stack.enter_context(tempfile.TemporaryDirectory()))
        self.screen = self.stack.enter_context(Program(
            "Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp",
            "-noreset"))
        # The overrides keep Wine from fetching its add-ons and from adding to the desktop's menus.
        self.env = ["env", f"DISPLAY=:{self.screen.first_line()}", f"USER={USER}", "LC_ALL=C.UTF-8",
                    f"HOME={self.scratch}", f"WINEPREFIX={self.scratch}/wine", "WINEDEBUG=-all",
                    "WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=",
                    "REDOUBT_SHARE_ON=127.0.0.2"]
        self.profile = self.scratch / "wine/drive_c/users" / USER
        self.programs = self.profile / "AppData/Local/Programs/Redoubt/bin"
        # Wine's own processes would keep a pipe open, and `run` would wait for them.
        (self.scratch / "wine").mkdir()
        for command in ["wineserver", "--persistent=600"], ["wine", "wineboot", "--init"]:
            subprocess.run([*self.env, *command], check=True, stdout=subprocess.DEVNULL)

    def __exit__(self, *_):
        run(*self.env, "wineserver", "--kill")
        # Unlike a kill, this lets it remove its socket.
        self.screen.process.terminate()
        self.screen.finish()
        self.stack.close()

    def run(self, *command):
        return run(*self.env, "wine", *command)

    def command(self, name, *arguments):
        """For one of the installed programs."""
        return [*self.env, "wine", self.programs / f"{name}.exe",
                *(windows_path(each) if isinstance(each, Path) else each for each in arguments)]

    def trust(self, authority):
        """Adds a PEM certificate to the system's store of roots."""
        der = ssl.PEM_cert_to_DER_cert(authority.read_text())
        self.run("reg", "add", r"HKCU\Software\Microsoft\SystemCertificates\Root\Certificates"
                 f"\\{hashlib.sha1(der).hexdigest().upper()}", "/v", "Blob", "/t", "REG_BINARY",
                 "/d", (struct.pack("<3I", 32, 1, len(der)) + der).hex(), "/f")


class WindowsClient(Screen):
    def __init__(self, wine, *arguments):
        self.wine, self.file = wine, wine.scratch / "landmarks"
        self.file.unlink(missing_ok=True)
        self.client = Program(*wine.command("redoubt", "--landmarks", self.file, *arguments))

    def __exit__(self, *_):
        self.client.__exit__()

    def landmarks(self):
        assert self.client.is_running(), self.client.err.read_text()
        with contextlib.suppress(FileNotFoundError):
            return self.file.read_text()
        return ""

    def on_window(self, *command):
        return run(*self.wine.env, "xdotool", "search", "--onlyvisible", "--name", "Redoubt",
                   *command)

    def click_at(self, x, y):
        self.on_window("mousemove", "--window", "%1", str(int(x)), str(int(y)), "click", "1")

"""A real server, real Chromium and the desktop client, each worked as a person would. Things on
screen are found by their landmarks: "KIND:NAME", or the start of one followed by "*"."""

import contextlib
import os
import shutil
import tempfile
import time
from collections import namedtuple
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service

from tests.support.processes import PATIENCE_S, Program, query, run

DESKTOP, PHONE, SIDEWAYS = (1366, 768), (390, 844), (844, 390)

# Unlike 127.0.0.1, a name over plain HTTP is no secure context, as on a home network.
HOME_NAME = "redoubt.test"


class Landmark(namedtuple("Landmark", "x y width height label")):
    @property
    def name(self):
        return self.label.split(":", 1)[1]

    @property
    def middle(self):
        return self.x + self.width / 2, self.y + self.height / 2


class Server(contextlib.AbstractContextManager):
    def __init__(self, programs, *flags):
        self.programs, self.flags = Path(programs), flags
        self.folder = tempfile.TemporaryDirectory()
        self.endpoint = "127.0.0.1:0"
        self.start()

    def start(self, *more):
        """After a kill it takes the same port again."""
        self.program = Program(self.programs / "redoubt-server", "--listen", self.endpoint,
                               "--data-dir", self.folder.name, *self.flags, *more)
        self.endpoint = self.program.endpoint()

    def kill(self):
        self.program.__exit__()

    def __exit__(self, *_):
        self.kill()
        self.folder.cleanup()

    def link(self, path="/"):
        return f"http://{self.endpoint.replace('127.0.0.1', HOME_NAME)}{path}"

    def sql(self, text, *parameters):
        return query(self.folder.name, text, *parameters)


class Screen(contextlib.AbstractContextManager):
    """What both clients share. Positions are in the system's units, such as CSS pixels."""

    ratio = 1

    def frame(self):
        rows = [line.split("\t") for line in self.landmarks().splitlines()]
        return [Landmark(*(int(each) / self.ratio for each in row[:4]), row[4]) for row in rows]

    def all(self, pattern, frame=None):
        def fits(label):
            return label.startswith(pattern[:-1]) if pattern.endswith("*") else label == pattern
        return [each for each in (self.frame() if frame is None else frame) if fits(each.label)]

    def wait_until(self, condition, what, patience=PATIENCE_S):
        deadline = time.monotonic() + patience
        while not (result := condition()):
            if time.monotonic() > deadline:
                shown = [each.label for each in self.frame() if "place:" not in each.label]
                raise AssertionError(f"Waited in vain for {what}. On screen: {shown}")
            time.sleep(0.05)
        return result

    def wait_for(self, pattern, which=0):
        """Until a frame has it and is at rest."""
        def found():
            frame = self.frame()
            return self.all("idle:", frame) and self.all(pattern, frame)[which:]
        return self.wait_until(found, pattern)[0]

    def wait_gone(self, pattern):
        self.wait_until(lambda: not self.all(pattern), f"{pattern} to go")

    def click(self, pattern, which=0):
        landmark = self.wait_for(pattern, which)
        before = self.all("frame:*")
        self.click_at(*landmark.middle)
        self.wait_until(lambda: self.all("frame:*") != before, "the click to be seen")

    def choose(self, choice, item):
        self.click(f"choice:{choice}")
        self.click(f"item:{item}")
        self.wait_gone("item:*")

    def place_a_piece(self):
        """Adds one order to an empty draft, and returns the place."""
        self.wait_for("draft:0")
        self.click("tray:*")
        self.wait_for("target:*")
        place = self.reachable("target:*").name
        self.click(f"target:{place}")
        self.wait_for("draft:1")
        return place

    def reachable(self, pattern):
        """The one nearest the middle of the window, where no panel covers it."""
        width, height = self.size
        return min(self.all(pattern), key=lambda each: abs(each.middle[0] - width * 0.45)
                   + abs(each.middle[1] - height * 0.4))

    def commit_suggestion(self, decision, button="button:Commit"):
        self.wait_for(f"decision:{decision}")
        before = self.wait_for("draft:*").label
        self.click("button:Suggest")
        self.wait_gone(before)
        self.wait_for(f"decision:{decision}")
        self.click(button)


class Browser(Screen):
    def __init__(self, size=DESKTOP, ratio=1, flags=(), wants_landmarks=True, animations=False):
        self.size, self.ratio, self.is_touch = size, ratio, size != DESKTOP
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
        for flag in ["--headless", "--enable-unsafe-swiftshader", "--disable-quic",
                     "--disable-component-update", "--no-proxy-server", "--mute-audio",
                     f"--host-resolver-rules=MAP {HOME_NAME} 127.0.0.1, MAP * ~NOTFOUND, "
                     "EXCLUDE 127.0.0.*", *flags, *(["--no-sandbox"] if os.geteuid() == 0 else [])]:
            options.add_argument(flag)
        self.driver = webdriver.Chrome(service=Service(shutil.which("chromedriver")),
                                       options=options)
        self.resize(size)
        self.command("Emulation.setTouchEmulationEnabled", enabled=self.is_touch, maxTouchPoints=5)
        setup = f"window.redoubtProbe = {{wantsLandmarks: {str(wants_landmarks).lower()}}};"
        if not animations:
            setup += "localStorage['redoubt/settings/settings.toml'] ??= 'animation_speed = 0';"
        self.command("Page.addScriptToEvaluateOnNewDocument",
                     source=f"if (location.protocol.startsWith('http')) {{ {setup} }}")

    def __exit__(self, *_):
        self.driver.quit()

    def command(self, name, **parameters):
        return self.driver.execute_cdp_cmd(name, parameters)

    def script(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def open(self, link):
        self.driver.get(link)

    def resize(self, size):
        self.size = size
        self.command("Emulation.setDeviceMetricsOverride", width=size[0], height=size[1],
                     deviceScaleFactor=self.ratio, mobile=self.is_touch)

    def landmarks(self):
        return self.script("window.redoubtProbe?.landmarks ?? ''")

    def errors(self):
        """What the page has logged, such as a breach of its content security policy."""
        return [each["message"] for each in self.driver.get_log("browser")
                if each["source"] != "network"]

    def touch(self, phase, *points):
        self.command("Input.dispatchTouchEvent", type=phase, touchPoints=[
            {"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)])

    def swipe(self, starts, ends, steps=4):
        """One finger drags, and two pinch. They rest before they leave."""
        self.touch("touchStart", *starts)
        for step in range(1, steps + 1):
            self.touch("touchMove", *[(x + (to_x - x) * step / steps, y + (to_y - y) * step / steps)
                                      for (x, y), (to_x, to_y) in zip(starts, ends)])
        time.sleep(0.15)
        self.wait_for("frame:*")
        self.touch("touchEnd")

    def drag(self, start, end, moving):
        """On a busy machine the finger may start to move so late that it counts as a long press.
        That changes nothing, so it is done again until `moving` has moved."""
        before = self.wait_for(moving)
        self.wait_until(lambda: self.swipe([start], [end]) or self.wait_for(moving) != before,
                        "the drag")

    def click_at(self, x, y):
        if self.is_touch:
            self.command("Input.synthesizeTapGesture", x=x, y=y, duration=0,
                         gestureSourceType="touch")
            return
        for kind, buttons in ("mouseMoved", 0), ("mousePressed", 1), ("mouseReleased", 0):
            self.command("Input.dispatchMouseEvent", type=kind, x=x, y=y, buttons=buttons,
                         button="none" if kind == "mouseMoved" else "left", clickCount=1)

    def press(self, key, code=None, control=False, alt=False, repeats=0):
        event = {"key": key, "code": code or key, "modifiers": 2 * control + alt}
        for repeat in range(repeats + 1):
            self.command("Input.dispatchKeyEvent", type="keyDown", autoRepeat=repeat > 0, **event,
                         text=key if len(key) == 1 and not control else "")
        self.command("Input.dispatchKeyEvent", type="keyUp", **event)

    def type_in(self, field, text):
        """As an input method or an on-screen keyboard does."""
        if not self.all(f"typing:{field}"):
            self.click(f"field:{field}")
        self.wait_for(f"typing:{field}")
        self.command("Input.insertText", text=text)


class DesktopClient(Screen):
    size = (1280, 720)

    def __init__(self, programs, *arguments, files=None):
        """It starts with a copy of `files`, the folder of another client."""
        self.stack = contextlib.ExitStack()
        self.home = Path(self.stack.enter_context(tempfile.TemporaryDirectory()))
        (self.home / "redoubt").mkdir()
        (self.home / "redoubt/settings.toml").write_text("animation_speed = 0")
        if files:
            shutil.copytree(files, self.home / "redoubt", dirs_exist_ok=True,
                            ignore=shutil.ignore_patterns("*.sock"))
        self.screen = self.stack.enter_context(Program(
            "Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp",
            "-noreset"))
        self.display = f"DISPLAY=:{self.screen.first_line()}"
        self.client = self.stack.enter_context(Program(
            "env", self.display, f"XDG_CONFIG_HOME={self.home}", f"XDG_DATA_HOME={self.home}",
            "REDOUBT_SHARE_ON=127.0.0.2", "ALSOFT_DRIVERS=null", Path(programs, "redoubt"),
            "--size", "1280x720", "--landmarks", self.home / "landmarks", *arguments))

    def __exit__(self, *_):
        self.client.__exit__()
        # Unlike a kill, this lets it remove its socket.
        self.screen.process.terminate()
        self.screen.finish()
        self.stack.close()

    def landmarks(self):
        assert self.client.is_running(), self.client.err.read_text()
        with contextlib.suppress(FileNotFoundError):
            return (self.home / "landmarks").read_text()
        return ""

    def click_at(self, x, y):
        run("env", self.display, "xdotool", "mousemove", str(int(x)), str(int(y)), "click", "1")

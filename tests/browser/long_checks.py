"""Measures the browser client in Chromium, on loopback, and plays a turn in Firefox.
Give it a machine that is otherwise idle."""

import argparse
import asyncio
import base64
import json
import re
import statistics
import tempfile
import time
from pathlib import Path

from websockets import connect

from tests.browser.drivers import DESKTOP, PHONE, Browser, Screen, Server
from tests.support.processes import RELEASE, Program, require, wait_until

GAMES = "Invasion", "Conquest", "Frontier", "Starfall"
RUNS = 3


def open_match(server, game):
    """The link of a new match's seat, with its token."""
    with Browser() as browser:
        browser.open(server.link())
        browser.click(f"button:{game}")
        browser.click("button:Quick game")
        browser.wait_for("decision:*")
        saved = browser.script("Object.entries(localStorage)"
                               ".find(([name]) => name.includes('/matches/'))[1]")
        token = re.search(r"\[\[seats]].*?token = .(\w{64})", saved, re.DOTALL)[1]
        return f"{browser.driver.current_url}#token={token}"


def seconds_to_board(link):
    """In a browser with nothing cached, until the board's first frame has been laid out."""
    with Browser() as browser:
        browser.open(link)
        return browser.wait_until(lambda: browser.script(
            "window.redoubtProbe.landmarks?.includes('\\tplace:') && performance.now() / 1000"),
            "the board")


def frame_costs(link, size, ratio):
    """While the board is dragged about. Landmarks are off, since they cost more than a frame."""
    with Browser(size, ratio, wants_landmarks=False) as browser:
        browser.open(link)
        browser.wait_until(lambda: browser.driver.title.startswith("Your turn"), "the turn")
        time.sleep(2)
        browser.script("window.redoubtProbe.workMs = []")
        for step in range(40):
            browser.command("Input.dispatchMouseEvent", type="mouseWheel", x=size[0] / 3,
                            y=size[1] / 3, deltaX=0, deltaY=-90 if step < 20 else 90)
        work = browser.script("window.redoubtProbe.workMs")
        return work, browser.script("window.redoubtProbe.memoryBytes")


def measure(server):
    for game in GAMES:
        link = open_match(server, game)
        times = [seconds_to_board(link) for _ in range(RUNS)]
        print(f"{game}: link to board {statistics.median(times):.2f} s "
              f"({min(times):.2f} to {max(times):.2f})")
        for name, size, ratio in ("1366x768", DESKTOP, 1), ("phone", PHONE, 3):
            work, memory = frame_costs(link, size, ratio)
            print(f"{game}, {name}: {statistics.median(work):.2f} ms a frame, "
                  f"{statistics.quantiles(work, n=20)[-1]:.2f} ms at the 95th percentile "
                  f"of {len(work)}; {memory / 1e6:.0f} MB of WebAssembly memory", flush=True)


class Firefox(Screen):
    """Through WebDriver BiDi, since Debian has no geckodriver. WebGL there needs a display."""

    size = DESKTOP

    def __init__(self, display, profile):
        settings = {"webgl.force-enabled": True, "network.proxy.type": 0,
                    "network.dns.disabled": True, "network.connectivity-service.enabled": False,
                    "network.captive-portal-service.enabled": False}
        Path(profile, "user.js").write_text("".join(
            f'user_pref("{name}", {json.dumps(value)});\n' for name, value in settings.items()))
        self.program = Program("env", display, f"HOME={profile}", "firefox-esr", "--profile",
                               profile, "--remote-debugging-port", "0", "about:blank")
        wait_until(lambda: "listening on ws" in self.program.err.read_text(), "Firefox")
        address = re.search(r"listening on (ws://\S+)", self.program.err.read_text())[1]
        self.loop = asyncio.new_event_loop()
        self.socket = self.loop.run_until_complete(self.connect(f"{address}/session"))
        self.command("session.new", capabilities={})
        self.tab = self.command("browsingContext.getTree")["contexts"][0]["context"]
        self.command("script.addPreloadScript",
                     functionDeclaration="() => { window.redoubtProbe = {wantsLandmarks: true}; }")

    @staticmethod
    async def connect(address):
        return await connect(address, max_size=None, ping_interval=None)

    def __exit__(self, *_):
        self.loop.run_until_complete(self.socket.close())
        self.program.__exit__()

    def command(self, method, **parameters):
        async def exchange():
            await self.socket.send(json.dumps({"id": 1, "method": method, "params": parameters}))
            return json.loads(await self.socket.recv())
        reply = self.loop.run_until_complete(exchange())
        require(reply["type"] == "success", f"{method}: {reply}")
        return reply["result"]

    def landmarks(self):
        return self.command("script.evaluate", expression="window.redoubtProbe?.landmarks ?? ''",
                            target={"context": self.tab}, awaitPromise=False)["result"]["value"]

    def act(self, kind, actions):
        self.command("input.performActions", context=self.tab,
                     actions=[{"type": kind, "id": kind, "actions": actions}])

    def click_at(self, x, y):
        self.act("pointer", [{"type": "pointerMove", "x": int(x), "y": int(y)},
                             {"type": "pointerDown", "button": 0},
                             {"type": "pointerUp", "button": 0}])

    def type(self, keys):
        self.act("key", [{"type": kind, "value": key} for key in keys
                         for kind in ("keyDown", "keyUp")])


def play_in_firefox(server, screenshot):
    enter = "\ue007"
    with (Program("Xvfb", "-displayfd", "1", "-screen", "0", "1440x900x24", "-nolisten",
                  "tcp") as screen, tempfile.TemporaryDirectory() as profile,
          Firefox(f"DISPLAY=:{screen.first_line()}", profile) as firefox):
        firefox.command("browsingContext.navigate", context=firefox.tab,
                        url=f"http://{server.endpoint}/", wait="complete")
        firefox.click("button:Tutorial")
        place = firefox.place_a_piece()
        firefox.command("browsingContext.reload", context=firefox.tab, wait="complete")
        firefox.wait_for("draft:1")
        firefox.click("button:Chat")
        firefox.wait_for("typing:Chat")
        firefox.type("gg שלום 👍" + enter)
        firefox.wait_for("text:gg שלום 👍")
        firefox.commit_suggestion("setup")
        firefox.wait_for("decision:reinforce")
        require(place in server.sql("SELECT target FROM v_commands"), "the order was not stored")
        if screenshot:
            picture = firefox.command("browsingContext.captureScreenshot", context=firefox.tab)
            screenshot.write_bytes(base64.b64decode(picture["data"]))
    print("Firefox played a turn, kept its draft through a reload, and sent a chat line.")


def main():
    parser = argparse.ArgumentParser(prog="./run check browser", description=__doc__)
    parser.add_argument("--programs", type=Path, default=RELEASE / "bin",
                        help="use the programs in this folder, and build nothing")
    parser.add_argument("--only", choices=["figures", "firefox"])
    parser.add_argument("--screenshot", type=Path, help="save Firefox's last screen as a PNG")
    arguments = parser.parse_args()
    with Server(arguments.programs.resolve()) as server:
        if arguments.only != "firefox":
            measure(server)
        if arguments.only != "figures":
            play_in_firefox(server, arguments.screenshot)


if __name__ == "__main__":
    main()

"""Follows docs/your-own-game.md: installs the SDK, builds a copy of the template outside the
checkout, runs its tests, and plays it in the stock client, which must draw the game's pictures."""

import argparse
import contextlib
import re
import struct
import tempfile
from pathlib import Path

from tests.support.processes import CHECKOUT, RELEASE, Program, query, require, run, wait_until

SQUARE = '<svg viewBox="0 0 9 9"><rect width="9" height="9"/></svg>'


def guide_commands():
    """The guide's blocks of shell commands, in order."""
    guide = (CHECKOUT / "docs/your-own-game.md").read_text()
    return re.findall(r"```sh\n(.*?)\n```", guide, re.DOTALL)


def shell(home, folder, script):
    """A command line that runs the script as a person with that home folder would."""
    return ["env", "-C", folder, f"HOME={home}", f"XDG_CONFIG_HOME={home}/config",
            f"XDG_DATA_HOME={home}/saves", f"XDG_CACHE_HOME={home}/cache",
            "REDOUBT_LISTEN=127.0.0.1:0", "bash", "-ec", script]


def replaced(script, old, new):
    require(old in script, f"the guide no longer says {old}")
    return script.replace(old, new)


class Window:
    """The client on a display of its own, worked by its landmarks."""

    def __init__(self, client, display, landmarks):
        self.client, self.display, self.file = client, display, landmarks

    def frame(self):
        require(self.client.is_running(), f"the client ended:\n{self.client.err.read_text()}")
        with contextlib.suppress(FileNotFoundError):
            return [line.split("\t") for line in self.file.read_text().splitlines()]
        return []

    def find(self, start):
        return [row for row in self.frame() if row[-1].startswith(start)]

    def wait_for(self, start):
        wait_until(lambda: self.find(start) and self.find("idle:"), f"{start} on the screen")

    def click(self, start):
        self.wait_for(start)
        x, y, width, height = map(int, self.find(start)[0][:4])
        run("env", self.display, "xdotool", "mousemove", str(x + width // 2), str(y + height // 2),
            "click", "1")


def play_to_the_end(window, data_dir):
    """The server suggests each turn."""
    turns = 0
    while not window.find("result:"):
        before = window.find("draft:")[0][-1]
        window.click("button:Suggest")
        wait_until(lambda: window.find("draft:") and not window.find(before), "a suggestion")
        window.click("button:Commit")
        turns += 1
        wait_until(lambda: query(data_dir, "SELECT count(*) FROM v_submissions") == [3 * turns],
                   "the bots' turns")
        wait_until(lambda: window.find("result:") or window.find("draft:0")
                   and window.find("decision:turn"), "the next turn")
    return turns


@contextlib.contextmanager
def first_turn(home, serve, play):
    """The window of a new match, on a new server."""
    project, landmarks = home / "smugglers", home / "landmarks"
    landmarks.unlink(missing_ok=True)
    with (Program("Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp",
                  "-noreset", "-fbdir", home) as screen,
          Program(*shell(home, project, serve)) as server):
        display = f"DISPLAY=:{screen.first_line()}"
        play = replaced(play, "127.0.0.1:7420", server.endpoint())
        # Landmarks count from the window's corner, so the window fills the screen.
        flags = f"--size 1280x720 --landmarks '{landmarks}'"
        with Program("env", display,
                     *shell(home, project, f"{play} {flags}")) as client:
            window = Window(client, display, landmarks)
            window.wait_for("decision:turn")
            yield window
        # Unlike a kill, this lets it remove its socket.
        screen.process.terminate()
        screen.finish()


def colours_on_cart(window, home):
    """How many colours the middle of the player's cart has on the screen."""
    x, y, width, height = map(int, window.find("piece:")[0][:4])
    dump = (home / "Xvfb_screen0").read_bytes()
    header = struct.unpack_from(">25I", dump)
    start, row_bytes = header[0] + 12 * header[19], header[12]
    return len({struct.unpack_from("3s", dump, start + row * row_bytes + 4 * column)
                for row in range(y + height * 3 // 10, y + height * 7 // 10)
                for column in range(x + width * 3 // 10, x + width * 7 // 10)})


def check_play(home, serve, play, screenshot):
    project = home / "smugglers"
    data_dir = project / "matches"
    (home / "config/redoubt").mkdir(parents=True)
    (home / "config/redoubt/settings.toml").write_text("animation_speed = 0\n")
    with first_turn(home, serve, play) as window:
        window.click("ready:")
        window.click("target:")
        window.wait_for("draft:1")
        if screenshot:
            screenshot.write_bytes((home / "Xvfb_screen0").read_bytes())
        wait_until(lambda: colours_on_cart(window, home) > 1, "the cart's picture")
        turns = play_to_the_end(window, data_dir)
    (code,) = query(data_dir, "SELECT match_code FROM v_matches WHERE status = 'finished'")
    admin = [project / "build/bin/smugglers-admin", "--data-dir", data_dir]
    run(*admin, "verify", code)
    run(*admin, "show", code, "--svg", home / "match.svg")
    print(f"The stock client played a match of {turns} turns, and it verifies.")

    # Neither a letter nor the cached picture would fill the piece with one colour.
    (project / "data/smugglers/art/pieces/cart.svg").write_text(SQUARE)
    with first_turn(home, serve, play) as window:
        wait_until(lambda: colours_on_cart(window, home) == 1, "the cart's new picture")
    print("The client draws the picture that the server sends.")


def main():
    parser = argparse.ArgumentParser(prog="./run check sdk", description=__doc__)
    parser.add_argument("--build", type=Path, default=RELEASE, metavar="FOLDER",
                        help="install from this finished build, and build nothing in the checkout")
    parser.add_argument("--screenshot", type=Path, metavar="FILE",
                        help="keep the first turn's screen there, in the XWD format")
    arguments = parser.parse_args()
    install, build, serve, play, selfplay = guide_commands()
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch, "Zoë Lee")
        project = home / "smugglers"
        home.mkdir()
        # ./run has built it already.
        install = replaced(install, "./run build\n", "")
        run(*shell(home, CHECKOUT,
                   replaced(install, "build/release", f"'{arguments.build.resolve()}'")))
        for file in (home / "redoubt/lib/cmake").rglob("*.cmake"):
            require(str(CHECKOUT) not in file.read_text(), f"{file} leads back to the checkout")
        passed = re.search(r"PASSED +\] (\d+) tests", run(*shell(home, home, build)))
        require(passed and int(passed[1]) > 0, "the suite ran no test")
        print(f"The template builds against the installed SDK, and passes {passed[1]} tests.")
        run(*shell(home, project, selfplay))
        check_play(home, serve, play, arguments.screenshot)


if __name__ == "__main__":
    main()

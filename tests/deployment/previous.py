"""Builds an earlier release in build/previous/. Its bot, example client and desktop client must
play every game on this server, and its database, exports, boards and client files must open."""

import argparse
import contextlib
import json
import sqlite3
import tempfile
import time
from pathlib import Path

from tests.browser.drivers import DesktopClient, Server
from tests.support.processes import CHECKOUT, RELEASE, Program, query, require, run, wait_until

NEW = RELEASE / "bin"
BOARD_KINDS = {"frontier": "hex", "starfall": "galaxy"}


def build(commit):
    source = CHECKOUT / "build/previous" / commit
    if not source.exists():
        run("git", "clone", "--quiet", "--no-checkout", CHECKOUT, source)
        run("git", "-C", source, "checkout", "--quiet", commit)
    run("cmake", "-S", source, "--preset", "release", "-D", "CMAKE_CXX_FLAGS_RELEASE=-O0")
    run("cmake", "--build", source / "build/release")
    return source


def games_of(source):
    return sorted(each.name for each in (source / "data/games").iterdir())


class EarlierClient(DesktopClient):
    """Release 0.1.0 has no landmark that says when it is at rest."""

    def click(self, pattern, which=0):
        self.wait_until(lambda: self.all(pattern), pattern)
        time.sleep(0.7)
        self.click_at(*self.wait_until(lambda: self.all(pattern), pattern)[which].middle)

    def suggest(self):
        self.click("button:Suggest")
        time.sleep(1)

    def play_turn(self, count_lists):
        before = count_lists()
        self.suggest()
        self.click("button:End turn" if self.all("button:End turn") else "button:Commit")
        wait_until(lambda: count_lists() > before, "the list to be stored")


def first_seats_lists(data_dir):
    return query(data_dir, "SELECT count(*) FROM v_submissions WHERE seat = 0")[0]


def play_whole_match(programs, server, game, *flags):
    with Program(programs / "redoubt-bot", "play", "--server", f"ws://{server.endpoint}",
                 "--game", game, "--seed", "1", "--json", *flags) as bot:
        return bot.report()["match"]


def check_programs(source, old):
    for game in games_of(CHECKOUT):
        with Server(NEW) as server:
            address = f"ws://{server.endpoint}"
            play_whole_match(old, server, game)
            run("/usr/bin/python3", source / "docs/example_client.py", address, "--game", game,
                "--turns", "3")
            with EarlierClient(old, "--server", address, "--quick", game) as client:
                for _ in range(3):
                    client.play_turn(lambda: first_seats_lists(server.folder.name))
        print(f"{game}: the earlier bot played a match, and both its clients three turns.")


def every_view(data_dir, queries=None):
    """The rows of each view, by the query that names the columns which it had at first."""
    with contextlib.closing(sqlite3.connect(Path(data_dir, "redoubt.db"))) as database:
        queries = queries or [row[0] for row in database.execute(
            "SELECT 'SELECT ' || group_concat('[' || c.name || ']') || ' FROM ' || v.name"
            " FROM sqlite_schema v, pragma_table_info(v.name) c"
            " WHERE v.type = 'view' AND v.name != 'v_sizes' GROUP BY v.name")]
        return {sql: sorted(database.execute(sql), key=repr) for sql in queries}


def check_stored_matches(source, old, scratch):
    with Server(old) as server:
        data = server.folder.name
        codes = [play_whole_match(old, server, game) for game in games_of(source)]
        for code in codes:
            run(old / "redoubt-admin", "--data-dir", data, "export", code, "--out", scratch / code)
        server.kill()
        before = every_view(data)
        server.programs = NEW
        server.start()
        require(every_view(data, list(before)) == before, "the upgrade changed a view's rows")
        for code in codes:
            run(NEW / "redoubt-admin", "--data-dir", scratch / "imports", "import", scratch / code)
            for folder in data, scratch / "imports":
                run(NEW / "redoubt-admin", "--data-dir", folder, "verify", code)
    print(f"{len(codes)} matches kept all {sum(map(len, before.values())):,} rows of "
          f"{len(before)} views, and verify both upgraded and imported.")


def check_boards(source, old, scratch):
    boards = {path: path.parents[1].name for path in source.glob("data/games/*/boards/*.toml")}
    for game, kind in BOARD_KINDS.items():
        run(old / "redoubt-map", "generate", kind, "--seed", "7", "--out", scratch / kind)
        boards[scratch / f"{kind}.toml"] = game
    for board, game in boards.items():
        report = run(NEW / "redoubt-admin", "selfplay", "--game", game, "--board", board,
                     "--matches", "1", "--json")
        require(json.loads(report)["finished"] == 1, f"a match on {board} did not finish")
    print(f"Bots finished a match on each of {len(boards)} earlier boards.")


def check_client_files(source, old):
    """A local match and its unsent plan, with the settings, pass from one client to the other."""
    for game in games_of(source):
        with EarlierClient(old, "--quick", game) as earlier:
            earlier.wait_until(lambda: earlier.all("decision:*"), "the match")
            earlier.play_turn(lambda: first_seats_lists(earlier.home / "redoubt/local"))
            earlier.suggest()
            (plan,) = earlier.all("draft:*")
            earlier.client.process.terminate()
            earlier.client.finish()
            with DesktopClient(NEW, files=earlier.home / "redoubt") as client:
                client.click("button:My games*")
                client.click("button:Continue")
                client.wait_for(plan.label)
                client.wait_for("decision:*")
        print(f"{game}: the earlier client's match opened, with its {plan.name} unsent orders.")


def main():
    parser = argparse.ArgumentParser(prog="./run check previous", description=__doc__)
    parser.add_argument("commit", nargs="?", default="104aa44", help="the default is release 0.1.0")
    source = build(parser.parse_args().commit)
    old = source / "build/release/bin"
    check_programs(source, old)
    with tempfile.TemporaryDirectory() as scratch:
        check_stored_matches(source, old, Path(scratch))
        check_boards(source, old, Path(scratch))
    check_client_files(source, old)


if __name__ == "__main__":
    main()

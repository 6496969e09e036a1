"""Installs the Windows download under Wine, plays with it, compares it with the Linux programs and
uninstalls it."""

import argparse
import json
import re
import zipfile

from tests.browser.drivers import Browser
from tests.deployment.wine import USER, WindowsClient, Wine
from tests.support.processes import (
    CHECKOUT, GAME, RELEASE, Program, play_arguments, query, require, require_stored_exactly, run,
    wait_until)

DIST = CHECKOUT / "build/dist"
LINUX = RELEASE / "bin"
SYSTEM_DLLS = {"advapi32", "bcrypt", "crypt32", "gdi32", "imm32", "iphlpapi", "kernel32", "msvcrt",
               "mswsock", "ole32", "opengl32", "shell32", "user32", "winmm", "ws2_32"}


def install(wine):
    (installer,) = DIST.glob("redoubt-*-windows-x86_64-setup.exe")
    wine.run(installer, "/S")
    folder = wine.programs.parent
    (archive,) = DIST.glob("redoubt-*-windows-x86_64.zip")
    with zipfile.ZipFile(archive) as zipped:
        names = {name.split("/", 1)[1] for name in zipped.namelist() if not name.endswith("/")}
    installed = {str(file.relative_to(folder)) for file in folder.rglob("*") if file.is_file()}
    require(installed == names | {"uninstall.exe"}, f"the zip differs in {installed ^ names}")
    for part in "share/redoubt/web/index.html", "share/doc/redoubt/licences/openssl":
        require(part in names, f"the download lacks {part}")
    for program in wine.programs.iterdir():
        headers = run("x86_64-w64-mingw32-objdump", "--private-headers", program)
        dlls = set(re.findall(r"dll name: (\S+)\.dll", headers.lower()))
        require(dlls <= SYSTEM_DLLS, f"{program.name} needs {dlls - SYSTEM_DLLS}")
        require(("(Windows GUI)" in headers) == (program.stem in ("redoubt", "redoubt-editor")),
                f"{program.name} has a console and should not, or the reverse")
    print(f"It installs for {USER}, and needs only the DLLs of Windows.")


def play_a_turn(client):
    client.commit_suggestion("setup")
    client.commit_suggestion("reinforce")
    client.commit_suggestion("move")
    client.wait_for("decision:re*")


def check_local_game(wine):
    with WindowsClient(wine, "--quick", GAME) as client:
        play_a_turn(client)
    saves = wine.profile / "AppData/Local/Redoubt/local"
    wait_until(lambda: not (saves / "redoubt.sock").exists(), "the server to end with its client")
    require(USER in query(saves, "SELECT player FROM v_seats"), "the player has another name")
    print("The window played a turn of a local game.")


def check_browser_client(wine):
    with Program(*wine.command("redoubt-server", "--listen", "127.0.0.1:0", "--data-dir",
                               wine.scratch / "web")) as server, Browser() as browser:
        browser.open(f"http://{server.endpoint()}/")
        browser.click("button:Quick game")
        play_a_turn(browser)
    print("Its server gave Chromium the browser client, which played a turn.")


def check_tls(wine):
    certificate, key, data_dir = (wine.scratch / name for name in ("cert.pem", "key.pem", "tls"))
    run("openssl", "req", "-x509", "-newkey", "rsa:2048", "-noenc", "-subj", "/CN=Test",
        "-addext", "subjectAltName=IP:127.0.0.1", "-out", certificate, "-keyout", key)
    with Program(LINUX / "redoubt-server", "--listen", "127.0.0.1:0", "--data-dir", data_dir,
                 "--tls-cert", certificate, "--tls-key", key) as server:
        link = f"https://{server.endpoint()}"
        with Program(*wine.command("redoubt-bot", "play", "--server", link, "--game", GAME,
                                   "--patience-s", "1")) as bot:
            require(bot.finish() == 1 and "not trusted" in bot.err.read_text(),
                    f"an unknown authority was not refused: {bot.err.read_text()}")
        wine.trust(certificate)
        with WindowsClient(wine, "--server", link, "--quick", GAME) as client:
            play_a_turn(client)

        def connections():
            return run(LINUX / "redoubt-admin", "--data-dir", data_dir, "connections")

        (code,) = query(data_dir, "SELECT match_code FROM v_matches")
        wait_until(lambda: code not in connections(), "the client to leave")
        # Unlike Windows, Wine looks for a scheme only among the machine's.
        wine.run("reg", "copy", r"HKCU\Software\Classes\redoubt", r"HKLM\Software\Classes\redoubt",
                 "/s", "/f")
        with Program(*wine.env, "wine", "start", "/wait", f"redoubt:{link}/m/{code}"):
            wait_until(lambda: code in connections(), "the link to open the match")
            wine.run("taskkill", "/f", "/im", "redoubt.exe")
    print("It played on a Linux server over TLS, and opened a redoubt: link.")


def check_kills_and_moves(wine):
    """One match, on one data folder, while its server is killed and changes system."""
    data_dir = wine.profile / "Saved Games/données"

    def on_linux(name, *arguments):
        return [LINUX / name, *arguments]

    def server(system, endpoint):
        return Program(*system("redoubt-server", "--listen", endpoint, "--data-dir", data_dir))

    def admin(system, *arguments):
        return json.loads(run(*system("redoubt-admin", "--data-dir", data_dir, "--json",
                                      *arguments)))

    def round_of_match(system):
        return sum(match["round"] for match in admin(system, "list")["matches"])

    with server(wine.command, "127.0.0.1:0") as first:
        endpoint = first.endpoint()
    with Program(LINUX / "redoubt-bot", *play_arguments(endpoint, pace_ms=300)) as bot:
        for system in wine.command, wine.command, on_linux:
            with server(system, endpoint) as running:
                running.endpoint()
                before = round_of_match(system)
                wait_until(lambda: round_of_match(system) > before, "the match to go on")
            require(bot.is_running(), "the kill was not in mid-match")
        # A folder that is copied to Windows has no Unix socket.
        (data_dir / "redoubt.sock").unlink()
        with server(wine.command, endpoint) as last:
            last.endpoint()
            wait_until(lambda: admin(wine.command, "connections")["connections"], "the players")
            require(admin(wine.command, "announce", "Grüße")["connections"] > 0,
                    "the admin did not reach the running server")
            report = bot.report()
            admin(wine.command, "backup", wine.profile / "备份.db")
    admin(wine.command, "restore", wine.profile / "备份.db")
    for system in wine.command, on_linux:
        admin(system, "verify", report["match"])
    require_stored_exactly(data_dir, report)
    print(f"A match of {report['acknowledged']} lists survived three kills and two moves between "
          "the systems, a backup and a restore, and verifies on both.")


def check_signatures(wine):
    for game, level, matches in [(GAME, "medium", 20), (GAME, "hard", 2), ("frontier", "medium", 3),
                                 ("frontier", "hard", 1), ("starfall", "medium", 5),
                                 ("starfall", "hard", 1), ("conquest", "medium", 10),
                                 ("conquest", "hard", 1)]:
        flags = "selfplay", "--game", game, "--levels", level, "--matches", str(matches), "--json"
        here = json.loads(run(LINUX / "redoubt-admin", *flags))["signature"]
        there = json.loads(run(*wine.command("redoubt-admin", *flags)))["signature"]
        require(here == there, f"{game}, {level}: {there} on Windows, {here} on Linux")
    print("Every game's selfplay signatures are the same on both systems.")


def check_encodings(wine):
    """Windows converts text with calls of its own."""
    for encoding, name in ("utf-16", "Œuvre"), ("utf-16be", "東京"), ("koi8-r", "Уфа"), (
            "shift_jis", "東京"), ("windows-1252", "Œuvre"):
        drawing, board = wine.profile / f"{encoding}.svg", wine.profile / "cartes" / encoding
        drawing.write_bytes((
            f'<?xml version="1.0" encoding="{encoding}"?><svg xmlns="http://www.w3.org/2000/svg">'
            f'<rect id="{name}" width="90" height="90"/>'
            '<rect id="East" x="90" width="90" height="90"/></svg>').encode(encoding))
        run(*wine.command("redoubt-map", "import", drawing, "--out", board))
        require(name in board.with_suffix(".toml").read_text(), f"{encoding} lost {name}")
    print("Drawings in five encodings are read.")


def uninstall(wine):
    folder = wine.programs.parent
    wine.run(folder / "uninstall.exe", "/S")
    wait_until(lambda: not folder.exists(), "the programs to be removed")
    saves = wine.profile / "AppData/Local/Redoubt"
    require(query(saves / "local", "SELECT status FROM v_matches") == ["running"]
            and any((saves / "matches").glob("*.toml")), "uninstalling lost the saves")
    print("Uninstalling removes the programs and keeps the saves.")


def main():
    argparse.ArgumentParser(prog="./run check windows", description=__doc__).parse_args()
    with Wine() as wine:
        for check in (install, check_local_game, check_browser_client, check_tls,
                      check_kills_and_moves, check_signatures, check_encodings, uninstall):
            check(wine)


if __name__ == "__main__":
    main()

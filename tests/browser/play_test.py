"""The browser client in real Chromium, against the real server.
Usage: python3 -m tests.browser.play_test PROGRAM_FOLDER [TEST...]"""

import json
import shutil
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path
from urllib.parse import urlsplit

from tests.browser.drivers import PHONE, SIDEWAYS, Browser, DesktopClient, Server
from tests.browser.push_service import PushService

PROGRAMS = Path(sys.argv[1]).resolve() if __name__ == "__main__" else None
CONTROLS = ("button", "disabled", "field", "choice", "slider", "toggle", "item", "tray")


class BrowserTest(unittest.TestCase):
    def setUp(self):
        self.server = self.enterContext(Server(PROGRAMS, "--beacon-ms", "300"))

    def browser(self, link=None, **options):
        browser = self.enterContext(Browser(**options))
        browser.open(link or self.server.link())
        return browser

    def quick_game(self, **options):
        browser = self.browser(**options)
        browser.click("button:Quick game")
        browser.wait_for("decision:setup")
        return browser

    def lists_stored(self):
        return self.server.sql("SELECT count(*) FROM v_submissions WHERE seat = 0")[0]

    def wait_for_first_list(self, browser, place):
        browser.wait_until(self.lists_stored, "the list in the database")
        self.assertEqual(self.server.sql("SELECT target FROM v_commands LIMIT 1"), [place])


class Links(BrowserTest):
    def test_a_browser_and_a_desktop_client_play_one_match(self):
        host = self.enterContext(DesktopClient(PROGRAMS, "--server", self.server.endpoint,
                                               "--name", "Zoë"))
        host.click("button:New game")
        host.choose("West", "Open seat")
        host.click("button:Start")
        guest = self.browser(host.wait_for("link:http://*").name)
        guest.wait_for("text:Zoë")
        self.assertEqual(self.server.sql("SELECT player FROM v_seats WHERE player != ''"), ["Zoë"])

        name = "<img src=x> שלום 👍"
        guest.type_in("Name", name)
        guest.press("Enter")
        host.wait_for(f"side:{name}")
        guest.wait_for("button:Menu")
        self.assertEqual(guest.driver.title, "Invasion · Redoubt")
        host.commit_suggestion("setup")
        guest.wait_until(lambda: guest.driver.title.startswith("Your turn"), "the tab's title")
        guest.commit_suggestion("reinforce")
        guest.commit_suggestion("move")

        # Typing is chat, whatever its letters do as shortcuts.
        guest.click("button:Chat")
        guest.wait_for("typing:Chat")
        for letter in "yes":
            guest.press(letter, f"Key{letter.upper()}")
        guest.press("Enter")
        host.click("button:Chat (1)")
        host.wait_for("text:yes")

        host.click("button:Menu")
        host.click("button:Players and resigning")
        host.click("button:Resign")
        host.click("button:Resign for good?")
        guest.wait_for("text:Victory")
        guest.wait_for("text:All *")
        self.assertEqual(guest.script("document.images.length"), 1)
        self.assertEqual(guest.errors(), [])

    def test_a_game_on_the_desktop_is_shared_with_a_browser(self):
        host = self.enterContext(DesktopClient(PROGRAMS, "--name", "Zoë"))
        host.click("button:New game")
        host.choose("West", "Open seat")
        host.click("button:Start")
        host.click("button:Share on this network")
        link = host.wait_for("qr:http://127.0.0.2:*").name
        guest = self.browser(link, size=PHONE)
        guest.type_in("Name", "Ada")
        guest.click("button:Take seat")
        host.commit_suggestion("setup")
        guest.wait_for("decision:reinforce")

        guest.open(link.split("/m/")[0])
        guest.click("button:Quick game")
        guest.wait_for("text:The match was not made")

    def test_a_second_device_takes_over_by_key(self):
        first = self.quick_game()
        first.click("button:Menu")
        first.click("button:Leave")
        first.click("button:My games")
        first.click("button:Use on another device")
        first.wait_for("qr:*")
        first.script("addEventListener('copy', (event) => window.copied = event.target.value)")
        first.click("button:Copy")
        link = first.wait_until(lambda: first.script("window.copied"), "the link to be copied")
        self.assertIn("#key=", link)

        second = self.browser(link, size=PHONE)
        second.click("button:Yes, it is my link")
        second.wait_for("text:Your turn, round 1")
        self.assertNotIn("key=", second.driver.current_url)
        second.click("button:Continue")
        second.commit_suggestion("setup")
        second.wait_until(self.lists_stored, "the list in the database")

        first.click("button:Close")
        first.click("button:Continue")
        first.wait_for("side:You")
        self.assertEqual(self.server.sql("SELECT count(*) FROM v_matches"), [1])

    def test_the_page_hands_a_match_to_the_desktop_client(self):
        browser = self.quick_game(link=f"http://{self.server.endpoint}/")
        browser.click("button:Menu")
        browser.click("button:Use on another device")
        browser.script("addEventListener('click', (event) => { "
                       "window.followed ??= event.target.href; event.preventDefault(); })")
        browser.click("button:Open in the desktop client")
        link = browser.wait_until(lambda: browser.script("window.followed"), "the link")
        self.assertTrue(link.startswith(f"redoubt:{browser.driver.current_url}#key="), link)

        desktop = self.enterContext(DesktopClient(PROGRAMS, link))
        desktop.click("button:Yes, it is my link")
        desktop.commit_suggestion("setup")
        browser.wait_until(self.lists_stored, "the list in the database")
        entry = (desktop.home / "applications/redoubt-link.desktop").read_text().splitlines()
        self.assertIn(f'Exec="{PROGRAMS}/redoubt" %u', entry)
        self.assertIn("MimeType=x-scheme-handler/redoubt;", entry)

        more = subprocess.run([PROGRAMS / "redoubt", link, "--version"], capture_output=True)
        self.assertEqual((more.returncode, more.stderr),
                         (2, b"A redoubt: link must be the only argument.\n"))

    def test_a_token_goes_straight_to_its_seat_and_leaves_the_address(self):
        browser = self.quick_game()
        link = browser.driver.current_url
        saved = browser.script("Object.entries(localStorage)"
                               ".find(([name]) => name.includes('/matches/'))[1]")
        token = saved.split("[[seats]]")[1].split("token = ")[1][1:65]
        browser.script("localStorage.clear()")
        browser.open("about:blank")
        browser.open(f"{link}#token={token}")
        browser.wait_for("decision:setup")
        self.assertEqual(browser.driver.current_url, link)


class Interruptions(BrowserTest):
    def test_reload_back_and_a_closed_tab_keep_the_seat_and_the_draft(self):
        browser = self.quick_game()
        place = browser.place_a_piece()
        link = browser.driver.current_url
        self.assertRegex(urlsplit(link).path, "^/m/")
        browser.driver.back()
        browser.wait_for("button:Quick game")
        browser.driver.forward()
        browser.wait_for("draft:1")
        browser.driver.refresh()
        browser.wait_for("draft:1")
        browser.open("about:blank")
        browser.open(link)
        browser.wait_for("draft:1")
        browser.commit_suggestion("setup")
        self.wait_for_first_list(browser, place)

    def test_a_restart_and_an_upgrade_of_the_server_keep_the_draft(self):
        browser = self.quick_game()
        place = browser.place_a_piece()
        browser.script("window.isFirstPage = true")
        self.server.kill()
        browser.wait_until(lambda: browser.all("text:Reconnecting…"), "the banner")
        self.server.start()
        browser.wait_gone("text:Reconnecting…")
        browser.wait_for("draft:1")
        self.assertTrue(browser.script("window.isFirstPage"))

        site = Path(self.enterContext(tempfile.TemporaryDirectory()), "site")
        shutil.copytree(PROGRAMS.parent / "share/redoubt/web", site)
        page = site / "index.html"
        page.write_text(page.read_text().replace("</body>", "<br id=newer></body>"))
        self.server.kill()
        self.server.start("--web-dir", site)
        browser.wait_until(lambda: browser.script("window.newer"), "the newer page")
        browser.wait_for("draft:1")
        browser.commit_suggestion("setup")
        self.wait_for_first_list(browser, place)


class Alerts(BrowserTest):
    def setUp(self):
        self.service = self.enterContext(PushService())
        self.server = self.enterContext(Server(
            PROGRAMS, "--beacon-ms", "300", "--public-url", "https://play.example.org",
            "--push-services", self.service.origin))

    def subscribed_browser(self, origin):
        """Only the browser's own call to its push service is replaced."""
        # A page that is kept for Back stays connected.
        browser = self.enterContext(Browser(flags=["--disable-features=BackForwardCache"]))
        browser.command("Browser.grantPermissions", origin=origin, permissions=["notifications"])
        browser.command("Page.addScriptToEvaluateOnNewDocument", source=f"""
            if (isSecureContext) PushManager.prototype.subscribe = async (options) => {{
              window.serverKey = options.applicationServerKey;
              return {{toJSON: () => ({json.dumps(self.service.subscription())})}};
            }};""")
        browser.open(origin)
        browser.click("button:Tutorial")
        browser.click("button:Menu")
        browser.click("button:Turn alerts")
        browser.click("toggle:Notify me")
        browser.wait_for("text:You will be notified*")
        browser.press("Escape")
        return browser

    def test_a_closed_page_is_told_of_its_turn_until_its_subscription_expires(self):
        origin = f"http://{self.server.endpoint}"
        browser = self.subscribed_browser(origin)
        key, link = browser.script("serverKey"), browser.driver.current_url
        browser.commit_suggestion("setup")
        browser.wait_for("decision:reinforce")
        browser.open("about:blank")
        message = self.service.next_message(key)
        self.assertEqual(json.loads(message), {"title": "Your turn in Invasion",
                                               "body": "Round 1, as Varrow.",
                                               "path": urlsplit(link).path})

        browser.open(link)
        browser.command("ServiceWorker.enable")

        def deliver():
            """Chromium may lose one that comes too early, or is listed while it is being shown."""
            browser.command("ServiceWorker.deliverPushMessage", origin=origin, registrationId="0",
                            data=message)
            time.sleep(1)
            return browser.script(
                "navigator.serviceWorker.getRegistrations().then((all) => "
                "all[0].getNotifications()).then((all) => all.map((each) => each.body))")

        self.assertEqual(browser.wait_until(deliver, "the notification"), ["Round 1, as Varrow."])

        self.service.status = 410
        browser.commit_suggestion("reinforce")
        browser.commit_suggestion("move")
        if browser.wait_for("decision:re*").name == "regroup":
            browser.wait_gone("draft:0")
            browser.click("button:Commit")
        browser.wait_for("decision:reinforce")
        browser.open("about:blank")
        browser.wait_until(lambda: not self.server.sql("SELECT 1 FROM push_subscriptions"),
                           "the subscription to be dropped")


class Input(BrowserTest):
    def require_room_for_fingers(self, browser):
        browser.wait_for("frame:*")
        controls = [each for each in browser.frame() if each.label.split(":")[0] in CONTROLS]
        self.assertTrue(controls)
        for each in controls:
            self.assertGreaterEqual(min(each.width, each.height), 44, each)
            self.assertLessEqual(each.x + each.width, browser.size[0], each)

    def test_a_turn_is_played_by_touch_alone_on_a_phone(self):
        browser = self.browser(size=PHONE, ratio=2)
        self.require_room_for_fingers(browser)
        self.assertEqual(browser.script("document.getElementById('game').width"), 780)
        browser.click("button:New game")
        before = browser.wait_for("choice:West").y
        self.require_room_for_fingers(browser)
        browser.drag((200, 600), (200, 500), "choice:West")
        self.assertLess(browser.wait_for("choice:West").y, before - 80)
        browser.click("button:Start")
        browser.wait_for("decision:setup")

        def apart():
            browser.wait_for("frame:*")
            return browser.wait_for(f"place:{right}").x - browser.wait_for(f"place:{left}").x
        left, right = "Flint Hills", "Kansas City"
        start, spread = browser.wait_for(f"place:{left}"), apart()
        browser.drag((200, 300), (160, 300), f"place:{left}")
        self.assertAlmostEqual(browser.wait_for(f"place:{left}").x, start.x - 40, delta=2)
        browser.swipe([(150, 400), (240, 400)], [(135, 400), (255, 400)])
        self.assertAlmostEqual(apart() / spread, 4 / 3, delta=0.1)

        browser.touch("touchStart", browser.wait_for(f"place:{left}").middle)
        browser.wait_for(f"text:{left}*")
        browser.touch("touchEnd")
        self.assertTrue(browser.all("draft:0"))

        place = browser.place_a_piece()
        self.require_room_for_fingers(browser)
        browser.click("button:Orders, log and chat")
        browser.wait_for("button:Take back")
        self.require_room_for_fingers(browser)
        browser.click("button:Back to the board")
        browser.resize(SIDEWAYS)
        browser.wait_until(lambda: browser.wait_for("button:Suggest").x > 390, "the turned screen")
        self.require_room_for_fingers(browser)
        browser.commit_suggestion("setup")
        self.wait_for_first_list(browser, place)
        self.assertEqual(browser.errors(), [])

    def test_a_round_of_conquest_takes_five_taps_on_a_phone(self):
        browser = self.browser(size=PHONE)
        browser.click("button:Conquest")
        browser.click("button:Quick game")
        browser.click("button:Next idle*")
        browser.click("button:Add all 5")
        browser.wait_for("attack:*")
        browser.click_at(*browser.reachable("attack:*").middle)
        browser.wait_for("slider:To *")
        self.require_room_for_fingers(browser)
        browser.click("button:Commit")
        browser.wait_for("text:Round 2/*")
        self.assertEqual(browser.errors(), [])

    def test_the_pages_of_starfall_have_room_on_a_narrow_phone(self):
        browser = self.browser(size=(360, 740))
        browser.click("button:Starfall")
        browser.click("button:Quick game")
        browser.wait_for("button:Race")
        self.require_room_for_fingers(browser)

    def test_shortcuts_work_on_any_layout_and_no_slip_ends_a_turn(self):
        browser = self.quick_game()
        browser.press("ы", "KeyS")
        browser.wait_gone("draft:0")
        browser.wait_for("decision:setup")
        browser.press("я", "KeyZ", control=True)
        browser.wait_for("draft:0")
        browser.press("s", "KeyS")
        browser.wait_gone("draft:0")
        browser.wait_for("decision:setup")
        browser.press("Enter", control=True, alt=True)
        browser.press("Enter", repeats=3)
        browser.wait_for("typing:Chat")
        self.assertEqual(self.lists_stored(), 0)
        browser.press("Escape")
        browser.wait_gone("typing:Chat")
        browser.press("Enter", control=True, repeats=30)
        browser.wait_for("decision:reinforce")
        self.assertEqual(self.lists_stored(), 1)


class Page(BrowserTest):
    def transferred(self, browser):
        browser.wait_for("button:Invasion")
        return browser.script("performance.getEntries()"
                              ".reduce((sum, each) => sum + (each.transferSize ?? 0), 0)")

    def test_a_first_visit_is_small_and_a_second_is_nearly_free(self):
        browser = self.browser()
        self.assertTrue(500_000 < (first := self.transferred(browser)) < 2_500_000, first)
        browser.open("about:blank")
        browser.open(self.server.link())
        self.assertLess(self.transferred(browser), 100_000)
        self.assertEqual(browser.command("Page.getAppManifest")["errors"], [])

    def test_nothing_is_drawn_while_nothing_happens(self):
        browser = self.quick_game()
        browser.wait_gone("text:Your turn")

        def rests_through_beacons():
            before = browser.wait_for("frame:*")
            time.sleep(1)
            return browser.wait_for("frame:*") == before
        browser.wait_until(rests_through_beacons, "a second without a frame")

    def test_a_browser_without_webgl_2_is_told_so(self):
        browser = self.browser(flags=["--disable-webgl2"])
        browser.wait_until(lambda: "needs WebGL 2" in browser.script("document.body.innerText"),
                           "the message")


if __name__ == "__main__":
    unittest.main(argv=[sys.argv[0], *sys.argv[2:]])

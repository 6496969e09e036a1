"""Runs the program that packs the browser client's site on small pages."""

import gzip
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import brotli

PACK = Path(__file__).resolve().parents[3] / "common/packaging/web/pack.py"
PAGE = {"index.html": "{{asset:page.js}} {{size:game.wasm}} {{title}}",
        "page.js": "{{asset:game.wasm}}"}


class Pack(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.site = self.folder / "site"

    def pack(self, page, program="{{asset:kept}}"):
        for name, text in {**page, "game.wasm": program}.items():
            (self.folder / name).write_text(text)
        return subprocess.run(
            [sys.executable, PACK, "--site", "site", "--page", *page, "--assets", "game.wasm"],
            cwd=self.folder, capture_output=True, text=True)

    def index(self):
        return (self.site / "index.html").read_text().split()

    def test_the_page_names_its_assets_and_keeps_the_servers_fields(self):
        self.pack(PAGE)
        script, size, field = self.index()
        self.assertRegex(script, r"^page\.[0-9a-f]{16}\.js$")
        self.assertEqual((size, field), ("14", "{{title}}"))
        program = self.site / "assets" / (self.site / "assets" / script).read_text()
        self.assertEqual(program.read_bytes(), b"{{asset:kept}}")
        self.assertEqual(gzip.decompress(Path(f"{program}.gz").read_bytes()), b"{{asset:kept}}")
        self.assertEqual(brotli.decompress(Path(f"{program}.br").read_bytes()), b"{{asset:kept}}")

    def test_a_changed_asset_renames_the_script_that_names_it(self):
        self.pack(PAGE)
        before = self.index()[0]
        self.pack(PAGE, "another program")
        self.assertNotEqual(self.index()[0], before)
        self.assertFalse((self.site / "assets" / before).exists())

    def test_a_wrong_reference_is_named_and_the_old_site_stays(self):
        self.pack(PAGE)
        before = self.index()
        for script, complaint in (("{{asset:lost.css}}", "page.js names lost.css"),
                                  ("{{size:index.html}}", "name each other")):
            done = self.pack({**PAGE, "page.js": script})
            self.assertEqual(done.returncode, 1)
            self.assertIn(complaint, done.stderr)
            self.assertEqual(self.index(), before)


if __name__ == "__main__":
    unittest.main()

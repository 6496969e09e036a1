"""Runs the check of includes on a small project that CMake really configures."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
CMAKE = sys.argv.pop() if len(sys.argv) > 1 else "cmake"

LINKS = {"open": "", "hidden": "", "apart": "", "middle": "PUBLIC open PRIVATE hidden",
         "client/top": "PRIVATE middle", "client/platform": ""}


class Includes(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.root = Path(cls.enterClassContext(tempfile.TemporaryDirectory())).resolve()
        lines = ["cmake_minimum_required(VERSION 3.25)", "project(Small CXX)"]
        for folder, links in LINKS.items():
            name = Path(folder).name
            (cls.root / folder).mkdir(parents=True)
            (cls.root / folder / "code.cpp").touch()
            (cls.root / folder / "CMakeLists.txt").write_text(
                f"add_library({name} STATIC code.cpp)\ntarget_link_libraries({name} {links})\n")
            lines.append(f"add_subdirectory({folder})")
        lines.append(f'add_subdirectory("{HERE}" layers)')
        (cls.root / "CMakeLists.txt").write_text("\n".join(lines))
        subprocess.run([CMAKE, "-G", "Ninja", "-S", cls.root, "-B", cls.root / "build"],
                       check=True, stdout=subprocess.DEVNULL)

    def faults(self, file, header):
        (self.root / file).write_text(f"\n#include {header}\n")
        done = subprocess.run([sys.executable, HERE / "includes.py", self.root,
                               self.root / "build/link_graph.json"], capture_output=True, text=True)
        (self.root / file).write_text("")
        self.assertEqual((done.returncode, done.stderr), (1 if done.stdout else 0, ""))
        return done.stdout

    def test_own_folder_direct_links_and_their_public_links_are_allowed(self):
        for header in '"client/top/a.hpp"', '"middle/a.hpp"', '"open/a.hpp"', "<vector>":
            self.assertEqual(self.faults("client/top/code.cpp", header), "")

    def test_a_folder_that_is_not_linked_is_refused_in_sources_and_headers(self):
        for file in "client/top/code.cpp", "client/top/a.hpp":
            self.assertEqual(self.faults(file, '"apart/a.hpp"'),
                             f"{file}:2: includes apart/a.hpp, but top does not link apart\n")

    def test_a_private_link_is_not_passed_on(self):
        self.assertEqual(self.faults("middle/code.cpp", '"hidden/a.hpp"'), "")
        self.assertIn("does not link hidden", self.faults("client/top/code.cpp", '"hidden/a.hpp"'))

    def test_a_relative_path_is_no_way_round(self):
        self.assertIn("does not link apart", self.faults("open/code.cpp", '"../apart/code.cpp"'))

    def test_only_the_platform_layer_of_the_client_may_include_a_platforms_headers(self):
        for header in "<SFML/Window.hpp>", "<X11/Xlib.h>", "<emscripten.h>", "<unistd.h>":
            self.assertIn("only client/platform", self.faults("client/top/code.cpp", header))
            self.assertEqual(self.faults("client/platform/code.cpp", header), "")
            self.assertEqual(self.faults("open/code.cpp", header), "")


if __name__ == "__main__":
    unittest.main()

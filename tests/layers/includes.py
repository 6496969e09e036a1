"""Fails if a folder includes one that it does not link, or if the client includes a header of an
operating system or a window library outside client/platform/. Tests may include anything."""

import argparse
import json
import os
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

INCLUDE = re.compile(r'\s*#\s*include\s*[<"]([^>"]+)[>"]')
PLATFORM_HEADER = re.compile(
    r"(SFML|X11|xcb|emscripten|sys|arpa|net|netinet|linux)/.*|(emscripten|windows|winsock2|aio"
    r"|dirent|dlfcn|fcntl|fnmatch|ftw|glob|grp|iconv|ifaddrs|langinfo|libgen|netdb|poll|pthread"
    r"|pwd|regex|sched|semaphore|signal|spawn|strings|syslog|termios|unistd|utime|wordexp)\.h")


@dataclass
class Target:
    name: str
    is_library: bool
    home: Path  # The folder of its CMakeLists.txt.
    sources: set[Path]
    links: list[str]
    passes_on: list[str]  # Its PUBLIC and INTERFACE links.

    def folders(self) -> set[Path]:
        """Those that are its own. A library whose sources are generated has only its home."""
        own = {source.parent for source in self.sources if source.is_relative_to(self.home)}
        return own | {self.home} if self.is_library else own


def read_targets(graph: Path) -> dict[str, Target]:
    targets = {}
    for row in json.loads(graph.read_text()):
        home = Path(row["SOURCE_DIR"])
        sources = {Path(os.path.normpath(home / name)) for name in row["SOURCES"].split(";")
                   if name.endswith(".cpp")}
        # A private link is listed as $<LINK_ONLY:name>, which is no target's name.
        targets[row["NAME"]] = Target(
            row["NAME"], row["TYPE"] in ("STATIC_LIBRARY", "INTERFACE_LIBRARY"), home, sources,
            row["LINK_LIBRARIES"].split(";"), row["INTERFACE_LINK_LIBRARIES"].split(";"))
    return targets


def visible_folders(target: Target, targets: dict[str, Target]) -> set[Path]:
    folders = target.folders() | {source.parent for source in target.sources}
    seen = set()
    waiting = target.links + target.passes_on
    while waiting:
        name = waiting.pop()
        if name in targets and name not in seen:
            seen.add(name)
            folders |= targets[name].folders()
            waiting += targets[name].passes_on
    return folders


def includes_of(file: Path) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(file.read_text().splitlines(), 1):
        if found := INCLUDE.match(line):
            yield number, found[1]


def link_faults(root: Path, targets: dict[str, Target]) -> Iterator[str]:
    owned = {folder for target in targets.values() for folder in target.folders()}
    libraries = {folder for target in targets.values() if target.is_library
                 for folder in target.folders()}

    def folder_of(file: Path) -> Path | None:
        """A folder that has only headers belongs to the nearest one above it with a target."""
        return next((folder for folder in file.parents if folder in owned), None)

    def is_built(folder: Path) -> bool:
        """Another platform's folder has a CMakeLists.txt, but no target in this build."""
        return folder in owned or not (folder / "CMakeLists.txt").exists()

    headers = [header for folder in owned for header in folder.rglob("*.hpp")
               if folder_of(header) == folder and is_built(header.parent)]
    for target in targets.values():
        visible = visible_folders(target, targets)
        # A program is not held to the headers of the library that shares its folder.
        folders = target.folders() if target.is_library else target.folders() - libraries
        own_headers = {header for header in headers if folder_of(header) in folders}
        for file in sorted(target.sources | own_headers):
            if not file.is_relative_to(root) or file.is_relative_to(root / "tests"):
                continue
            for number, name in includes_of(file):
                beside = file.parent / name
                folder = folder_of(beside.resolve() if beside.exists() else root / name)
                if folder is not None and folder not in visible:
                    yield (f"{file.relative_to(root)}:{number}: includes {name}, but "
                           f"{target.name} does not link {folder.relative_to(root)}")


def platform_faults(root: Path) -> Iterator[str]:
    platform = root / "client/platform"
    if not platform.is_dir():
        return
    for file in sorted((root / "client").rglob("*.[ch]pp")):
        for number, name in includes_of(file):
            if PLATFORM_HEADER.fullmatch(name) and not file.is_relative_to(platform):
                yield f"{file.relative_to(root)}:{number}: only client/platform may include {name}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", type=Path, help="the top of the sources")
    parser.add_argument("graph", type=Path, help="link_graph.json of a build with tests")
    arguments = parser.parse_args()
    faults = [*link_faults(arguments.root, read_targets(arguments.graph)),
              *platform_faults(arguments.root)]
    for fault in faults:
        print(fault)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())

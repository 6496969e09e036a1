"""Writes the browser client's site: index.html, manifest.webmanifest and assets/STEM.HASH.EXT,
with .gz and .br beside each file that compresses. In the page's files, {{asset:NAME}} becomes
STEM.HASH.EXT and {{size:NAME}} the number of bytes. Any other {{...}} is left for the server."""

import argparse
import graphlib
import gzip
import hashlib
import re
import shutil
import sys
from pathlib import Path

import brotli  # type: ignore[import]

ENTRY_POINTS = ("index.html", "manifest.webmanifest")
REFERENCE = re.compile(rb"\{\{(asset|size):([^{}]*)\}\}")


class PageError(Exception):
    pass


def place_of(name: str, content: bytes) -> Path:
    path = Path(name)
    if name in ENTRY_POINTS:
        return path
    return Path("assets", f"{path.stem}.{hashlib.sha256(content).hexdigest()[:16]}{path.suffix}")


def in_dependency_order(page: dict[str, bytes], assets: dict[str, bytes]) -> list[str]:
    """The page's files, each after those that it names, since its hash covers theirs."""
    sorter: graphlib.TopologicalSorter[str] = graphlib.TopologicalSorter()
    for name, content in page.items():
        named = {reference[2].decode() for reference in REFERENCE.finditer(content)}
        if unknown := named - page.keys() - assets.keys():
            raise PageError(f"{name} names {', '.join(sorted(unknown))}, which the site lacks.")
        sorter.add(name, *(named & page.keys()))
    try:
        return list(sorter.static_order())
    except graphlib.CycleError as error:
        raise PageError(f"These files name each other: {', '.join(error.args[1])}.") from error


def resolved(page: dict[str, bytes], assets: dict[str, bytes]) -> dict[str, bytes]:
    files = dict(assets)

    def value_of(reference: re.Match[bytes]) -> bytes:
        name = reference[2].decode()
        if reference[1] == b"size":
            return str(len(files[name])).encode()
        return place_of(name, files[name]).name.encode()

    for name in in_dependency_order(page, assets):
        files[name] = REFERENCE.sub(value_of, page[name])
    return files


def write_site(site: Path, files: dict[str, bytes], quick: bool) -> None:
    """Fills another folder first, so that an interrupted run leaves no partial site."""
    staged = site.with_name(f"{site.name}.part")
    shutil.rmtree(staged, ignore_errors=True)
    (staged / "assets").mkdir(parents=True)
    for name, content in files.items():
        path = staged / place_of(name, content)
        path.write_bytes(content)
        if path.suffix != ".png":
            Path(f"{path}.gz").write_bytes(gzip.compress(content, 1 if quick else 9, mtime=0))
            Path(f"{path}.br").write_bytes(brotli.compress(content, quality=2 if quick else 11))
    shutil.rmtree(site, ignore_errors=True)
    staged.rename(site)


def read_all(paths: list[Path]) -> dict[str, bytes]:
    return {path.name: path.read_bytes() for path in paths}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, required=True, help="the folder to replace")
    parser.add_argument("--page", type=Path, nargs="+", required=True, help="the page's files")
    parser.add_argument("--assets", type=Path, nargs="+", required=True, help="copied unchanged")
    parser.add_argument("--quick", action="store_true", help="compress less")
    options = parser.parse_args()
    try:
        files = resolved(read_all(options.page), read_all(options.assets))
    except PageError as error:
        sys.exit(str(error))
    write_site(options.site, files, options.quick)


if __name__ == "__main__":
    main()

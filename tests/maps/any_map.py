"""Imports every map in a folder for Conquest, checks its links against the map's own, and has bots
play it to the end with no line edited."""

import json
import tempfile
import xml.etree.ElementTree
import zipfile
from pathlib import Path

from tests.support.processes import require, run

Links = set[frozenset[str]]


def triplea_links(source: Path, game: str) -> Links:
    if source.is_dir():
        texts = [file.read_bytes() for file in source.rglob("*.xml")]
    else:
        with zipfile.ZipFile(source) as archive:
            texts = [archive.read(name) for name in archive.namelist() if name.endswith(".xml")]
    for root in map(xml.etree.ElementTree.fromstring, texts):
        if root.find("info").get("name").strip() == game:
            pairs = [(each.get("t1"), each.get("t2")) for each in root.iter("connection")]
            return {frozenset(pair) for pair in pairs if pair[0] != pair[1]}
    raise SystemExit(f"{source} has no game {game}")


def compare_with_list(found: Links, names: set[str], listing: Path) -> str:
    """The list has a border on each line, as two names with a tab between. Borders of places that
    the map lacks are passed over."""
    pairs = [frozenset(line.split("\t")) for line in listing.read_text("utf-8").splitlines()]
    wanted = {pair for pair in pairs if pair <= names}
    listed = {name for pair in pairs for name in pair}
    others = {pair for pair in found - wanted if pair <= listed}
    require(wanted, f"{listing} names no two of its places")
    require(len(found & wanted) >= 0.99 * len(wanted),
            f"of {len(wanted)} borders these are missing: {list(map(sorted, wanted - found))[:40]}")
    return f"{len(found & wanted)} of {len(wanted)} listed, and {len(others)} others"


def check_map(programs: Path, source: Path) -> str:
    with tempfile.TemporaryDirectory() as scratch:
        board = Path(scratch, "board.toml")
        report = json.loads(run(programs / "redoubt-map", "import", source, "--game", "conquest",
                                "--guess-layer", "--out", board, "--json"))
        places = report["places"]
        found = {frozenset((place["name"], places[other]["name"]))
                 for place in places for other in place["neighbours"]}
        verdict = "no list"
        if source.is_dir() or source.suffix == ".zip":
            require(found == triplea_links(source, report["layer"]), "its links are not its own")
            verdict = "exactly its own"
        elif (listing := source.with_suffix(".borders.tsv")).exists():
            verdict = compare_with_list(found, {place["name"] for place in places}, listing)
        played = json.loads(run(programs / "redoubt-admin", "selfplay", "--game", "conquest",
                                "--board", board, "--matches", "2", "--json"))
    return (f"{len(places)} places, {len(found)} links ({verdict}), {len(report['warnings'])} "
            f"warnings; played for {played['most_rounds']} rounds")


def check_maps(programs: Path, folder: Path) -> None:
    failed = []
    for source in sorted(folder.iterdir()):
        if source.is_dir() or source.suffix in (".zip", ".geojson", ".svg"):
            try:
                print(f"{source.name}: {check_map(programs, source)}", flush=True)
            except SystemExit as fault:
                print(f"{source.name} FAILED: {fault}", flush=True)
                failed.append(source.name)
    require(not failed, f"these failed: {failed}")

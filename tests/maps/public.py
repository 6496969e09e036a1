"""Imports each SVG, GeoJSON and TripleA map in FOLDER, checks its links, and has bots play it.
NAME.borders.tsv may list a map's borders. If FOLDER holds usa-states.svg, it must also hold
usa-counties.svg, and usa-states.borders.txt with a pair of ids on each line."""

import argparse
import json
import tempfile
from pathlib import Path

from tests.maps.any_map import check_maps
from tests.support.processes import RELEASE, require, run


def neighbours_in(program: Path, drawing: str) -> list[tuple[str, set[str]]]:
    """Each place's name, with the names of its neighbours."""
    with tempfile.TemporaryDirectory() as scratch:
        source = Path(scratch) / "map.svg"
        source.write_text(drawing, encoding="utf-8")
        report = run(program, "import", source, "--out", Path(scratch) / "board", "--json")
    places = json.loads(report)["places"]
    return [(place["name"], {places[other]["name"] for other in place["neighbours"]})
            for place in places]


def check_states(program: Path, folder: Path) -> None:
    drawing = (folder / "usa-states.svg").read_text(encoding="utf-8")
    require(neighbours_in(program, drawing)[0][0] == "Alaska", "the first state is not Alaska")
    # The list of borders uses ids, which become the names once the `name` attributes are gone.
    states = neighbours_in(program, drawing.replace("name=", "Name="))
    require(len(states) == 56, f"found {len(states)} states and territories, not 56")
    ids = (folder / "usa-states.borders.txt").read_text(encoding="utf-8").split()
    wanted = {frozenset(pair) for pair in zip(ids[::2], ids[1::2])}
    found = {frozenset((state, other)) for state, others in states for other in others}
    require(len(wanted) == 107, f"the list has {len(wanted)} borders, not 107")
    require(found == wanted, f"missing borders: {wanted - found}; false ones: {found - wanted}")


def check_counties(program: Path, folder: Path) -> None:
    counties = neighbours_in(program, (folder / "usa-counties.svg").read_text(encoding="utf-8"))
    require(len(counties) == 3142, f"found {len(counties)} counties, not 3142")
    around = dict(counties).get("Manassas Park, VA")
    require(around == {"Prince William, VA", "Manassas, VA"}, f"Manassas Park borders {around}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run check maps", description=__doc__)
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    parser.add_argument("--programs", type=lambda text: Path(text).resolve(),
                        default=RELEASE / "bin", help="another folder than build/release/bin")
    options = parser.parse_args()
    try:
        if (options.folder / "usa-states.svg").exists():
            check_states(options.programs / "redoubt-map", options.folder)
            check_counties(options.programs / "redoubt-map", options.folder)
            print("The states have exactly their 107 borders, and each county is a place.")
        check_maps(options.programs, options.folder)
    except FileNotFoundError as missing:
        parser.error(f"{missing.filename} does not exist")


if __name__ == "__main__":
    main()

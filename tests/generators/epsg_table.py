"""Writes renderer/formats/rasters/geo/epsg_table.inc from PROJ's copy of the EPSG dataset (proj-data)."""

import sqlite3
import textwrap
from pathlib import Path

DATABASE = "file:/usr/share/proj/proj.db?mode=ro"
OUTPUT = Path(__file__).resolve().parents[2] / "renderer/formats/rasters/geo/epsg_table.inc"
METRE, DEGREE = 9001, 9102
# Metric projections this close together make one run: the codes between them name other things.
LONGEST_GAP = 32
PROJECTIONS = {"Mercator": "mercator", "Popular": "web_mercator", "Equidistant Cyl": "equirectangular"}

database = sqlite3.connect(DATABASE, uri=True)


def axis_units(table: str, axis: int, condition: str = "1") -> dict[int, int]:
    """The unit's code by the system's code; negative for an axis that points down."""
    rows = database.execute(
        f"""SELECT crs.code, uom_code, orientation FROM {table} crs JOIN axis
            ON axis.coordinate_system_auth_name = crs.coordinate_system_auth_name
            AND axis.coordinate_system_code = crs.coordinate_system_code
            WHERE crs.auth_name = 'EPSG' AND coordinate_system_order = {axis} AND {condition}"""
    )
    return {int(code): -int(unit) if way == "down" else int(unit) for code, unit, way in rows}


def runs(units: dict[int, int], gap: int = 1) -> list[str]:
    found: list[list[int]] = []
    for code, unit in sorted(units.items()):
        if found and found[-1][2] == unit and code - found[-1][1] <= gap:
            found[-1][1] = code
        else:
            found.append([code, code, unit])
    return [f"{{{first},{last},{unit}}}" for first, last, unit in found]


def cylinders() -> list[str]:
    rows = database.execute(
        """SELECT crs.code AS system, conversion.* FROM projected_crs crs JOIN conversion
           ON conversion.auth_name = conversion_auth_name AND conversion.code = conversion_code
           WHERE crs.auth_name = 'EPSG' ORDER BY crs.code + 0"""
    )
    names = [column[0] for column in rows.description]
    found = []
    for row in (dict(zip(names, values, strict=True)) for values in rows):
        method = row["method_name"].replace("Mercator (1SP) (Spherical)", "Popular")
        given = {int(row[f"param{i}_code"] or 0): row[f"param{i}_value"] for i in range(1, 8)}
        numbers = f"{given.get(8805, 1):g},{given.get(8823, given.get(8801, 0)):g},{given.get(8807, 0):.0f}"
        for start, projection in PROJECTIONS.items():
            if method.startswith(start):
                found.append(f"{{{row['system']},Projection::{projection},{numbers}}}")
    return found


def array(kind: str, name: str, items: list[str]) -> str:
    lines = textwrap.fill(", ".join(items), 110, initial_indent="    ", subsequent_indent="    ")
    return f"constexpr std::array<{kind}, {len(items)}> {name}{{{{\n{lines}}}}};\n"


def main() -> None:
    # EPSG has several ways to write degrees, and only grads are another size.
    geographic = axis_units("geodetic_crs", 1, "crs.type LIKE 'geographic%'")
    flat = {code: unit if unit == 9105 else DEGREE for code, unit in geographic.items()}
    flat |= axis_units("projected_crs", 1)
    vertical = axis_units("vertical_crs", 1) | axis_units("geodetic_crs", 3, "crs.type = 'geographic 3D'")
    for code, across, up in database.execute(
        "SELECT code, horiz_crs_code, vertical_crs_code FROM compound_crs WHERE auth_name = 'EPSG'"
    ):
        flat[int(code)], vertical[int(code)] = flat[int(across)], vertical[int(up)]

    lengths = database.execute(
        """SELECT code, conv_factor FROM unit_of_measure
           WHERE auth_name = 'EPSG' AND type = 'length' AND conv_factor AND name NOT LIKE '% per %'"""
    )
    [version] = database.execute("SELECT value FROM metadata WHERE key = 'EPSG.VERSION'").fetchone()
    parts = [
        f"// Made by tests/generators/epsg_table.py from IOGP's EPSG dataset, {version}.\n",
        array("EpsgLength", "epsg_lengths", [f"{{{code},{metres!r}}}" for code, metres in lengths]),
        array(
            "EpsgRun", "epsg_metric_maps", runs({c: u for c, u in flat.items() if u == METRE}, LONGEST_GAP)
        ),
        array("EpsgRun", "epsg_other_maps", runs({c: u for c, u in flat.items() if u != METRE})),
        array("EpsgRun", "epsg_heights", runs(vertical)),
        array("EpsgCylinder", "epsg_cylinders", cylinders()),
    ]
    OUTPUT.write_text("\n".join(parts))


if __name__ == "__main__":
    main()

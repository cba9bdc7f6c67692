"""Draws Risk's 42 territories from the provinces of Natural Earth (public domain).

QGIS ships them as a GeoPackage. On Debian:

    apt install qgis-common
    pip install shapely numpy
    python3 packaging/risk-map/make_map.py \\
        /usr/share/qgis/resources/data/world_map.gpkg resources/games/risk/map.json

It prints each pair of territories whose drawing contradicts the rules, and then fails.
"""

import itertools
import json
import sqlite3
import sys
from bisect import bisect
from collections import defaultdict
from pathlib import Path
from typing import Iterator

import numpy as np
from shapely import wkb
from shapely.affinity import affine_transform
from shapely.geometry import MultiPolygon, Polygon
from shapely.geometry.base import BaseGeometry
from shapely.ops import nearest_points, polylabel, transform, unary_union

from territories import CONTINENT_STARTS, NAMES, NEIGHBOURS, territory_of

WIDTH = 1000
TOUCHING = 0.5
STRAIT = 3.0
SMALLEST_ISLAND = 14
RIM = 2.2
WATERS = 11

# Islands are moved out to sea and enlarged, to make room for routes and counters: dx, dy, scale.
ISLANDS = {
    "iceland": (24, -12, 1.75),
    "great-britain": (-20, -5, 1.3),
    "japan": (24, 8, 1.3),
    "madagascar": (20, 6, 1.45),
    "indonesia": (-4, 16, 1.0),
    "new-guinea": (18, 6, 1.25),
    "western-australia": (8, 17, 1.0),
    "eastern-australia": (8, 17, 1.0),
}

# Where the shortest route would cross land or be too short to see.
ROUTES = {
    (2, 4): [320, 97, 272, 121, 246, 108, 222, 106, 196, 140],
    (16, 17): [448, 188, 480, 193],
    (16, 18): [430, 198, 444, 218],
    (22, 35): [603, 370, 619, 360],
}
# Counters that would hide their islands, or crowd others.
COUNTERS = {
    "northwest-territory": [128, 100],
    "central-america": [165, 298],
    "brazil": [300, 408],
    "iceland": [409, 92],
    "great-britain": [422, 181],
    "northern-europe": [520, 196],
    "japan": [930, 276],
    "madagascar": [674, 522],
    "indonesia": [822, 452],
    "new-guinea": [956, 436],
    "western-australia": [884, 521],
}


def smooth(values: np.ndarray, knots: dict[float, float]) -> np.ndarray:
    """Interpolates between the knots, without kinks."""
    grid = np.arange(-200.0, 220.0)
    line = np.interp(grid, list(knots), list(knots.values()))
    bell = np.exp(-((np.arange(-12, 13) / 4) ** 2) / 2)
    return np.interp(values, grid, np.convolve(line, bell / bell.sum(), "same"))


def project(name: str, lon: np.ndarray, lat: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Enlarges Europe, and narrows the oceans and the Arctic."""
    if NAMES.index(name) <= NAMES.index("argentina"):
        x = smooth(lon, {-180: -4, -130: 80, -60: 280, -35: 350, 0: 400})
        y = smooth(lat, {-70: 630, 10: 345, 30: 262, 60: 122, 72: 62, 90: 8})
        if name == "greenland":
            return x + 12 - (lon + 45) * 0.35, y - 8
        return x - 12 * np.clip((25 - lat) / 25, 0, 1), y
    lon = np.where(lon < -100, lon + 360, lon)
    north = smooth(lon, {-40: 322, -10: 412, 30: 592, 60: 684, 135: 884, 200: 1000})
    south = smooth(lon, {-40: 322, -17: 402, 50: 648, 100: 806, 155: 960, 200: 1060})
    share = np.clip((48 - lat) / 40, 0, 1)
    share = share * share * (3 - 2 * share)
    west = smooth(lat, {-60: 650, -35: 572, 10: 408, 35: 312, 58: 146, 71: 68, 90: 4})
    east = smooth(lat, {-60: 630, -35: 540, 10: 392, 35: 282, 58: 152, 71: 72, 90: 4})
    eastness = smooth(lon, {35: 0, 100: 1})
    return north + (south - north) * share, west + (east - west) * eastness


def pieces(shape: BaseGeometry) -> list[Polygon]:
    return [part for part in getattr(shape, "geoms", [shape]) if isinstance(part, Polygon)]


def read_provinces(path: str) -> Iterator[tuple[str, str, Polygon]]:
    envelope_sizes = [0, 32, 48, 48, 64]
    database = sqlite3.connect(f"file:{path}?mode=ro", uri=True)
    query = "select iso_a2, adm0_a3, name, geom from states_provinces"
    without_code = {"KOS": "XK", "SOL": "SO", "KAS": "IN", "KAB": "KZ", "SDS": "SS", "SAH": "EH"}
    for country, code, province, blob in database.execute(query):
        shape = wkb.loads(blob[8 + envelope_sizes[blob[3] >> 1 & 7] :])
        for piece in pieces(shape):
            if piece.area > 0.01:
                yield without_code.get(code, country), province, piece.simplify(0.03)


def tidy(shape: BaseGeometry) -> MultiPolygon:
    """Without lakes and specks."""
    filled = unary_union([Polygon(piece.exterior) for piece in pieces(shape)])
    return MultiPolygon([piece for piece in pieces(filled) if piece.area > SMALLEST_ISLAND])


def draw_territories(path: str) -> list[MultiPolygon]:
    parts: dict[str, list[BaseGeometry]] = defaultdict(list)
    for country, province, piece in read_provinces(path):
        name = territory_of(country, province, piece.centroid.x, piece.centroid.y)
        if name and not (name == "alaska" and piece.centroid.x > 0):
            flat = transform(lambda x, y: project(name, np.array(x), np.array(y)), piece)
            parts[name].append(flat.buffer(0.6, 2))
    shapes = []
    for name in NAMES:
        shape = tidy(unary_union(parts[name]).buffer(-0.9, 2).buffer(0.6, 2))
        if name in ISLANDS:
            dx, dy, scale = ISLANDS[name]
            centre = np.array(shape.centroid.coords[0])
            shift = centre * (1 - scale) + (dx, dy)
            shape = affine_transform(shape, [scale, 0, 0, scale, *shift])
        shapes.append(shape.simplify(0.35))
    for a, b in itertools.combinations(range(len(NAMES)), 2):
        if (a, b) not in NEIGHBOURS and TOUCHING < shapes[a].distance(shapes[b]) < STRAIT:
            shapes[a] = tidy(shapes[a].difference(shapes[b].buffer(STRAIT + 0.5, 2)))
    return shapes


def point_of(shape: BaseGeometry) -> list[float]:
    return [round(value, 1) for value in shape.coords[0]]


def mainland(shape: MultiPolygon) -> Polygon:
    return max(pieces(shape), key=lambda piece: piece.area)


def sea_routes(shapes: list[MultiPolygon]) -> list[dict[str, object]]:
    """Each is a line from coast to coast. The one across the Pacific has two halves."""
    routes: list[dict[str, object]] = []
    for a, b in sorted(NEIGHBOURS):
        if shapes[a].distance(shapes[b]) <= TOUCHING:
            continue
        if NAMES[a] == "alaska" and NAMES[b] == "kamchatka":
            west = min(mainland(shapes[a]).exterior.coords)
            east = max(mainland(shapes[b]).exterior.coords)
            lines = [[*west, -300, west[1]], [*east, WIDTH + 300, east[1]]]
        elif (a, b) in ROUTES:
            lines = [ROUTES[a, b]]
        else:
            inland = [mainland(shapes[index]).buffer(-1.5) for index in (a, b)]
            lines = [[value for end in nearest_points(*inland) for value in point_of(end)]]
        routes += [{"between": [a, b], "line": np.round(line, 1).tolist()} for line in lines]
    return routes


def frontiers(shapes: list[MultiPolygon]) -> list[list[float]]:
    """The land borders between continents."""
    lines = []
    for a, b in sorted(NEIGHBOURS):
        if bisect(CONTINENT_STARTS, a) != bisect(CONTINENT_STARTS, b):
            shared = shapes[a].boundary.intersection(shapes[b].buffer(0.8))
            lines += [line for line in getattr(shared, "geoms", [shared]) if line.length > 0]
    return [np.round(line.simplify(1.3).coords, 1).ravel().tolist() for line in lines]


def rings(shape: BaseGeometry) -> list[list[float]]:
    edges = [ring for piece in pieces(shape) for ring in (piece.exterior, *piece.interiors)]
    return [np.round(ring.coords[:-1], 1).ravel().tolist() for ring in edges]


def continents(shapes: list[MultiPolygon]) -> list[dict[str, object]]:
    """Each has a rim around its land, and waters that take in its islands."""
    bounds = itertools.pairwise([*CONTINENT_STARTS, len(NAMES)])
    lands = [unary_union(shapes[start:end]).buffer(0.3).simplify(0.3) for start, end in bounds]
    reaches = [land.buffer(WATERS + 30).buffer(-30) for land in lands]
    # All grow at one pace, so that they meet half way.
    waters = list(lands)
    for _ in range(30):
        for index, reach in enumerate(reaches):
            others = unary_union(waters[:index] + waters[index + 1 :])
            waters[index] = (waters[index].buffer(1.5, 2) & reach).difference(others).simplify(0.1)
    return [
        {
            "rim": rings((land.buffer(RIM) & water).simplify(0.25)),
            "waters": rings(water.buffer(-4).buffer(3).simplify(0.2)),
        }
        for land, water in zip(lands, waters)
    ]


def main() -> int:
    source, target = sys.argv[1:]
    shapes = draw_territories(source)
    territories = [
        {
            "id": name,
            "counter": COUNTERS.get(name) or point_of(polylabel(mainland(shape), 0.5)),
            "outlines": rings(shape),
        }
        for name, shape in zip(NAMES, shapes)
    ]
    world = {
        "territories": territories,
        "continents": continents(shapes),
        "routes": sea_routes(shapes),
        "frontiers": frontiers(shapes),
    }
    text = json.dumps(world, separators=(",", ":"))
    Path(target).write_text(text.replace("},{", "},\n{") + "\n", encoding="utf-8")

    violations = [
        f"{NAMES[a]} touches {NAMES[b]}"
        for a, b in itertools.combinations(range(len(NAMES)), 2)
        if (a, b) not in NEIGHBOURS and shapes[a].distance(shapes[b]) < STRAIT
    ]
    print("\n".join(violations) or "The map agrees with the rules.")
    return 1 if violations else 0


if __name__ == "__main__":
    sys.exit(main())

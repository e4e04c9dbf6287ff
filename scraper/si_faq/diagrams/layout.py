"""Gives each icon a slot that it keeps from frame to frame, and each arrow a path that crosses nothing.

Icons never shrink. A crowded scene gets a taller map, and then stacks of like pieces with a count.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from random import Random

from si_faq.diagrams.board import Board, spoken
from si_faq.diagrams.pieces import PRESENCE
from si_faq.diagrams.play import GONE, Arrow, Frame, Key, Shown
from si_faq.diagrams.room import SLOT, Box, Room, divide, text_width, title
from si_faq.diagrams.shapes import Point, Shape, bezier, shape_lands
from si_faq.diagrams.source import Mistake

_HEIGHTS = {1: (112, 140, 172, 206), 2: (176, 208, 240, 276), 3: (252, 290, 336, 390), 4: (320, 370, 430, 500)}
"""The heights to try, by the number of rows in the map."""
_BENDS = (0.14, -0.14, 0.34, -0.34, 0.6, -0.6, 0.9, -0.9)
_BEST_LENGTH, _LEAST_LENGTH = 72, 56
_TRIES = 4
_PAIRS = 40


@dataclass(frozen=True, slots=True)
class Route:
    style: str
    start: Point
    control: Point
    end: Point


@dataclass(frozen=True, slots=True)
class Picture:
    icons: tuple[tuple[Shown, Point], ...]
    routes: tuple[Route, ...]


@dataclass(frozen=True, slots=True)
class Layout:
    height: int
    shapes: Mapping[str, Shape]
    rooms: Mapping[str, Room]
    pictures: tuple[Picture, ...]
    """One for each frame, in the order given."""


class _NoRoom(Exception):
    """Holds the land that is too small."""


def lay_out(board: Board, frames: Sequence[Frame], seed: str) -> Layout:
    heights = _HEIGHTS[len(board.grid)]
    plans = [(height, 6) for height in heights[:3]] + [(height, 2) for height in heights]
    plans += [(heights[-1] + extra, 2) for extra in (40, 80, 140)]
    tight = ""
    for height, stack_from in plans:
        stacked = [_stack(frame, stack_from) for frame in frames]
        try:
            return _at_height(board, stacked, height, seed)
        except _NoRoom as no_room:
            tight = no_room.args[0]
    raise Mistake(
        f"{spoken(tight)} is too small for its name, pieces, label and arrows. Give it more cells in the map."
    )


def _at_height(board: Board, frames: Sequence[Frame], height: int, seed: str) -> Layout:
    shapes = shape_lands(board.grid, height, seed)
    crowds = [Counter(shown.land for shown in frame.shown) for frame in frames]
    rooms = {}
    for land, shape in shapes.items():
        note_width = max((max(1, text_width(frame.notes[land])) for frame in frames if land in frame.notes), default=0)
        room = divide(shape, title(land, board.terrain[land]), note_width)
        if not room or len(room.slots) < max(crowd[land] for crowd in crowds):
            raise _NoRoom(land)
        rooms[land] = room
    for attempt in range(_TRIES - 1):
        try:
            return Layout(height, shapes, rooms, _Seating(shapes, rooms, frames, attempt).pictures())
        except _NoRoom:
            continue
    return Layout(height, shapes, rooms, _Seating(shapes, rooms, frames, _TRIES).pictures())


def _stack(frame: Frame, stack_from: int) -> Frame:
    """Merge like icons. One Spirit's Presence in a land always merges: that is a Sacred Site."""
    paths = defaultdict(list)
    for arrow in frame.arrows:
        paths[arrow.source].append(("to", arrow.target[0]))
        paths[arrow.target].append(("from", arrow.source[0]))
    alike: dict[Hashable, list[Shown]] = defaultdict(list)
    for shown in frame.shown:
        if not shown.piece:
            alike[shown.key].append(shown)
        elif shown.icon in PRESENCE and shown.change not in GONE:
            alike[shown.land, shown.icon].append(shown)
        else:
            alike[shown.land, shown.icon, shown.piece.traits, shown.change, *paths[shown.key]].append(shown)
    icons = []
    heads = {}
    for group in alike.values():
        first = group[0]
        sacred = first.icon in PRESENCE and first.change not in GONE
        if len(group) < (2 if sacred else stack_from):
            icons += group
            continue
        icon = first.icon.replace("presence", "sacred-site") if sacred else first.icon
        icons.append(replace(first, icon=icon, count=len(group), change=max(shown.change for shown in group)))
        heads |= {shown.key: first.key for shown in group}
    arrows = [
        replace(a, source=heads.get(a.source, a.source), target=heads.get(a.target, a.target)) for a in frame.arrows
    ]
    return replace(frame, shown=tuple(icons), arrows=tuple(a for a in dict.fromkeys(arrows) if a.source != a.target))


class _Seating:
    """One greedy attempt: the ends of arrows choose first, and the rest keep out of the arrows' way."""

    def __init__(self, shapes: Mapping[str, Shape], rooms: Mapping[str, Room], frames: Sequence[Frame], attempt: int):
        self.shapes, self.rooms, self.frames = shapes, rooms, frames
        self.random, self.noise = Random(attempt), 18 * attempt
        self.seats: dict[Key, Point] = {}
        self.taken: list[set[Point]] = [set() for _ in frames]
        self.crossed: list[set[Point]] = [set() for _ in frames]
        self.trails: list[list[Point]] = [[] for _ in frames]
        self.appears: dict[Key, list[int]] = defaultdict(list)
        self.icons: dict[Key, str] = {}
        for index, frame in enumerate(frames):
            for shown in frame.shown:
                self.appears[shown.key].append(index)
                self.icons[shown.key] = shown.icon

    def pictures(self) -> tuple[Picture, ...]:
        routes: list[list[Route]] = [[] for _ in self.frames]
        repeats = []
        for index, frame in enumerate(self.frames):
            drawn = set()
            for arrow in frame.arrows:
                way = arrow.source[0], arrow.target[0], arrow.style
                if way in drawn:
                    repeats.append((index, arrow))
                elif route := self._route(index, arrow):
                    routes[index].append(route)
                    drawn.add(way)
                else:
                    raise _NoRoom(min(way[:2], key=lambda land: len(self.rooms[land].slots)))
        # One arrow between two lands is enough to show the way; more are drawn where there is room.
        for index, arrow in repeats if self.noise < 36 else ():
            if route := self._route(index, arrow):
                routes[index].append(route)
        for key in sorted(self.appears, key=lambda key: -len(self.appears[key])):
            if key not in self.seats:
                self._seat(key, self._quiet_slot(key))
        return tuple(
            Picture(tuple((shown, self.seats[shown.key]) for shown in frame.shown), tuple(routes[index]))
            for index, frame in enumerate(self.frames)
        )

    def _free(self, key: Key) -> list[Point]:
        if key in self.seats:
            return [self.seats[key]]
        busy = set().union(*(self.taken[index] | self.crossed[index] for index in self.appears[key]))
        return [slot for slot in self.rooms[key[0]].slots if slot not in busy]

    def _seat(self, key: Key, slot: Point) -> None:
        self.seats[key] = slot
        for index in self.appears[key]:
            self.taken[index].add(slot)

    def _quiet_slot(self, key: Key) -> Point:
        free, centre = self._free(key), self.rooms[key[0]].centre
        if not free:
            raise _NoRoom(key[0])
        kin = [
            slot for other, slot in self.seats.items() if other[0] == key[0] and self.icons[other] == self.icons[key]
        ]

        def cost(slot: Point) -> float:
            nearest = min((math.dist(slot, other) + abs(slot[1] - other[1]) / 2 for other in kin), default=0)
            return math.dist(slot, centre) + 2 * nearest

        return min(free, key=cost)

    def _route(self, index: int, arrow: Arrow) -> Route | None:
        source, target = self.rooms[arrow.source[0]], self.rooms[arrow.target[0]]

        def cost(pair: tuple[Point, Point]) -> float:
            off_centre = math.dist(pair[0], source.centre) + math.dist(pair[1], target.centre)
            backwards = 12 * (source is target and pair[0] > pair[1])
            return abs(math.dist(*pair) - _BEST_LENGTH) + off_centre / 4 + backwards + self.noise * self.random.random()

        pairs = [
            pair
            for pair in product(self._free(arrow.source), self._free(arrow.target))
            if math.dist(*pair) >= _LEAST_LENGTH
        ]
        pairs = sorted(pairs, key=cost)[:_PAIRS]
        texts = [room.name for room in self.rooms.values()]
        texts += [note for land in self.frames[index].notes if (note := self.rooms[land].note)]
        for bends in (_BENDS[:2], _BENDS[2:4], _BENDS[4:]):
            for (start, end), bend in product(pairs, bends):
                boxes = texts + [_box(slot) for slot in self.taken[index] - {start, end}]
                route, trail = _curve(arrow.style, start, end, bend)
                if trail and self._is_clear(index, arrow, trail, boxes):
                    self._seat(arrow.source, start)
                    self._seat(arrow.target, end)
                    self.trails[index] += trail
                    self.crossed[index] |= {
                        s for room in self.rooms.values() for s in room.slots if _box(s).meets(trail, 2)
                    }
                    return route
        return None

    def _is_clear(self, index: int, arrow: Arrow, trail: list[Point], boxes: list[Box]) -> bool:
        if any(box.meets(trail, 2) for box in boxes):
            return False
        if any(Box(x, y, 7, 7).meets(self.trails[index], 0) for x, y in trail):
            return False
        lands = [arrow.source[0], arrow.target[0]] if arrow.direct else list(self.shapes)
        within = [any(self.shapes[land].holds(*point) for land in lands) for point in trail[::2]]
        # A flight may pass over a gap in the map, but not out of the picture.
        return all(within) or (not arrow.direct and self._in_bounds(trail))

    def _in_bounds(self, trail: list[Point]) -> bool:
        edges = [edge for shape in self.shapes.values() for edge in shape.edges]
        xs, ys = [edge[0] for edge in edges], [edge[1] for edge in edges]
        left, right, top, bottom = min(xs) + 4, max(xs) - 4, min(ys) + 4, max(ys) - 4
        return all(left < x < right and top < y < bottom for x, y in trail)


def _box(slot: Point) -> Box:
    return Box(*slot, SLOT / 2, SLOT / 2)


def _curve(style: str, start: Point, end: Point, bend: float) -> tuple[Route, list[Point]]:
    """An arc from the edge of one slot to the edge of another, and points along it; no points if it is too short."""
    (ax, ay), (bx, by) = start, end
    control = (ax + bx) / 2 + (by - ay) * bend, (ay + by) / 2 - (bx - ax) * bend
    steps = int(math.dist(start, end) / 4)
    edge = SLOT / 2
    outside = [
        (step / steps, (x, y))
        for step in range(steps)
        for x, y in [bezier(start, control, end, step / steps)]
        if (abs(x - ax) > edge or abs(y - ay) > edge) and (abs(x - bx) > edge or abs(y - by) > edge)
    ]
    if len(outside) < 5:
        return Route(style, start, control, end), []
    (t0, first), (t1, last) = outside[0], outside[-1]
    a, b, c = (1 - t0) * (1 - t1), t0 * (1 - t1) + t1 * (1 - t0), t0 * t1
    inner = a * ax + b * control[0] + c * bx, a * ay + b * control[1] + c * by
    return Route(style, first, inner, last), [point for _, point in outside]

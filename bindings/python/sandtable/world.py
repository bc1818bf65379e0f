"""The geometry of a game's level, as the AI asks about it."""

from __future__ import annotations

import ctypes
from collections.abc import Callable, Sequence
from typing import Any, cast

from . import _native
from ._handle import Owner
from ._library import callback
from ._marshal import Answers, blank, managed, native
from .types import (Border, Box, CoverDef, CoverList, CoverSlot, Flight, FlightQuery, LineKind, LinkState, Outline,
                    Physique, Route, RouteQuery, SamplingDef, Vec3)


class World(Owner):
    """Subclass it and give `ray`.

    A game with a navigation mesh also gives `walkable`, `nearest_ground` and `route`. One without calls `sample`.
    The other questions are asked only if a subclass answers them.
    """

    def __init__(self, bounds: Box) -> None:
        answers = Answers()

        def ground(point: Any, radius: float, out: Any) -> bool:
            found = self.nearest_ground(managed(point[0]), radius)
            if found is not None:
                answers.give(out, found)
            return found is not None

        adapters: dict[str, Callable[..., Any]] = {
            "ray": lambda start, end, kind: float(self.ray(managed(start[0]), managed(end[0]), LineKind(kind))),
            "walkable": lambda start, end: bool(self.walkable(managed(start[0]), managed(end[0]))),
            "nearest_ground": ground,
            "route": lambda query, out: answers.give(out, self.route(managed(query[0]))),
            "cover_near": lambda at, radius, out: answers.give(out, CoverList(self.cover_near(managed(at[0]), radius))),
            "link_state": lambda link: int(self.link_state(link)),
            "in_water": lambda feet: bool(self.in_water(managed(feet[0]))),
            "flight": lambda query, out: answers.give(out, self.flight(managed(query[0]))),
        }
        self._definition = _native.WorldDef(size=ctypes.sizeof(_native.WorldDef), bounds=native(_native.Box, bounds))
        for name, adapter in adapters.items():
            if getattr(type(self), name) is not getattr(World, name):
                setattr(self._definition, name, callback(type(getattr(self._definition, name)), adapter))
        super().__init__("world", self._definition)

    def ray(self, start: Vec3, end: Vec3, kind: LineKind) -> float:
        """How much of the line is free, from 0 to 1. Soldiers do not block it, and floors do."""
        raise NotImplementedError

    def walkable(self, start: Vec3, end: Vec3) -> bool:
        """Whether a soldier can walk there in a straight line."""
        raise NotImplementedError

    def nearest_ground(self, point: Vec3, radius: float) -> Vec3 | None:
        """The nearest place to stand, within `radius` over the ground."""
        raise NotImplementedError

    def route(self, query: RouteQuery) -> Route:
        raise NotImplementedError

    def cover_near(self, point: Vec3, radius: float) -> Sequence[CoverSlot]:
        raise NotImplementedError

    def link_state(self, link: int) -> LinkState:
        raise NotImplementedError

    def in_water(self, feet: Vec3) -> bool:
        raise NotImplementedError

    def flight(self, query: FlightQuery) -> Flight:
        raise NotImplementedError

    def sample(self, starts: Sequence[Vec3], spacing: float = 0.5, highest_step: float = 0.45,
               physique: Physique | None = None) -> None:
        """Finds ground, routes and cover by rays alone, spreading out from some places to stand."""
        sampling = SamplingDef(starts, spacing, highest_step, physique or Physique())
        self._call("st_sample_world", native(_native.SamplingDef, sampling))

    def generate_cover(self, outlines: Sequence[Outline] = (), borders: Sequence[Border] = (),
                       physique: Physique | None = None) -> None:
        """Finds cover round some obstacles, or along the borders of a navigation mesh."""
        self._call("st_generate_cover", native(_native.CoverDef, CoverDef(outlines, borders, physique or Physique())))

    def find_route(self, query: RouteQuery) -> Route:
        """By `route`, or else over the sampled points."""
        route = blank(_native.Route)
        self._call("st_find_route", native(_native.RouteQuery, query), route)
        return cast(Route, managed(route))

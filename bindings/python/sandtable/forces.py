"""The squads and soldiers of one fight."""

from __future__ import annotations

import ctypes
import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from os import PathLike
from typing import Any, cast

from . import _native
from ._handle import Owner
from ._library import Error, callback
from ._marshal import array, blank, managed, native
from .behaviours import Behaviour, CustomAction, CustomManoeuvre, CustomRole, Selector
from .rulebook import Rulebook
from .types import (Box, Budget, CaptureDef, Departure, Intent, MoveOrder, Outline, Physique, Queries, RayQuery, Report,
                    Route, RouteQuery, Senses, Shot, SoldierDef, SquadChange, SquadDef, Status, TeamDef, Vec3, Zone)
from .world import World


class Forces(Owner):
    """All that a `Director` and a `Commander` have in common."""

    def __init__(self, world: World, rules: Rulebook | None = None, *, seed: int = 1, physique: Physique | None = None,
                 zones: Sequence[Zone] = (), teams: Sequence[TeamDef] = (), behaviours: Sequence[Behaviour] = (),
                 budget: Budget | None = None, keeps_decisions: bool = False) -> None:
        definition = blank(_native.AiDef)
        definition.seed, definition.keeps_decisions = seed, keeps_decisions
        definition.commander = isinstance(self, Commander)
        definition.physique = native(_native.Physique, physique or Physique())
        definition.zones, definition.zone_count = array(_native.Zone, zones), len(zones)
        definition.teams, definition.team_count = array(_native.TeamDef, teams), len(teams)
        for name, kind in {"selector": Selector, "role": CustomRole, "action": CustomAction,
                           "manoeuvre": CustomManoeuvre}.items():
            own = [each._definition() for each in behaviours if isinstance(each, kind)]
            setattr(definition, f"{name}s", (type(own[0]) * len(own))(*own) if own else None)
            setattr(definition, f"{name}_count", len(own))
        self._definition = definition  # It keeps the callbacks alive.
        rules = rules or Rulebook()
        super().__init__("ai", world._handle, rules._handle, definition, needs=world)
        self.set_budget(budget)

    def apply(self, rules: Rulebook) -> None:
        """Takes the tuning, weapons and factions of a rulebook that has the same weapons."""
        self._call("st_apply_rulebook", rules._handle)

    def add_squad(self, squad: SquadDef) -> None:
        self._call("st_add_squad", native(_native.SquadDef, squad))

    def remove_squad(self, squad: int) -> None:
        self._call("st_remove_squad", squad)

    def add_soldier(self, soldier: SoldierDef) -> None:
        self._call("st_add_soldier", native(_native.SoldierDef, soldier))

    def update_soldier(self, soldier: SoldierDef) -> None:
        self._call("st_update_soldier", native(_native.SoldierDef, soldier))

    def remove_soldier(self, soldier: int, how: Departure = Departure.KILLED) -> None:
        """He fights until this call, whatever his health."""
        self._call("st_remove_soldier", soldier, how)

    def displace(self, soldier: int, place: Vec3) -> None:
        self._call("st_displace", soldier, native(_native.Vec3, place))

    def set_driven(self, soldier: int, driven: bool) -> None:
        """While a human drives a soldier, his squad goes on without him."""
        self._call("st_set_driven", soldier, driven)

    def order(self, squad: int, goal: Vec3) -> None:
        """Sends a squad to a place at once, even in contact."""
        self._call("st_order", squad, native(_native.Vec3, goal))

    def hold(self, squad: int, zone: int) -> None:
        self._call("st_hold", squad, zone)

    def halt(self, squad: int) -> None:
        """Has companions wait where they are, until `rejoin`."""
        self._call("st_halt", squad)

    def rejoin(self, squad: int) -> None:
        self._call("st_rejoin", squad)

    def change_squad(self, squad: int, change: SquadChange) -> None:
        self._call("st_change_squad", squad, native(_native.SquadChange, change))

    def set_deadline(self, squad: int, seconds: float | None) -> None:
        self._call("st_set_deadline", squad, None if seconds is None else ctypes.c_float(seconds))

    def ground_changed(self, area: Box) -> None:
        self._call("st_ground_changed", native(_native.Box, area))

    def set_budget(self, budget: Budget | None) -> None:
        self._call("st_set_budget", budget and native(_native.Budget, budget))

    def queries(self) -> Queries:
        """What the last step wants to know, under a deferred budget."""
        queries = blank(_native.Queries)
        self._call("st_get_queries", queries)
        return cast(Queries, managed(queries))

    def answer_rays(self, answers: Sequence[RayQuery]) -> None:
        """Takes queries of any earlier step, with their `clear_fraction` filled in."""
        self._call("st_answer_rays", array(_native.RayQuery, answers), len(answers))

    def answer_route(self, query: RouteQuery, route: Route) -> None:
        self._call("st_answer_route", native(_native.RouteQuery, query), native(_native.Route, route))

    def status(self) -> Status:
        status = blank(_native.Status)
        self._call("st_get_status", status)
        return cast(Status, managed(status))

    def explain(self) -> dict[str, list[dict[str, Any]]]:
        """All that they think, under "soldiers", "squads" and "decisions"."""
        written = ctypes.c_char_p()
        self._call("st_explain", written)
        return dict(json.loads(managed(written.value)))

    def save(self) -> bytes:
        start, count = ctypes.c_void_p(), ctypes.c_uint64()
        self._call("st_save", start, count)
        return ctypes.string_at(start, count.value)

    def load(self, save: bytes, soldiers: Sequence[SoldierDef] = ()) -> None:
        """`soldiers` names the selectors and roles of those who were saved with one, and are not here now."""
        self._call("st_load", save, len(save), array(_native.SoldierDef, soldiers), len(soldiers))

    @contextmanager
    def capture(self, path: str | PathLike[str], title: str = "", obstacles: Sequence[Outline] = ()) -> Iterator[None]:
        """For the length of a `with`, writes the fight to a file that Sandtable opens or follows."""
        with open(path, "wb") as file:

            def write(start: int, count: int) -> bool:
                file.write(ctypes.string_at(start, count))
                file.flush()
                return True

            sink = callback(_native.WriteFn, write)
            self._call("st_start_capture", native(_native.CaptureDef, CaptureDef(title, obstacles)), sink, None)
            try:
                yield
            finally:
                self._call("st_stop_capture")

    def note_shot(self, shot: Shot) -> None:
        self._call("st_note_shot", native(_native.Shot, shot))

    def _step(self, name: str, dt: float, inputs: Any, kind: Any) -> list[Any]:
        outputs = (kind * len(inputs))(*(blank(kind) for _ in inputs))
        try:
            self._call(name, dt, inputs, outputs, len(inputs))
        except Error as error:
            error.outputs = [managed(each) for each in outputs]
            raise
        return [managed(each) for each in outputs]


class Director(Forces):
    """The whole AI of one fight: senses in, buttons out."""

    def step(self, dt: float, senses: Sequence[Senses]) -> list[Intent]:
        """Advances by `dt` seconds, and returns an intent for each of the senses."""
        return self._step("st_step", dt, array(_native.Senses, senses), _native.Intent)


class Commander(Forces):
    """The squad layer alone, for a game that has its own perception, movement and guns."""

    def step(self, dt: float, reports: Sequence[Report]) -> list[MoveOrder]:
        return self._step("st_command", dt, array(_native.Report, reports), _native.MoveOrder)

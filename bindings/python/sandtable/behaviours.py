"""Selectors, roles, actions and manoeuvres of a game's own. One object serves every soldier or squad."""

from __future__ import annotations

import ctypes
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any

from . import _native
from ._library import callback
from ._marshal import Answers, managed, native, text
from .types import ActionInput, Bid, Controls, Lead, Post, Scores, SelectorInput, SquadInput, Traits, Verdict


def _answering(kind: Any, method: Callable[[Any], Any]) -> Any:
    answers = Answers()
    return callback(kind, lambda given, out: answers.give(out, method(managed(given[0]))))


class Behaviour(ABC):
    name: str  # As the debugger shows it, and as a soldier or a weight names it.

    def _struct(self, kind: Any, **fields: Any) -> Any:
        return kind(size=ctypes.sizeof(kind), name=text(self.name), **fields)

    @abstractmethod
    def _definition(self) -> Any:
        """Its native struct."""


class Selector(Behaviour):
    """A way to choose weapons."""

    min_interval = 3.0  # Seconds between switches.
    hold_while_firing = True

    @abstractmethod
    def score(self, given: SelectorInput) -> Sequence[float]:
        """A score for each of the options. With none, he chooses by fitness."""

    def _definition(self) -> Any:
        return self._struct(_native.SelectorDef, min_interval=self.min_interval, hold_while_firing=self.hold_while_firing,
                            score=_answering(_native.ScoreFn, lambda given: Scores(self.score(given))))


class CustomRole(Behaviour):
    """A job such as medic or lookout."""

    traits = Traits()

    @abstractmethod
    def post(self, given: SquadInput) -> Post | None:
        """Where he is to go. With None he takes his squad's orders."""

    def _definition(self) -> Any:
        return self._struct(_native.RoleDef, traits=native(_native.Traits, self.traits),
                            post=_answering(_native.PostFn, lambda given: self.post(given) or Post()))


class CustomAction(Behaviour):
    """Something for a soldier to do, with the parts of him that it takes."""

    before = "fetch"  # The library's action that it outranks.
    legs = False
    eyes = False
    weapon = False

    @abstractmethod
    def decide(self, given: ActionInput) -> Verdict:
        """Asked five times a second."""

    @abstractmethod
    def step(self, given: ActionInput) -> Controls:
        """Called on each step for as long as it runs."""

    def notify(self, given: ActionInput) -> None:
        """Told when it is suspended, resumed or ended."""

    def _definition(self) -> Any:
        return self._struct(_native.ActionDef, before=text(self.before), legs=self.legs, eyes=self.eyes,
                            weapon=self.weapon, decide=_answering(_native.DecideFn, self.decide),
                            step=_answering(_native.ActFn, self.step),
                            notify=callback(_native.NotifyFn, lambda given: self.notify(managed(given[0]))))


class CustomManoeuvre(Behaviour):
    """A tactic for a squad."""

    @abstractmethod
    def bid(self, given: SquadInput) -> Bid:
        """Holding the line scores 1, and the highest score has the first pick of the soldiers."""

    @abstractmethod
    def lead(self, given: SquadInput) -> Lead:
        """It claims a soldier, until the next thought, by posting him."""

    def _definition(self) -> Any:
        return self._struct(_native.ManoeuvreDef, bid=_answering(_native.BidFn, self.bid),
                            lead=_answering(_native.LeadFn, self.lead))

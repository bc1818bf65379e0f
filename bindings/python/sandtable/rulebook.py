"""What a designer tunes in Sandtable and takes into a game."""

from __future__ import annotations

import ctypes
from os import PathLike
from pathlib import Path
from typing import cast

from . import _native
from ._handle import Owner
from ._marshal import blank, managed, text
from .types import Callout, Carried, Kit, ModeFacts


class Rulebook(Owner):
    """Tuning, weapons, selectors, factions and archetypes. `rules["aim.base"]` reads or sets a tunable."""

    def __init__(self, source: str | None = None) -> None:
        """`source` is what `sandtable export` wrote. With none, it is the stock rulebook."""
        super().__init__("rulebook", text(source))

    @staticmethod
    def load(path: str | PathLike[str]) -> Rulebook:
        return Rulebook(Path(path).read_text(encoding="utf-8"))

    def __str__(self) -> str:
        written = ctypes.c_char_p()
        self._call("st_write_rulebook", written)
        return cast(str, managed(written.value))

    def __getitem__(self, key: str) -> float:
        value = ctypes.c_float()
        self._call("st_get_tunable", text(key), value)
        return value.value

    def __setitem__(self, key: str, value: float) -> None:
        self._call("st_set_tunable", text(key), value)

    def issue(self, weapon: str) -> Carried:
        """The weapon of that name, loaded and with all its spare ammunition."""
        carried = _native.Carried()
        self._call("st_issue_weapon", text(weapon), carried)
        return cast(Carried, managed(carried))

    def mode(self, weapon: int, mode: int = 0) -> ModeFacts:
        facts = blank(_native.ModeFacts)
        self._call("st_get_mode", weapon, mode, facts)
        return cast(ModeFacts, managed(facts))

    def kit(self, name: str) -> Kit:
        """`name` is that of an archetype or a faction."""
        kit = blank(_native.Kit)
        self._call("st_get_kit", text(name), kit)
        return cast(Kit, managed(kit))

    def callout(self, faction: str, callout: Callout) -> str | None:
        """A faction's own words, which are empty for silence. None if it has no words of its own."""
        words = ctypes.c_char_p()
        self._call("st_get_callout", text(faction), callout, words)
        return cast("str | None", managed(words.value))

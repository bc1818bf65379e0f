"""Copies the data classes of `types` to and from the structs of `_native`, which have the same names."""

from __future__ import annotations

import ctypes
import dataclasses
import functools
import typing
from collections.abc import Sequence, Sized
from enum import IntEnum
from numbers import Integral
from typing import Any, cast

from . import _native, types

VECTORS = {_native.Vec2: types.Vec2, _native.Vec3: types.Vec3}
MEMORY_SIZE = 8


def text(words: str | None) -> bytes | None:
    if words is not None and "\0" in words:
        raise ValueError("text for the library cannot hold a null character")
    return None if words is None else words.encode()


def checked(kind: Any, value: Any) -> Any:
    """ctypes would wrap a whole number that does not fit, and say little of one that is no number."""
    if kind is ctypes.c_uint32 and not (isinstance(value, Integral) and 0 <= int(value) < 2**32):
        wrong = ValueError if isinstance(value, Integral) else TypeError
        raise wrong(f"expected an id or a count, from 0 to {2**32 - 1}, and not {value!r}")
    return value


def blank(kind: Any) -> Any:
    """A struct for the library to write into."""
    return kind(size=ctypes.sizeof(kind))


def array(kind: Any, items: Sequence[Any]) -> Any:
    return (kind * len(items))(*(native(kind, item) for item in items))


def native(kind: Any, value: Any) -> Any:
    """ctypes keeps alive whatever the result points at."""
    if kind in VECTORS:
        if not isinstance(value, Sized) or len(value) != len(kind._fields_):
            raise TypeError(f"a {kind.__name__} is {len(kind._fields_)} numbers, and not {value!r}")
        return kind(*cast(Any, value))
    if kind is ctypes.c_char_p:
        return text(value)
    if not issubclass(kind, ctypes.Structure):
        return checked(kind, value)
    if type(value).__name__ != kind.__name__:
        raise TypeError(f"expected a {kind.__name__}, and not {value!r}")
    struct = blank(kind) if hasattr(kind, "size") else kind()
    for name, inner, partner, _ in _layout(kind):
        given = getattr(value, name)
        if partner.startswith("has_"):
            setattr(struct, partner, given is not None)
            if given is None:
                continue
        elif partner:
            setattr(struct, partner, len(given))
            setattr(struct, name, array(inner._type_, given))
            continue
        setattr(struct, name, native(inner, given))
    return struct


def managed(struct: Any) -> Any:
    """A copy, apart from a behaviour's memory, which is the library's own."""
    kind: Any = type(struct)
    if kind in VECTORS:
        return VECTORS[kind](*(getattr(struct, name) for name, _ in kind._fields_))
    if not isinstance(struct, ctypes.Structure):
        return struct.decode(errors="replace") if isinstance(struct, bytes) else struct
    values = {}
    for name, _, partner, convert in _layout(kind):
        raw = getattr(struct, name)
        if name == "memory":
            values[name] = ctypes.cast(raw, ctypes.POINTER(ctypes.c_double * MEMORY_SIZE))[0] if raw else []
        elif partner.endswith("_count"):
            values[name] = [managed(item) for item in raw[: getattr(struct, partner)]]
        else:
            values[name] = convert(raw) if not partner or getattr(struct, partner) else None
    return getattr(types, kind.__name__)(**values)


@functools.cache
def _layout(kind: Any) -> list[tuple[str, Any, str, Any]]:
    """For each field of a data class: its name, its native type, its flag or count, and how to read it."""
    data_class = getattr(types, kind.__name__)
    hints, inner, partners = typing.get_type_hints(data_class), dict(kind._fields_), getattr(kind, "partners", {})
    layout = []
    for field in dataclasses.fields(data_class):
        hint = (typing.get_args(hints[field.name]) or [hints[field.name]])[0]
        convert = hint if hint is bool or issubclass(hint, IntEnum) else managed
        layout.append((field.name, inner[field.name], partners.get(field.name, ""), convert))
    return layout


class Answers:
    """Writes the answers of an object's callbacks, and keeps the latest alive while the library reads it."""

    def __init__(self) -> None:
        self._latest: Any = None

    def give(self, pointer: Any, value: Any) -> None:
        self._latest = native(pointer._type_, value)
        pointer[0] = self._latest

"""What every object of the library has in common."""

from __future__ import annotations

import weakref
from typing import Any, TypeVar

from . import _native
from ._library import call

Self = TypeVar("Self", bound="Owner")


def _destroy(kind: str, handle: _native.Handle, _needs: object) -> None:
    call(f"st_destroy_{kind}", handle)


class Owner:
    """Its object is destroyed by `close`, at the end of a `with`, or when it is collected."""

    def __init__(self, kind: str, *arguments: Any, needs: object = None) -> None:
        self._kind = kind
        self._handle = _native.Handle()
        call(f"st_create_{kind}", *arguments, self._handle)
        self._finaliser = weakref.finalize(self, _destroy, kind, self._handle, needs)

    def _call(self, name: str, *arguments: Any) -> None:
        call(name, self._handle, *arguments)

    def close(self) -> None:
        if self._finaliser.alive:
            self._call(f"st_destroy_{self._kind}")
            self._finaliser.detach()

    def __enter__(self: Self) -> Self:
        return self

    def __exit__(self, *_raised: object) -> None:
        self.close()

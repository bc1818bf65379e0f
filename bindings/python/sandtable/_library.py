"""Loads the shared library, and carries errors across it in both directions."""

from __future__ import annotations

import ctypes
import os
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

from . import _native
from ._marshal import checked
from .types import Result

FILE_NAME = {"win32": "sandtable.dll", "darwin": "libsandtable.dylib"}.get(sys.platform, "libsandtable.so")

_library = ctypes.CDLL(os.environ.get("SANDTABLE_LIBRARY") or str(Path(__file__).with_name(FILE_NAME)))
for _name, (_result, *_parameters) in _native.SIGNATURES.items():
    getattr(_library, _name).restype = _result
    getattr(_library, _name).argtypes = _parameters


class Error(Exception):
    """The library has refused a call. After a step, `outputs` has the intents or orders of those who went on."""

    result: Result
    outputs: list[Any]

    def __init__(self, result: Result, message: str) -> None:
        super().__init__(message)
        self.result, self.outputs = result, []


class _Thread(threading.local):
    raised: BaseException | None = None  # By a callback, during the call that is under way.


_thread = _Thread()


def version() -> str:
    return str(_library.st_version().decode())


def call(name: str, *arguments: Any) -> None:
    """Raises whatever a callback raised meanwhile, or else an `Error` if the library refused."""
    result = Result(getattr(_library, name)(*map(checked, _native.SIGNATURES[name][1:], arguments)))
    raised, _thread.raised = _thread.raised, None
    if raised is not None:
        raise raised
    if result != Result.OK:
        raise Error(result, _library.st_last_error().decode(errors="replace"))


def callback(kind: Any, function: Callable[..., Any]) -> Any:
    """Once one callback has raised, the rest of that call's answer "no" without being run."""

    def guarded(_user: int, *arguments: Any) -> Any:
        try:
            if _thread.raised is None:
                return function(*arguments)
        except BaseException as raised:
            _thread.raised = raised
        return 0

    return kind(guarded)

"""Reads the enumerations, structs and functions of the C API from its headers."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path

INCLUDE = Path(__file__).resolve().parents[1] / "c" / "include" / "sandtable"
NOTICE = "Written by bindings/generator from the C headers. Change those, and run it again."
HANDLES = ("rulebook", "world", "ai")


class Shape(Enum):
    """How a binding shows a field."""

    PLAIN = auto()
    TEXT = auto()
    OPTIONAL = auto()  # It follows a flag that says whether it is there.
    LIST = auto()  # It is followed by its count.
    MEMORY = auto()
    HIDDEN = auto()  # A size, such a flag or count, a callback or its user data.


@dataclass
class Field:
    """`type` has no `st_`, `const` or star."""

    name: str
    type: str
    pointer: bool
    doc: str
    default: str | None
    shape: Shape = Shape.PLAIN
    partner: str = ""  # The name of its flag or its count.


@dataclass
class Struct:
    name: str
    doc: str
    fields: list[Field]

    @property
    def sized(self) -> bool:
        return self.fields[0].name == "size"

    @property
    def shown(self) -> list[Field]:
        return [each for each in self.fields if each.shape is not Shape.HIDDEN]

    @property
    def has_callbacks(self) -> bool:
        return any(each.type.endswith("_fn") for each in self.fields)


@dataclass
class Function:
    """Each parameter is its C type, without `const`, and its name."""

    name: str
    result: str
    parameters: list[tuple[str, str]]


@dataclass
class Api:
    enums: dict[str, tuple[str, list[str]]] = field(default_factory=dict)  # The doc and the values of each.
    structs: dict[str, Struct] = field(default_factory=dict)
    callbacks: list[Function] = field(default_factory=list)
    functions: list[Function] = field(default_factory=list)

    def enum_value(self, of: Field) -> str:
        """The name of a field's default, without the prefix of its enumeration."""
        return (of.default or "").removeprefix(f"ST_{of.type.upper()}_") or self.enums[of.type][1][0]


def pascal(name: str) -> str:
    return "".join(word.capitalize() for word in name.split("_"))


def words_of(comments: str) -> str:
    return " ".join(comments.replace("///<", " ").replace("///", " ").split())


def read_fields(body: str) -> list[Field]:
    fields = []
    for before, base, star, name, after in re.findall(
        r"((?:/// .*\s+)*)(?:const )?(\w+)(\*?)\s+(\w+);((?:\s*///< .*)*)", body
    ):
        doc = words_of(before + after)
        default = re.search(r"Default (\S+)\.$", doc)
        fields.append(Field(name, base.removeprefix("st_"), bool(star), doc, default[1] if default else None))
    if len(fields) != re.sub("///.*", "", body).count(";"):
        raise ValueError(f"a field is not understood in: {body}")
    for index, each in enumerate(fields):
        if each.name == "size" or each.type == "void" or each.type.endswith("_fn"):
            each.shape = Shape.HIDDEN
        elif each.pointer and each.type in ("char", "double"):
            each.shape = Shape.TEXT if each.type == "char" else Shape.MEMORY
        elif each.pointer:
            each.shape, each.partner = Shape.LIST, fields[index + 1].name
            fields[index + 1].shape = Shape.HIDDEN
        elif fields[index - 1].name == "has_" + each.name:
            each.shape, each.partner = Shape.OPTIONAL, fields[index - 1].name
            fields[index - 1].shape = Shape.HIDDEN
    return fields


def read_function(result: str, name: str, parameters: str) -> Function:
    pairs = re.findall(r"(\w+\**) (\w+)", parameters.replace("const ", ""))
    return Function(name, result.replace("const ", ""), pairs)


def read_api() -> Api:
    text = "".join((INCLUDE / name).read_text() for name in ("enums.h", "types.h", "sandtable.h"))
    api = Api()
    for doc, name, body in re.findall(r"((?:/// .*\n)+)typedef int32_t st_(\w+);\nenum \{([^}]*)\}", text):
        api.enums[name] = (words_of(doc), re.findall(rf"ST_{name.upper()}_(\w+)", body))
    for doc, name, body in re.findall(r"((?:/// .*\n)+)typedef struct st_(\w+) \{([^}]*)\}", text):
        api.structs[name] = Struct(name, words_of(doc), read_fields(body))
    api.callbacks = [read_function(*found) for found in re.findall(r"typedef (\w+) \(\*st_(\w+)\)\(([^)]*)\)", text)]
    api.functions = [read_function(*found) for found in re.findall(r"\nST_API ([\w *]+) (st_\w+)\(([^)]*)\)", text)]
    return api

"""Writes the Python binding's data classes, and its description of the binary interface."""

import textwrap

from header import HANDLES, NOTICE, Api, Field, Function, Shape, Struct, pascal

VECTORS = ("vec2", "vec3")
SCALARS = {"float": "float", "double": "float", "bool": "bool", "uint32_t": "int", "int32_t": "int", "uint64_t": "int"}
NATIVE_SCALARS = {
    "void": "None", "float": "c.c_float", "double": "c.c_double", "bool": "c.c_uint8", "uint32_t": "c.c_uint32",
    "int32_t": "c.c_int32", "uint64_t": "c.c_uint64", "char*": "c.c_char_p", "void*": "c.c_void_p",
}


def wrapped(text: str, indent: str, later: str = "    ") -> list[str]:
    return textwrap.wrap(text, 118, initial_indent=indent, subsequent_indent=indent + later, break_long_words=False)


def declaration(api: Api, of: Field) -> str:
    kind = SCALARS.get(of.type, pascal(of.type))
    if of.shape is Shape.TEXT:
        return "str | None = None"
    if of.shape is Shape.OPTIONAL:
        return f"{kind} | None = None"
    if of.shape is Shape.LIST:
        return f"Sequence[{kind}] = ()"
    if of.shape is Shape.MEMORY:
        return "MutableSequence[float] = field(default_factory=list)"
    if of.type in api.enums:
        return f"{kind} = {kind}.{api.enum_value(of)}"
    if of.type in api.structs:
        return f"{kind} = {kind}()" if of.type in VECTORS else f"{kind} = field(default_factory={kind})"
    return f"{kind} = {bool(of.default) if kind == 'bool' else of.default or 0}"


def data_class(api: Api, struct: Struct) -> list[str]:
    name = pascal(struct.name)
    lines = [f"class {name}(NamedTuple):"] if struct.name in VECTORS else ["@dataclass(slots=True)", f"class {name}:"]
    lines += [*wrapped(f'"""{struct.doc}"""', "    ", ""), ""]
    for each in struct.shown:
        doc = each.doc.split("Default ")[0].strip()
        lines += [*(f"    # {line}" for line in textwrap.wrap(doc, 110)), f"    {each.name}: {declaration(api, each)}"]
    return [*lines, "", ""]


def types_module(api: Api) -> str:
    lines = [f'"""{NOTICE}"""', "", "from __future__ import annotations", ""]
    lines += ["from collections.abc import MutableSequence, Sequence", "from dataclasses import dataclass, field"]
    lines += ["from enum import IntEnum", "from typing import NamedTuple", ""]
    shown = [each for each in api.structs.values() if not each.has_callbacks]
    names = ", ".join(f'"{pascal(name)}"' for name in [*api.enums, *(each.name for each in shown)])
    lines += ["__all__ = [", *wrapped(names, "    ", ""), "]", "", ""]
    for name, (doc, values) in api.enums.items():
        lines += [f"class {pascal(name)}(IntEnum):", f'    """{doc}"""', ""]
        lines += [*(f"    {value} = {number}" for number, value in enumerate(values)), "", ""]
    for struct in shown:
        lines += data_class(api, struct)
    return "\n".join(lines[:-1])


def native_type(api: Api, c_type: str) -> str:
    name = c_type.removeprefix("st_")
    if name in NATIVE_SCALARS:
        return NATIVE_SCALARS[name]
    if name.endswith("*"):
        return f"c.POINTER({native_type(api, name[:-1])})"
    if name in api.enums:
        return "c.c_int32"
    return "Handle" if name in HANDLES else pascal(name)


def signature(api: Api, function: Function) -> str:
    return ", ".join(native_type(api, each) for each in [function.result, *(kind for kind, _ in function.parameters)])


def native_struct(api: Api, struct: Struct) -> list[str]:
    fields = (f'("{each.name}",~{native_type(api, each.type + "*" * each.pointer)})' for each in struct.fields)
    lines = [f"class {pascal(struct.name)}(c.Structure):", *wrapped(f"_fields_ = [{', '.join(fields)}]", "    ", " " * 12)]
    partners = [f'"{each.name}":~"{each.partner}"' for each in struct.fields if each.partner]
    lines += wrapped(f"partners = {{{', '.join(partners)}}}", "    ", " " * 12) if partners else []
    return [*(line.replace("~", " ") for line in lines), "", ""]


def native_module(api: Api) -> str:
    lines = [f'"""{NOTICE}"""', "", "import ctypes as c", "from typing import Any", "", ""]
    lines += ["class Handle(c.Structure):", '    _fields_ = [("id", c.c_uint64)]', "", ""]
    for struct in (each for each in api.structs.values() if not each.has_callbacks):
        lines += native_struct(api, struct)
    lines += [f"{pascal(each.name)}: Any = c.CFUNCTYPE({signature(api, each)})" for each in api.callbacks] + ["", ""]
    for struct in (each for each in api.structs.values() if each.has_callbacks):
        lines += native_struct(api, struct)
    lines += ["# The result of each function, and then its parameters.", "SIGNATURES: dict[str, list[Any]] = {"]
    lines += [f'    "{each.name}": [{signature(api, each)}],' for each in api.functions]
    return "\n".join([*lines, "}", ""])

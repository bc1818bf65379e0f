"""Writes the C# binding's data types, and its description of the binary interface."""

import uuid
from pathlib import Path

from header import HANDLES, NOTICE, Api, Field, Function, Shape, Struct, pascal

SCALARS = {"float": "float", "double": "double", "uint32_t": "uint", "int32_t": "int", "uint64_t": "ulong", "void": "void"}
# A behaviour of the host's own is written against the native types, and so has no managed ones.
NATIVE_ONLY = ("option", "selector_input", "scores", "member", "squad_input", "traits", "post", "bid", "lead",
               "action_input", "verdict", "controls")


def indented(lines: list[str]) -> list[str]:
    return ["    " + line if line else "" for line in lines]


def block(head: str, lines: list[str]) -> list[str]:
    return [head, "{", *indented(lines), "}"]


def summary(doc: str) -> list[str]:
    return [f"/// <summary>{doc}</summary>"] if doc else []


def has_lists(struct: Struct) -> bool:
    """Such a type is a class, whose lists can be used again on each frame."""
    return any(each.shape is Shape.LIST for each in struct.fields)


def managed_type(name: str) -> str:
    return {**SCALARS, "bool": "bool", "char": "string", "action": "SoldierAction"}.get(name, pascal(name))


def native_type(api: Api, c_type: str) -> str:
    name = c_type.removeprefix("st_")
    if name.endswith("*"):
        return native_type(api, name[:-1]) + "*"
    if name in api.enums:
        return managed_type(name)
    if name.endswith("_fn"):
        return "IntPtr"
    return {**SCALARS, "bool": "byte", "char": "byte"}.get(name, "Handle" if name in HANDLES else "st_" + name)


def initial_value(api: Api, of: Field) -> str | None:
    if of.shape is Shape.LIST:
        return f"new List<{managed_type(of.type)}>()"
    if of.shape is not Shape.PLAIN:
        return None
    if of.type in api.structs:
        return f"{pascal(of.type)}.Default"
    if of.default and of.type in api.enums:
        return f"{managed_type(of.type)}.{pascal(api.enum_value(of))}"
    return of.default and {"float": of.default + "f", "bool": "true"}.get(of.type, of.default)


def to_native(api: Api, of: Field, value: str) -> str:
    if of.type in api.structs:
        return f"{value}.ToNative(arena)"
    return {"bool": f"(byte)({value} ? 1 : 0)", "char": f"arena.Text({value})"}.get(of.type, value)


def from_native(api: Api, of: Field, value: str) -> str:
    if of.type in api.structs:
        return f"global::Sandtable.{pascal(of.type)}.From({value})"
    return {"bool": f"{value} != 0", "char": f"Arena.ReadText({value})"}.get(of.type, value)


def writer(api: Api, struct: Struct) -> list[str]:
    lines = [f"var native = new st_{struct.name}();"]
    lines += [f"native.size = (uint)sizeof(st_{struct.name});"] if struct.sized else []
    for each in struct.shown:
        own, theirs = pascal(each.name), f"native.@{each.name}"
        if each.shape is Shape.LIST:
            item = native_type(api, each.type)
            lines += [f"native.{each.partner} = (uint){own}.Count;"]
            lines += [f"{theirs} = ({item}*)arena.Take({own}.Count * sizeof({item}));"]
            lines.append(f"for (int i = 0; i < {own}.Count; ++i) {theirs}[i] = {to_native(api, each, own + '[i]')};")
        elif each.shape is Shape.OPTIONAL:
            lines.append(f"native.{each.partner} = (byte)({own}.HasValue ? 1 : 0);")
            lines.append(f"{theirs} = {to_native(api, each, own + '.GetValueOrDefault()')};")
        else:
            lines.append(f"{theirs} = {to_native(api, each, own)};")
    return block(f"internal st_{struct.name} ToNative(Arena arena)", [*lines, "return native;"])


def reader(api: Api, struct: Struct) -> list[str]:
    name = pascal(struct.name)
    lines = []
    for each in struct.shown:
        own, theirs = pascal(each.name), f"native.@{each.name}"
        if each.shape is Shape.LIST:
            grows = each.type in api.structs and api.structs[each.type].sized
            item = f"*(st_{each.type}*)((byte*){theirs} + i * {theirs}->size)" if grows else f"{theirs}[i]"
            lines += [f"{own}.Clear();"]
            lines += [f"for (int i = 0; i < native.{each.partner}; ++i) {own}.Add({from_native(api, each, item)});"]
        elif each.shape is Shape.OPTIONAL:
            nothing = f"({managed_type(each.type)}?)null"
            lines.append(f"{own} = native.{each.partner} != 0 ? {from_native(api, each, theirs)} : {nothing};")
        else:
            lines.append(f"{own} = {from_native(api, each, theirs)};")
    return [*block(f"internal void Read(st_{struct.name} native)", lines), "",
            f"internal static {name} From(st_{struct.name} native) "
            f"{{ var value = new {name}(); value.Read(native); return value; }}"]


def managed_struct(api: Api, struct: Struct) -> list[str]:
    name, is_class = pascal(struct.name), has_lists(struct)
    lines = []
    for each in struct.shown:
        kind, value = managed_type(each.type), initial_value(api, each)
        kind = {Shape.LIST: f"readonly List<{kind}>", Shape.OPTIONAL: kind + "?"}.get(each.shape, kind)
        lines += [*summary(each.doc), f"public {kind} {pascal(each.name)}{f' = {value}' if is_class and value else ''};"]
    if not is_class:
        values = ", ".join(f"{pascal(each.name)} = {value}" for each in struct.shown if (value := initial_value(api, each)))
        lines += ["", *summary("Start from this, since a new one is all zeros.")]
        lines.append(f"public static {name} Default => new {name} {{ {values} }};")
    head = f"public {'sealed unsafe class' if is_class else 'unsafe partial struct'} {name}"
    return [*summary(struct.doc), *block(head, [*lines, "", *writer(api, struct), "", *reader(api, struct)]), ""]


def source_file(usings: list[str], space: str, lines: list[str]) -> str:
    head = [f"// {NOTICE}", *(f"using {each};" for each in usings), ""]
    return "\n".join([*head, *block(f"namespace {space}", lines[:-1]), ""])


def types_file(api: Api) -> str:
    lines = []
    for name, (doc, values) in api.enums.items():
        lines += [*summary(doc), *block(f"public enum {managed_type(name)}", [pascal(each) + "," for each in values]), ""]
    for struct in api.structs.values():
        lines += [] if struct.has_callbacks or struct.name in NATIVE_ONLY else managed_struct(api, struct)
    return source_file(["System.Collections.Generic", "Sandtable.Native"], "Sandtable", lines)


def prototype(api: Api, function: Function, name: str) -> str:
    parameters = ", ".join(f"{native_type(api, kind)} @{each}" for kind, each in function.parameters)
    return f"{native_type(api, function.result)} {name}({parameters});"


def native_file(api: Api) -> str:
    lines = ["public struct Handle { public ulong id; }", ""]
    for struct in api.structs.values():
        fields = [f"public {native_type(api, each.type + '*' * each.pointer)} @{each.name};" for each in struct.fields]
        lines += [*block(f"public unsafe struct st_{struct.name}", fields), ""]
    for each in api.callbacks:
        lines += ["[UnmanagedFunctionPointer(CallingConvention.Cdecl)]"]
        lines += [f"public unsafe delegate {prototype(api, each, 'st_' + each.name)}"]
    imports = []
    for each in api.functions:
        imports += ['[DllImport("sandtable", CallingConvention = CallingConvention.Cdecl)]']
        imports += [f"public static extern {prototype(api, each, each.name)}"]
    lines += ["", *block("public static unsafe class Api", imports), ""]
    return source_file(["System", "System.Runtime.InteropServices"], "Sandtable.Native", lines)


def unity_meta(path: Path) -> str:
    """Unity ignores any file of a fetched package that has none of these. The id must never change."""
    guid = uuid.uuid5(uuid.NAMESPACE_URL, f"org.sandtable.ai/{path.name}").hex
    return f"fileFormatVersion: 2\nguid: {guid}\n" + ("folderAsset: yes\n" if path.is_dir() else "")

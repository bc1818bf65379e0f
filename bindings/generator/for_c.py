"""Writes the functions that give each C struct its defaults."""

from header import NOTICE, Api, Struct


def has_defaults(api: Api, struct: Struct) -> bool:
    return struct.sized or any(
        each.default or (not each.pointer and each.type in api.structs and has_defaults(api, api.structs[each.type]))
        for each in struct.fields
    )


def defaults_header(api: Api) -> str:
    lines = [f"// {NOTICE}", "#ifndef SANDTABLE_DEFAULTS_H", "#define SANDTABLE_DEFAULTS_H", ""]
    lines += ["#include <sandtable/types.h>", "#include <string.h>", ""]
    for struct in (each for each in api.structs.values() if has_defaults(api, each)):
        lines += [f"static inline st_{struct.name} st_default_{struct.name}(void) {{", f"    st_{struct.name} value;"]
        lines.append("    memset(&value, 0, sizeof value);")
        for each in struct.fields:
            value = each.default
            if each.name == "size":
                value = "sizeof value"
            elif value and each.type == "float":
                value = f"{float(value)}F"
            elif not each.pointer and each.type in api.structs and has_defaults(api, api.structs[each.type]):
                value = f"st_default_{each.type}()"
            if value:
                lines.append(f"    value.{each.name} = {value};")
        lines += ["    return value;", "}", ""]
    return "\n".join([*lines, "#endif", ""])


def sized_list(api: Api) -> str:
    return f"// {NOTICE}\n" + "".join(f"ST_SIZED({each.name})\n" for each in api.structs.values() if each.sized)

"""The C API keeps all that version 1 had, where it had it."""

import os
import subprocess
import sys
from pathlib import Path

from header import read_api

ROOT = Path(__file__).parents[2]


def interface():
    """A line for each enumeration, struct and function. A line that ends in "..." may grow."""
    api = read_api()
    lines = [f"enum {name}: {' '.join(values)} ..." for name, (_, values) in api.enums.items()]
    for struct in api.structs.values():
        fields = " ".join(f"{each.type}{'*' * each.pointer} {each.name};" for each in struct.fields)
        lines.append(f"struct {struct.name}: {fields} {'...' if struct.sized else 'end'}")
    return lines + [f"{each.result} {each.name}({', '.join(kind for kind, _ in each.parameters)})"
                    for each in api.callbacks + api.functions]


def test_nothing_has_moved_or_gone():
    now = interface()
    frozen = (ROOT / "tests/samples/c_api_v1.txt").read_text().splitlines()
    assert [line for line in frozen if not any(each.startswith(line.removesuffix("...")) for each in now)] == []


def test_the_library_exports_its_functions_and_nothing_else():
    listed = subprocess.check_output(["nm", "-D", "--defined-only", "-j", os.environ["SANDTABLE_LIBRARY"]], text=True)
    assert {name.split("@")[0] for name in listed.split()} == {each.name for each in read_api().functions}


def test_the_generated_files_are_up_to_date():
    assert subprocess.call([sys.executable, "-B", ROOT / "bindings/generator/generate.py", "--check"]) == 0

"""Rewrites the files that follow from the C headers. With --check, it only says which are out of date."""

import argparse
import sys
from pathlib import Path

import for_c
import for_csharp
import for_python
from header import read_api

BINDINGS = Path(__file__).resolve().parents[1]
WRITERS = {
    "c/include/sandtable/defaults.h": for_c.defaults_header,
    "c/src/sized.inc": for_c.sized_list,
    "python/sandtable/types.py": for_python.types_module,
    "python/sandtable/_native.py": for_python.native_module,
    "csharp/Runtime/Types.g.cs": for_csharp.types_file,
    "csharp/Runtime/Native.g.cs": for_csharp.native_file,
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    check = parser.parse_args().check
    api = read_api()
    stale = 0
    wanted = {BINDINGS / name: write(api) for name, write in WRITERS.items()}
    for asset in (BINDINGS / "csharp").rglob("*"):
        if asset.suffix != ".meta":
            wanted[asset.with_name(asset.name + ".meta")] = for_csharp.unity_meta(asset)
    for path, text in wanted.items():
        if path.exists() and path.read_text() == text:
            continue
        stale += 1
        if check:
            print(f"{path} is out of date; run bindings/generator/generate.py")
        else:
            path.write_text(text)
    return 1 if check and stale else 0


if __name__ == "__main__":
    sys.exit(main())

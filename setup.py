"""Builds the C library into the Python package. That needs CMake and a C++20 compiler, and nothing of the app's."""

import ast
import os
import re
import shutil
import subprocess
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

ROOT = Path(__file__).resolve().parent
NAMES = ("libsandtable.so", "libsandtable.dylib", "sandtable.dll")


def stub_of(module: Path) -> str:
    """The module with nothing in its functions but their documentation."""
    tree = ast.parse(module.read_text(encoding="utf-8"))
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            node.body = node.body[:1] if ast.get_docstring(node) else [ast.Expr(ast.Constant(...))]
    return ast.unparse(tree) + "\n"


class BuildLibrary(build_ext):
    def run(self) -> None:
        folder, package = Path(self.build_temp).resolve(), Path(self.get_ext_fullpath("sandtable.library")).parent
        options = ["-DSANDTABLE_APP=OFF", "-DCMAKE_BUILD_TYPE=Release"]
        subprocess.run(["cmake", "-S", ROOT, "-B", folder, *options], check=True)
        jobs = str(os.cpu_count())
        subprocess.run(["cmake", "--build", folder, "--config", "Release", "--parallel", jobs], check=True)
        shutil.copy(next(path for path in folder.rglob("*sandtable.*") if path.name in NAMES), package)
        if not self.inplace:
            for module in (ROOT / "bindings" / "python" / "sandtable").glob("*.py"):
                (package / f"{module.stem}.pyi").write_text(stub_of(module), encoding="utf-8")


setup(
    version=re.findall(r"SANDTABLE_VERSION ([\d.]+)", (ROOT / "ai" / "cmake" / "version.cmake").read_text())[0],
    # It is no Python extension, but to declare one makes the wheel that of a platform.
    ext_modules=[Extension("sandtable.library", sources=[])],
    cmdclass={"build_ext": BuildLibrary},
)

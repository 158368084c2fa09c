"""Runs clang-tidy on the project's C++ files, or on those whose paths start with an argument.

Each file is checked by itself, so this also proves that it compiles without the other files of its folder. A pass is
remembered under a hash of the file and of all the project's headers that it includes.
The native and web presets must have been built, because the files are checked with those builds' flags.
"""

import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from runner import ROOT
from suites import project_files

PASSES = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "lateral" / "tidy"
PREFIX = os.environ["CONDA_PREFIX"]
SETTINGS_FILES = [ROOT / ".clang-tidy", ROOT / "pixi.toml", Path(__file__), *sorted(ROOT.glob("cmake/*"))]


def output(*command: str) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


@functools.cache
def quoted_includes(path: Path) -> list[str]:
    return re.findall(r'^#include "(.+)"', path.read_text(), re.MULTILINE)


def flags_by_source(preset: str, target_flags: list[str]) -> dict[Path, list[str]]:
    """The compiler flags of each source in a build. A unity file's flags are those of every source that it includes."""
    flags_of = {}
    for entry in json.loads((ROOT / "build" / preset / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        flags = [*words[1 : words.index("-o")], *target_flags]
        file = Path(entry["file"])
        for source in map(Path, quoted_includes(file)) if file.parent.name == "Unity" else [file]:
            flags_of[source] = flags
    return flags_of


def with_project_headers(source: Path) -> list[Path]:
    found = [source]
    for path in found:  # The list grows as the loop goes.
        for name in quoted_includes(path):
            candidates = (folder / name for folder in (path.parent, ROOT / "src", ROOT / "tests"))
            found += [header for header in candidates if header.exists() and header not in found]
    return found


def is_clean(source: Path, flags: list[str], version: str) -> bool:
    contents = [path.read_bytes() for path in [*SETTINGS_FILES, *with_project_headers(source)]]
    last_pass = PASSES / hashlib.sha256(b"".join([version.encode(), *contents])).hexdigest()
    if last_pass.exists():
        return True
    # A kernel is the same code for every instruction set, so checking it for one is enough.
    extra_flags = ["-DHWY_COMPILE_ONLY_STATIC", "-Wno-unknown-warning-option", "-Wno-c23-extensions"]
    result = subprocess.run(["clang-tidy-22", "--quiet", source, "--", *flags, *extra_flags], capture_output=True)
    if result.returncode == 0:
        last_pass.touch()
    else:
        print((result.stdout or result.stderr).decode(), flush=True)
    return result.returncode == 0


def main(prefixes: list[str]) -> int:
    triple = output("g++", "-dumpmachine").strip()
    use_gcc_headers = [f"--gcc-toolchain={PREFIX}", f"--target={triple}", f"--sysroot={PREFIX}/{triple}/sysroot"]
    use_emscripten_headers = output("em++", "-fwasm-exceptions", "--cflags").split()
    flags_of = flags_by_source("web", use_emscripten_headers) | flags_by_source("native", use_gcc_headers)

    sources = [ROOT / name for name in project_files("*.cpp") if name.startswith(tuple(prefixes or [""]))]
    for source in sources:
        if source not in flags_of:
            print(f"{source} is in no build, so it cannot be checked")
    PASSES.mkdir(parents=True, exist_ok=True)
    version = output("clang-tidy-22", "--version").splitlines()[0]
    with ThreadPoolExecutor(os.process_cpu_count()) as pool:
        clean = sum(
            pool.map(lambda source: source in flags_of and is_clean(source, flags_of[source], version), sources)
        )
    print(f"clang-tidy: {clean} of {len(sources)} files are clean")
    return 0 if clean == len(sources) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

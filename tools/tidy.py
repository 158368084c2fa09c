"""Runs clang-tidy on the project's C++ files, or on those whose paths start with an argument.

A pass is remembered under a hash of everything that the file includes, so only what changed is checked again.
The files must have been built, since Ninja's records give their includes.
"""

import functools
import hashlib
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PASSES = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "lateral" / "tidy"


@dataclass
class Unit:
    source: Path
    build: Path
    includes: list[Path]


def output(*command: str | Path) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def units(build: Path) -> dict[Path, Unit]:
    """The files that have been built in a folder."""
    if not build.exists():
        return {}
    records = (record.splitlines() for record in output("ninja", "-C", build, "-t", "deps").split("\n\n") if record)
    includes = {build / head.split(":")[0]: [build / line.strip() for line in lines] for head, *lines in records}
    return {
        Path(entry["file"]): Unit(Path(entry["file"]), build, includes[build / entry["output"]])
        for entry in json.loads((build / "compile_commands.json").read_text())
        if build / entry["output"] in includes
    }


@functools.cache
def digest(path: Path) -> bytes:
    return hashlib.sha256(path.read_bytes()).digest()


def passes(unit: Unit) -> bool:
    inputs = [ROOT / ".clang-tidy", ROOT / "pixi.toml", *unit.includes]
    mark = PASSES / hashlib.sha256(b"".join(map(digest, inputs))).hexdigest()
    if mark.exists():
        return True
    target_flags = output("em++", "-fwasm-exceptions", "--cflags").split() if unit.build.name == "web" else []
    # A kernel reads the same for every instruction set, so one is enough.
    flags = [f"--extra-arg={flag}" for flag in [*target_flags, "-DHWY_COMPILE_ONLY_STATIC"]]
    result = subprocess.run(["clang-tidy-22", "--quiet", "-p", unit.build, *flags, unit.source], capture_output=True)
    if result.returncode == 0:
        mark.touch()
    else:
        print((result.stdout or result.stderr).decode(), flush=True)
    return result.returncode == 0


def main(prefixes: list[str]) -> int:
    built = units(ROOT / "build/web") | units(ROOT / "build/native")
    listed = output("git", "-C", ROOT, "ls-files", "--cached", "--others", "--exclude-standard", "*.cpp").split()
    sources = [ROOT / name for name in listed if name.startswith(tuple(prefixes or [""])) and (ROOT / name).exists()]
    unbuilt = [source for source in sources if source not in built]
    for source in unbuilt:
        print(f"{source} has not been built, so it cannot be checked")
    PASSES.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(passes, [built[source] for source in sources if source in built]))
    print(f"clang-tidy: {sum(results)} of {len(sources)} files are clean")
    return 0 if sum(results) == len(sources) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

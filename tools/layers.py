"""Checks that each folder of src includes only the folders that its CMake target uses."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def declared_uses() -> dict[str, set[str]]:
    """Each module with all that it may include: itself, what it uses, and what those use."""
    lists = "".join(path.read_text() for path in [ROOT / "CMakeLists.txt", *ROOT.glob("src/*/CMakeLists.txt")])
    direct = dict(re.findall(r"lateral_module\((\w+)(?: USES ([a-z ]+))?", lists))

    def reach(name: str) -> set[str]:
        return {name}.union(*map(reach, direct[name].split()))

    return {name: reach(name) for name in direct}


def main() -> int:
    problems = [
        f"{source.relative_to(ROOT)} includes from {folder}"
        for name, allowed in declared_uses().items()
        for source in (ROOT / "src" / name).rglob("*.?pp")
        for folder in re.findall(r'^#include "(\w+)/', source.read_text(), re.MULTILINE)
        if folder not in allowed
    ]
    print(*problems, sep="\n", end="\n" if problems else "")
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())

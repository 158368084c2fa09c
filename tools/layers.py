"""Checks that each folder of src includes only the folders that its CMake target uses."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def declared_uses() -> dict[str, set[str]]:
    """Each module with all that it may include. Modules are declared after those that they use."""
    lists = [ROOT / "CMakeLists.txt", *sorted(ROOT.glob("src/*/CMakeLists.txt"))]
    uses: dict[str, set[str]] = {}
    for name, used in re.findall(r"lateral_module\((\w+)(?: USES ([a-z ]+))?", "".join(map(Path.read_text, lists))):
        uses[name] = {name}.union(*(uses[other] for other in used.split()))
    return uses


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

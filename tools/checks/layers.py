"""Checks that each folder of src includes only the folders that its CMake target uses."""

import re
import sys

from runner import ROOT


def declared_uses() -> dict[str, set[str]]:
    """For each module, the modules that it may include: itself, those that it uses, and so on."""
    lists = "".join(path.read_text() for path in [ROOT / "CMakeLists.txt", *ROOT.glob("src/*/CMakeLists.txt")])
    direct = dict(re.findall(r"lateral_module\((\w+)(?: USES ([a-z ]+))?", lists))

    def reachable_from(name: str) -> set[str]:
        return {name}.union(*map(reachable_from, direct[name].split()))

    return {name: reachable_from(name) for name in direct}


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

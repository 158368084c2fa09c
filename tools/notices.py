"""Writes the notices of everything that is built into Lateral.

Usage: notices.py FETCHED_SOURCES OUTPUT
"""

import json
import os
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PREFIX = Path(os.environ["CONDA_PREFIX"])
PACKAGES = ["cli11", "eigen", "emscripten", "fast_float", "fmt", "glfw", "libhwy", "nlohmann_json", "utfcpp", "xxhash"]


def notices(fetched: Path) -> Iterator[tuple[str, list[Path]]]:
    """Each heading, with the files that hold its text."""
    yield "Photographs", [ROOT / "src/masks/inputs/photos/README.md"]
    yield "Inter", [ROOT / "node_modules/inter-ui/LICENSE.txt"]
    yield "DejaVu Sans", [ROOT / "node_modules/dejavu-fonts-ttf/LICENSE"]
    for name, licence in {path.parent.name.split("-")[0]: path for path in sorted(fetched.glob("*/LICENSE*"))}.items():
        yield name, [licence]
    for name in PACKAGES:
        package = json.loads(next(PREFIX.glob(f"conda-meta/{name}-[0-9]*.json")).read_text())
        texts = Path(package["extracted_package_dir"]).glob("info/licenses/*")
        yield f"{name} {package['version']} ({package['license']})", sorted(texts)
    yield "musl", list(PREFIX.glob("lib/emscripten-*/system/lib/libc/musl/COPYRIGHT"))
    yield "libc++ (Apache-2.0 with LLVM exceptions) and libstdc++ (GPL-3.0 with the GCC Runtime Library Exception)", []


def main(fetched: Path, output: Path) -> None:
    sections = [
        "\n\n".join([f"{heading}\n{'=' * len(heading)}", *(file.read_text().strip() for file in files)])
        for heading, files in notices(fetched)
    ]
    preface = "Lateral includes the work of others. Eigen's source is at https://libeigen.gitlab.io."
    output.write_text("\n\n\n".join([preface, *sections]) + "\n")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))

"""Puts the shell, the bundled style sheet and script, the gzipped WebAssembly and the notices into one HTML file.

Usage: page.py SHELL STYLE SCRIPT WASM NOTICES OUTPUT
"""

import base64
import gzip
import html
import sys
from pathlib import Path


def fill(page: str, opening_tag: str, content: str) -> str:
    before, after = page.split(opening_tag)
    return before + opening_tag + content + after


def main(shell: Path, style: Path, script: Path, wasm: Path, notices: Path, output: Path) -> None:
    packed = base64.b64encode(gzip.compress(wasm.read_bytes(), mtime=0)).decode()
    page = fill(shell.read_text(), '<script id="core" type="application/gzip">', packed)
    page = fill(page, "<style>", style.read_text())
    page = fill(page, '<pre tabindex="0">', html.escape(notices.read_text(), quote=False))
    output.parent.mkdir(parents=True, exist_ok=True)
    output.write_text(fill(page, '<script id="program">', script.read_text()))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))

"""Makes the screen's typefaces: subsets of Inter, and of DejaVu Sans for the symbols that Inter lacks.

Usage: fonts.py NODE_MODULES OUTPUT_FOLDER
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont


def span(first: int, last: int) -> set[int]:
    return set(range(first, last + 1))


LATIN = span(0x20, 0x17F) | span(0x218, 0x21B)
GREEK = span(0x384, 0x3CE) | set(map(ord, "ϑϕϵ"))
CYRILLIC = span(0x400, 0x45F) | span(0x490, 0x491)
PUNCTUATION = set(map(ord, "‐‑–—‘’‚“”„•…′″‰€\u2009\u202f\ufffd"))
SCRIPTS = span(0x2070, 0x209C) | set(map(ord, "ᵀᵢⱼᵣᵤᵥᵏᵗʲ"))
MATHS = set(map(ord, "←↑→↓↔⇒∂∆∇∈∉∏∑−∓∗∘∙√∝∞∠∣∥‖∫∼≈≠≡≤≥≪≫⊙⊗⊤⊥⋅⟨⟩ℓℝ✓ŷẑ\u0302\u0303\u0304"))
LETTERS = LATIN | GREEK | CYRILLIC | PUNCTUATION | SCRIPTS | MATHS


def use_tabular_digits(font: TTFont) -> None:
    """ImGui applies no font features, and numbers that change must not jitter."""
    digits = {digit: font.getBestCmap()[digit] + ".tf" for digit in span(ord("0"), ord("9"))}
    for table in font["cmap"].tables:
        table.cmap.update(digits)


def write_subset(font: TTFont, letters: set[int], target: Path) -> set[int]:
    """Returns the letters that the font has."""
    options = subset.Options(hinting=False, layout_features=[], notdef_outline=True)
    options.drop_tables += ["GPOS", "GSUB", "GDEF", "MATH", "FFTM", "kern"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=letters)
    subsetter.subset(font)
    font.flavor = None
    font.save(target)
    return set(font.getBestCmap())


def main(modules: Path, output: Path) -> None:
    missing = set()
    for weight, name in [("Regular", "regular.ttf"), ("SemiBold", "bold.ttf")]:
        inter = TTFont(modules / f"inter-ui/web/Inter-{weight}.woff2", recalcTimestamp=False)
        use_tabular_digits(inter)
        missing |= LETTERS - write_subset(inter, LETTERS, output / name)
    dejavu = TTFont(modules / "dejavu-fonts-ttf/ttf/DejaVuSans.ttf", recalcTimestamp=False)
    write_subset(dejavu, missing, output / "symbols.ttf")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))

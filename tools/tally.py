"""Counts the results in a folder of reports, prints each failure, and exits with 1 if there is any."""

import sys
from pathlib import Path
from xml.etree import ElementTree


def results(outcome: Path) -> list[tuple[str, list[str]]]:
    """A check's test cases, each with its problems. A check with no report counts as one case."""
    report = outcome.with_suffix(".xml")
    cases = []
    if report.exists() and report.stat().st_size > 0:
        for case in ElementTree.parse(report).iter("testcase"):
            problems = [child.text or child.tag for child in case if child.tag in ("failure", "error", "skipped")]
            cases.append((f"{outcome.stem}: {case.get('name')}", problems))
    failed = outcome.read_text().strip() != "passed"
    if failed and not any(problems for _, problems in cases):
        cases.append((outcome.stem, ["See its output above."]))
    return cases or [(outcome.stem, [])]


def main(folder: Path) -> int:
    cases = [case for outcome in sorted(folder.glob("*.outcome")) for case in results(outcome)]
    failures = [(name, problems) for name, problems in cases if problems]
    for name, problems in failures:
        print(f"FAILED {name}", *problems[:5], sep="\n")
    print(f"{len(cases) - len(failures)} passed, {len(failures)} failed")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))

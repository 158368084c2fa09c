"""Lists the checks of `./run test` and `./run check`, and runs one of the two lists.

Usage: suites.py test|check [WORD...]

With words, it runs only the checks whose names contain one of them.
"""

import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from runner import ROOT, Build, Check, report_path, run_all

NATIVE = Build("native", ("lateral", "lateral-desktop", "unit_tests"))
WEB = Build("web", ("page", "unit_tests"))
NATIVE_FOR_CHECK = Build("native", ("lateral", "lateral-desktop", "test_random"))
WEB_FOR_CHECK = Build("web", ("page",))
ASAN = Build("asan", ("unit_tests", "fuzzers"))
TSAN = Build("tsan", ("test_experiment",))

COMMAND_LINE = "dist/bin/lateral"
DESKTOP = "dist/bin/lateral-desktop"
PAGE = "dist/web/index.html"
# Browsers and the display server come from the system's packages, which this file lists with their versions.
SYSTEM_PACKAGES = "/var/lib/dpkg/status"
BROWSER_INPUTS = (COMMAND_LINE, PAGE, SYSTEM_PACKAGES)
# Most browser tests run on three devices. `./run test` runs them on the laptop, and `./run check` on these two.
ON_OTHER_DEVICES = ", on a (phone|dense laptop)$"
# Node tests share helpers and links across their folders.
NODE_TEST_FILES = ("tests/**/*.mjs", "tests/corpus/*.txt", "docs/*.md", "README.md")
# The lessons' facts are statistics of many runs. They are checked natively only, because the corpus proves that every
# build gives the same runs.
WITHOUT_STATISTICS = "--source-file-exclude=*facts_test.cpp"


def project_files(*patterns: str) -> list[str]:
    command = ["git", "ls-files", "--cached", "--others", "--exclude-standard", *patterns]
    names = subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True).stdout.splitlines()
    return [name for name in names if (ROOT / name).exists()]


def unit_test_folders() -> list[str]:
    """Each folder of src that has tests has one doctest program."""
    return sorted(
        {path.parent.name for path in ROOT.glob("tests/*/*_test.cpp") if (ROOT / "src" / path.parent.name).exists()}
    )


def doctest(name: str, build: Build, program: str, *options: str, needs_display: bool = False) -> Check:
    path = f"build/{build.preset}/tests/{program}"
    if build.preset == "web":
        command, inputs = ["node", f"{ROOT}/{path}.cjs"], [f"{path}.cjs", f"{path}.wasm"]
    else:
        command, inputs = [f"{ROOT}/{path}"], [path]
    # Some tests write files, so each program runs in its own build folder.
    in_build_folder = ["env", f"--chdir=build/{build.preset}"]
    report = ["--reporters=junit", f"--out={report_path(name)}"]
    return Check(name, [*in_build_folder, *command, *options, *report], [build], inputs, needs_display)


def node_test(name: str, file: Path, needs: Sequence[Build], inputs: Sequence[str], *options: str) -> Check:
    command = ["node", "--test", "--test-timeout=900000", *options]
    command += ["--test-reporter=spec", "--test-reporter-destination=stdout"]
    command += ["--test-reporter=junit", f"--test-reporter-destination={report_path(name)}"]
    needs_display = file.parent.name not in ("cli", "desktop")  # The desktop tests start displays of their own.
    return Check(name, [*command, str(file.relative_to(ROOT))], needs, [*inputs, *NODE_TEST_FILES], needs_display)


def test_files(folder: str) -> dict[str, Path]:
    """The Node test files of a folder, each under the name of its check."""
    files = sorted(ROOT.glob(f"tests/{folder}/*.test.mjs"))
    return {f"{folder}-{file.name.removesuffix('.test.mjs')}": file for file in files}


def node_tests(folder: str, needs: Sequence[Build], inputs: Sequence[str], *options: str) -> list[Check]:
    return [node_test(name, file, needs, inputs, *options) for name, file in test_files(folder).items()]


def test_suite() -> list[Check]:
    """What a contributor runs often. The native checks come first, so that they run while the page is being linked."""
    return [
        *(doctest(f"{folder}-native", NATIVE, f"test_{folder}") for folder in unit_test_folders()),
        *node_tests("cli", [NATIVE], [COMMAND_LINE]),
        *node_tests("browser", [NATIVE, WEB], BROWSER_INPUTS, f"--test-skip-pattern={ON_OTHER_DEVICES}"),
        *node_tests("desktop", [NATIVE, WEB], [COMMAND_LINE, DESKTOP, PAGE, SYSTEM_PACKAGES]),
        *(doctest(f"{folder}-wasm", WEB, f"test_{folder}", WITHOUT_STATISTICS) for folder in unit_test_folders()),
    ]


def linters() -> list[Check]:
    return [
        Check("clang-format", ["clang-format-22", "--dry-run", "--Werror", *project_files("*.cpp", "*.hpp")]),
        Check("prettier", ["prettier", "--check", "--log-level=warn", "**/*.{js,mjs,ts,html,css}"]),
        Check("eslint", ["eslint", "."]),
        Check("tsc", ["tsc"]),
        Check("ruff-format", ["ruff", "format", "--check", "--quiet"]),
        Check("ruff", ["ruff", "check", "--quiet"]),
        Check("mypy", ["mypy", "--cache-dir=build/mypy", "--strict", "--ignore-missing-imports", "tools"]),
        Check("shellcheck", ["shellcheck", "--external-sources", *project_files("*.sh", "run", ".ci/run")]),
        Check("actionlint", ["actionlint"]),
        Check("layers", ["python", "tools/checks/layers.py"]),
    ]


def fuzzer(name: str) -> Check:
    inputs = [f"build/asan/tests/fuzz/fuzz_{name}", f"tests/fuzz/seeds/{name}/*", "tools/fuzz.sh"]
    return Check(f"fuzz-{name}", ["tools/fuzz.sh", name, "-runs=2000"], [ASAN], inputs)


def check_suite() -> list[Check]:
    """Everything else. The longest checks come first, so that no core is idle at the end."""
    programs = [NATIVE_FOR_CHECK, WEB_FOR_CHECK]
    installed_files = ["run", "tools/*.*", "CMakeLists.txt", "cmake/*", "src/**/*", "tests/example/*", "docs/**/*"]
    return [
        Check("clang-tidy", ["python", "tools/checks/tidy.py"], programs),
        *node_tests("install", programs, [COMMAND_LINE, DESKTOP, PAGE, *installed_files]),
        *(doctest(f"{folder}-asan", ASAN, f"test_{folder}", WITHOUT_STATISTICS) for folder in unit_test_folders()),
        *node_tests("other-browsers", programs, [PAGE, SYSTEM_PACKAGES]),
        *(
            node_test(
                f"{name}-other-devices", file, programs, BROWSER_INPUTS, f"--test-name-pattern={ON_OTHER_DEVICES}"
            )
            for name, file in test_files("browser").items()
            if "onEachDevice(" in file.read_text()
        ),
        doctest("random-actions", NATIVE_FOR_CHECK, "random/test_random", needs_display=True),
        doctest("batches-tsan", TSAN, "test_experiment", "--source-file=*batch_test.cpp"),
        *(fuzzer(seeds.name) for seeds in sorted(ROOT.glob("tests/fuzz/seeds/*"))),
        Check(
            "generated-docs",
            ["node", "tools/docs.mjs", "--check"],
            programs,
            [COMMAND_LINE, "docs/*.md", "tools/docs.mjs"],
        ),
        *linters(),
    ]


def main(suite: str, words: list[str]) -> int:
    checks = {"test": test_suite, "check": check_suite}[suite]()
    chosen = [check for check in checks if not words or any(word in check.name for word in words)]
    if not chosen:
        print(f"No check's name contains that. The checks are: {', '.join(check.name for check in checks)}.")
        return 2
    return 0 if run_all(chosen) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], sys.argv[2:]))

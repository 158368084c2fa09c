"""Runs builds and checks side by side, remembers which checks passed, and counts their test cases."""

import hashlib
import os
import subprocess
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[2]
REPORTS = ROOT / "build/reports"

# A change to any of these can change the result of every check.
TOOLCHAIN_FILES = ("pixi.toml", "package-lock.json", "tools/checks/*.py")


@dataclass(frozen=True)
class Build:
    """Targets to build with one of the presets in CMakePresets.json."""

    preset: str
    targets: tuple[str, ...]


@dataclass(frozen=True)
class Check:
    """A command that passes if it exits with 0. It may write a JUnit report of its test cases to report_path(name)."""

    name: str
    command: Sequence[str]
    needs: Sequence[Build] = ()
    # Glob patterns for every file that can affect the result. If none of those files has changed since the check
    # passed, it is not run again. A check that lists none is always run.
    inputs: Sequence[str] = ()
    needs_display: bool = False


@dataclass(frozen=True)
class Case:
    name: str
    problems: Sequence[str] = ()


def report_path(name: str) -> Path:
    return REPORTS / f"{name}.xml"


def hash_inputs(check: Check) -> str:
    digest = hashlib.sha256(repr(check.command).encode())
    for pattern in (*TOOLCHAIN_FILES, *check.inputs):
        folder, relative_pattern = (Path("/"), pattern[1:]) if pattern.startswith("/") else (ROOT, pattern)
        paths = sorted(path for path in folder.glob(relative_pattern) if path.is_file())
        if not paths:
            raise FileNotFoundError(f"No file matches {pattern}, which is an input of {check.name}.")
        for path in paths:
            digest.update(bytes(path) + hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()


@contextmanager
def environment_for(check: Check) -> Iterator[dict[str, str]]:
    """Gives a check that needs a display one of its own, so that it cannot take another check's keyboard focus."""
    if not check.needs_display:
        yield dict(os.environ)
        return
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        assert server.stdout
        try:
            yield os.environ | {"DISPLAY": f":{server.stdout.readline().strip()}"}
        finally:
            server.terminate()


def run_command(name: str, command: Sequence[str], environment: dict[str, str] | None = None) -> bool:
    """Prints one line if the command passes, and all of its output if it fails."""
    began = time.monotonic()
    result = subprocess.run(
        command, cwd=ROOT, env=environment, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    seconds = time.monotonic() - began
    if result.returncode == 0:
        print(f"{name}: ok in {seconds:.0f} s", flush=True)
    else:
        print(f"{result.stdout.decode(errors='replace')}\n{name}: FAILED in {seconds:.0f} s", flush=True)
    return result.returncode == 0


def run_build(build: Build) -> bool:
    print(f"Building {build.preset}: {', '.join(build.targets)}", flush=True)
    return run_command(f"build-{build.preset}", ["tools/build.sh", build.preset, *build.targets, "--", "--quiet"])


def reported_cases(name: str) -> list[Case]:
    """The test cases in a check's report. A skipped case counts as a failure."""
    try:
        report = ElementTree.parse(report_path(name))
    except (FileNotFoundError, ElementTree.ParseError):
        return []
    return [
        Case(
            f"{name}: {case.get('name')}",
            [child.text or child.tag for child in case if child.tag in ("failure", "error", "skipped")],
        )
        for case in report.iter("testcase")
    ]


def run_check(check: Check, builds: dict[Build, Future[bool]]) -> list[Case]:
    """Returns the check's test cases. A check that writes no report counts as one case."""
    if not all(builds[build].result() for build in check.needs):
        return [Case(check.name, ["not run, because its build failed"])]

    last_pass = REPORTS / f"{check.name}.passed"
    inputs = hash_inputs(check)
    if check.inputs and last_pass.exists() and last_pass.read_text() == inputs:
        print(f"{check.name}: ok, as nothing that it reads has changed since it passed", flush=True)
        return reported_cases(check.name) or [Case(check.name)]

    last_pass.unlink(missing_ok=True)
    report_path(check.name).unlink(missing_ok=True)
    with environment_for(check) as environment:
        passed = run_command(check.name, check.command, environment)
    cases = reported_cases(check.name)
    if any(case.problems for case in cases):
        return cases
    if not passed:
        return [*cases, Case(check.name, ["See its output above."])]
    last_pass.write_text(inputs)
    return cases or [Case(check.name)]


def run_all(checks: Sequence[Check]) -> bool:
    """Runs the checks in order, one on each core, after the builds that they need. Returns whether all passed."""
    REPORTS.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.process_cpu_count()) as pool:
        # The builds are queued first, so a check never waits for a build that has no thread.
        needed = dict.fromkeys(build for check in checks for build in check.needs)
        builds = {build: pool.submit(run_build, build) for build in needed}
        cases = [case for cases in pool.map(lambda check: run_check(check, builds), checks) for case in cases]
    failures = [case for case in cases if case.problems]
    for case in failures:
        print(f"FAILED {case.name}:", "\n".join(case.problems[:5]))
    print(f"{len(cases) - len(failures)} passed, {len(failures)} failed")
    return not failures

"""Run the Check suites and the tests of the real binary, and close with one count.

usage: run.py BUILD_DIR [PYTEST_ARGUMENTS...]
"""

import os
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

HERE = Path(__file__).resolve().parent

# A sanitizer's report must not pass for kineo's own exit code 1.
SANITIZERS = {
    "ASAN_OPTIONS": "exitcode=99:allocator_may_return_null=1",
    "LSAN_OPTIONS": "exitcode=99",
    "UBSAN_OPTIONS": "exitcode=99:halt_on_error=1:print_stacktrace=1",
}


def start(command, report, **environment):
    report.unlink(missing_ok=True)
    return subprocess.Popen(command, env={**os.environ, **SANITIZERS, **environment})


def count_tap(report):
    lines = report.read_text(errors="replace").splitlines()
    return [sum(line.startswith(mark) for line in lines) for mark in ("ok ", "not ok ")] + [0]


def count_junit(report):
    suite = ElementTree.parse(report).find("testsuite")
    tests, failures, errors, skipped = (
        int(suite.get(key)) for key in ("tests", "failures", "errors", "skipped")
    )
    return [tests - failures - errors - skipped, failures + errors, skipped]


def finish(process, report, count):
    """Passed, failed and skipped. A runner that dies without naming a failure counts as one."""
    status = process.wait()
    passed, failed, skipped = count(report) if report.exists() else (0, 0, 0)
    return passed, max(failed, status != 0), skipped


def main():
    build = Path(sys.argv[1]).resolve()
    tap, junit = build / "unit.tap", build / "cli.xml"
    unit = start([build / "tests/unit-tests"], tap, CK_TAP_LOG_FILE_NAME=str(tap))
    pytest = [sys.executable, "-B", "-m", "pytest", "-qq", "-p", "no:cacheprovider"]
    pytest += [HERE / "cli", HERE / "tree"]
    cli = start([*pytest, f"--junitxml={junit}", *sys.argv[2:]], junit, KINEO=str(build / "kineo"))

    results = finish(unit, tap, count_tap), finish(cli, junit, count_junit)
    passed, failed, skipped = map(sum, zip(*results))
    print(f"{passed} passed, {failed} failed" + (f", {skipped} skipped" if skipped else ""))
    return 1 if failed or not passed else 0


if __name__ == "__main__":
    sys.exit(main())

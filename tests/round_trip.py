"""Send real sheets to each format and back, and hold what `kineo diff` finds against the warnings.

usage: round_trip.py KINEO CASES.json [FORMAT...]

CASES.json lists objects whose `args` open one input, from that file's folder.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from cli.written_formats import SHEETS

# A line of `kineo diff`, and the warnings that can explain it.
NAMES = "names are lost|cannot hold some names|each name once"
EXPLANATIONS = [
    (r"(added|removed|renamed|resized|repainted) frame", NAMES),
    (r"added frame", "blank steps"),
    (r"repainted frame", "stick out|polygons"),
    (r"changed frame .*anchor", f"anchor|{NAMES}"),
    (r"removed animation", "others are lost|span pages|no timing|no loops|notifications|restore"),
    (r"(removed|changed) animation", "keyframes"),
    (r"removed animation", "no positions"),
    (r"added animation", "make new ones"),
    (r"(added|removed|renamed) animation", "cannot hold some names"),
    (r"changed animation", f"{NAMES}|blank steps|take no time|make new ones"),
    (r"changed animation .*( s, now|other timing)", "no timing|are rounded|milliseconds"),
    (r"changed animation .*plays", "loops"),
    (r"changed animation .*notifications", "notifications"),
    (r"changed animation .*original frame", "restore"),
    (r"changed animation .*positions", "no positions"),
]


def unexplained(changes, warnings):
    return [
        line
        for line in changes.splitlines()
        if not any(re.match(a, line) and re.search(b, warnings) for a, b in EXPLANATIONS)
    ]


def main_file(folder, suffix):
    """The one that leads to all the others."""
    return next(folder.glob("*-animations.*"), None) or folder / f"trip{suffix}"


def trip(kineo, root, arguments, name):
    def run(*words):
        words = [kineo, *map(str, words)]
        return subprocess.run(words, cwd=root, capture_output=True, text=True, errors="replace")

    def rules(*words):
        return set(re.findall(r"(?:error|warning): .*\[([a-z-]+)\]$", run(*words).stdout, re.M))

    def differences(warnings, *words):
        done = run("diff", *words)
        has_failed = done.returncode != bool(done.stdout)
        return [done.stderr] if has_failed else unexplained(done.stdout, warnings)

    flags = [word for word in arguments if not (root / word).exists()]
    inputs = [word for word in arguments if word not in flags]
    with tempfile.TemporaryDirectory() as temporary:
        there, back = Path(temporary, "there"), Path(temporary, "back")
        done = run("convert", *arguments, "--format", name, "-o", there / f"trip{SHEETS[name]}")
        if done.returncode:
            return [done.stderr]
        written = main_file(there, SHEETS[name])
        again = run("pack", written, "-o", back / "trip.plist", "--max-size", 8192)
        if again.returncode:
            return [again.stderr]
        new_rules = rules("check", "--strict", there) - rules("check", "--strict", *arguments)
        faults = [f"check reports {rule}" for rule in sorted(new_rules)]
        if len(inputs) == 1:
            faults += differences(done.stderr, *inputs, written, *flags)
        return faults + differences(again.stderr, written, main_file(back, ".plist"))


def main():
    kineo, cases = os.path.abspath(sys.argv[1]), Path(sys.argv[2])
    sound = [c for c in json.loads(cases.read_text()) if not c.get("errors") and "refusal" not in c]
    trips = [(case["args"], name) for case in sound for name in sys.argv[3:] or SHEETS]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda one: trip(kineo, cases.parent, *one), trips))
    for (arguments, name), faults in zip(trips, results):
        if faults:
            print(f"{' '.join(arguments)} as {name}: {len(faults)}, such as {faults[0].strip()}")
    print(f"{results.count([])} of {len(trips)} round trips hold.")
    return any(results)


if __name__ == "__main__":
    sys.exit(main())

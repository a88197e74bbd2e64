"""check's SARIF against the schema of SARIF 2.1.0, which `./dev test` fetches."""

import json
import os
import plistlib
import re
from pathlib import Path
from urllib.parse import unquote_to_bytes, urlsplit

import jsonschema
import pytest
from small_assets import flat, json_sheet, plist_sheet, write

SCHEMA = os.environ.get("SARIF_SCHEMA")
pytestmark = pytest.mark.skipif(not SCHEMA, reason="./dev test sets SARIF_SCHEMA")

OUTSIDE = {"a": (200, 0, 8, 8)}

# The characters of RFC 3986. jsonschema passes any URI where it lacks an optional module.
URI = re.compile(r"(?:[\w.~:/?#\[\]@!$&'()*+,;=-]|%[0-9A-F]{2})+", re.ASCII)


@pytest.fixture(scope="module")
def validator():
    schema = json.loads(Path(SCHEMA).read_text(encoding="utf-8"))
    formats = jsonschema.FormatChecker(formats=())
    for name in "uri", "uri-reference":
        formats.checks(name)(URI.fullmatch)
    return jsonschema.validators.validator_for(schema)(schema, format_checker=formats)


@pytest.fixture
def results(kineo, validator):
    def run(*arguments, status=1):
        log = json.loads(kineo("check", "--format", "sarif", *arguments, status=status).stdout)
        validator.validate(log)
        (only,) = log["runs"]
        rules = only["tool"]["driver"]["rules"]
        assert all(rules[each["ruleIndex"]]["id"] == each["ruleId"] for each in only["results"])
        return only["results"]

    return run


def place(result):
    return result["locations"][0]["physicalLocation"]


@pytest.mark.parametrize("sound, broken", [('"startLine":3', '"startLine":0'),
                                           ('"uri":"a%20b.json"', '"uri":"a b.json"'),
                                           ('"ruleId"', '"rule_id"')])
def test_the_schema_refuses_a_damaged_log(kineo, validator, sound, broken):
    write(kineo.folder, {"a b.json": json_sheet(OUTSIDE), "frog.png": flat()})
    log = kineo("check", ".", "--format", "sarif", status=1).stdout
    assert validator.is_valid(json.loads(log))
    assert not validator.is_valid(json.loads(log.replace(sound, broken)))


def test_every_fault_that_we_keep(results, root):
    found = results(root / "tests/faults", "--enable", "all")
    assert {each["level"] for each in found} == {"error", "warning", "note"}


def test_a_sound_project(results, root):
    assert results(root / "data/demo", status=0) == []


def test_a_fault_without_a_line_stands_at_the_start_of_its_file(kineo, results):
    binary = plistlib.dumps(plist_sheet(OUTSIDE), fmt=plistlib.FMT_BINARY)
    write(kineo.folder, {"binary.plist": binary, "empty.json": "", "frog.png": flat()})
    found = results("absent.plist", "binary.plist", "empty.json")
    assert [place(each)["region"] for each in found] == [{"startLine": 1, "startColumn": 1}] * 3


def test_a_baseline(kineo, results):
    write(kineo.folder, {"old.json": json_sheet(OUTSIDE), "frog.png": flat()})
    assert [each["ruleId"] for each in results(".", "--baseline", "known")] == [
        "file-missing", "frame-out-of-bounds"]
    assert results(".", "--baseline", "known", "--update-baseline", status=0) == []
    write(kineo.folder, {"new.json": json_sheet(OUTSIDE)})
    (new,) = results(".", "--baseline", "known")
    assert place(new)["artifactLocation"]["uri"] == "new.json"


@pytest.mark.parametrize("absolute", [False, True])
@pytest.mark.parametrize("name", [b"a b", b"100%41", b"c:d", b"#?&[]", b"\\<\">", b"new\nline",
                                  "蛙é".encode(), b"\xff"])
def test_an_odd_name_comes_back_from_its_uri(kineo, results, name, absolute):
    file = os.fsdecode(name + b".json")
    write(kineo.folder, {file: json_sheet({"{0}](\x1b": OUTSIDE["a"]}), "frog.png": flat()})
    path = kineo.folder / file if absolute else file
    (found,) = results(path)
    uri = urlsplit(place(found)["artifactLocation"]["uri"])
    assert (uri.scheme, unquote_to_bytes(uri.path)) == ("file" * absolute, os.fsencode(path))

"""data/scene.schema.json and the loader accept the same names and keys."""

import json
import re
from pathlib import Path

import jsonschema
import pytest

ROOT = Path(__file__).resolve().parents[2]
SCHEMA = json.loads((ROOT / "data/scene.schema.json").read_bytes())
DEFINITIONS = SCHEMA["definitions"]
ACTIONS = {
    name: rule["then"]
    for rule in DEFINITIONS["action"]["allOf"]
    for name in rule["if"]["properties"]["do"]["enum"]
}
*VERB_RULES, PLAY_RULE = DEFINITIONS["command"]["allOf"]
COMMANDS = {
    "idle": PLAY_RULE["else"],
    **{name: rule["then"] for rule in VERB_RULES
       for name in rule["if"]["properties"]["do"]["enum"]},
}
# Near to no name, so the loader lists all that it knows.
STRANGE = "?" * 30


def with_action(action):
    return {"nodes": [{"name": "a", "actions": [action]}]}


def with_ease(ease):
    return with_action({"do": "delay", "duration": 1, "ease": ease})


def messages(kineo, *scenes):
    """What the loader says of each scene, as one text for each."""
    names = [f"{index}.json" for index in range(len(scenes))]
    for name, scene in zip(names, scenes):
        (kineo.folder / name).write_text(json.dumps({"kineo": 1, **scene}))
    lines = kineo("info", *names, status=(0, 1)).stderr.splitlines()
    return ["\n".join(line for line in lines if line.startswith(f"{name}:")) for name in names]


def listed(message):
    return set(re.search(r"there are (.*) \[", message)[1].split(", "))


def missed(message):
    return set(re.findall(r"needs '(\w+)'", message))


def compare_keys(kineo, schema, place, known=(), unlisted=()):
    [bare] = messages(kineo, place({}))
    assert missed(bare) == set(schema.get("required", ())) - set(known)
    [strange] = messages(kineo, place({**dict.fromkeys(missed(bare)), STRANGE: 0}))
    assert listed(strange) == {*schema["properties"], *unlisted}
    assert schema["additionalProperties"] is False


@pytest.mark.parametrize("schema, place", [
    (SCHEMA, lambda keys: keys),
    (DEFINITIONS["stage"], lambda keys: {"stage": keys}),
    (DEFINITIONS["node"], lambda keys: {"nodes": [keys]}),
    (DEFINITIONS["animation"], lambda keys: {"animations": {"a": keys}}),
    (DEFINITIONS["step"],
     lambda keys: {"animations": {"a": {"delayPerUnit": 1, "frames": [keys]}}}),
    (DEFINITIONS["map"], lambda keys: {"map": keys}),
    (DEFINITIONS["role"], lambda keys: {"roles": [keys]}),
    (DEFINITIONS["state"], lambda keys: {"roles": [{"name": "a", "states": {"idle": keys}}]}),
], ids=["scene", "stage", "node", "animation", "step", "map", "role", "state"])
def test_an_object_has_the_same_keys(kineo, schema, place):
    compare_keys(kineo, schema, place, known=["kineo"])


@pytest.mark.parametrize("name", ACTIONS)
def test_an_action_has_the_same_keys(kineo, name):
    # The loader knows `ease` everywhere, so that it can say why an instant takes none.
    compare_keys(kineo, ACTIONS[name], lambda keys: with_action({"do": name, **keys}),
                 unlisted=["ease"])


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_has_the_same_keys(kineo, name):
    compare_keys(kineo, COMMANDS[name],
                 lambda keys: {"roles": [{"name": "a", "commands": [{"do": name, **keys}]}]})


def test_the_actions_and_curves_are_the_same(kineo):
    actions, curves = messages(kineo, with_action({"do": STRANGE}), with_ease(STRANGE))
    assert listed(actions) == set(DEFINITIONS["action"]["properties"]["do"]["enum"]) == set(ACTIONS)
    assert listed(curves) == set(DEFINITIONS["curve"]["enum"])


def test_each_curve_has_the_same_parameter(kineo):
    curves = DEFINITIONS["curve"]["enum"]
    keys = {name: {"name"} for name in curves}
    for form in DEFINITIONS["ease"]["anyOf"][1:]:
        for name in form["properties"]["name"].get("enum", ()):
            keys[name] = set(form["properties"])
    said = messages(kineo, *(with_ease({"name": name, STRANGE: 0}) for name in curves))
    assert dict(zip(curves, map(listed, said))) == keys


def test_the_manual_names_every_action_and_key():
    words = set(re.findall(r"[\w$]+", (ROOT / "man/kineo-scene.5").read_text()))
    objects = [SCHEMA, *DEFINITIONS.values(), *ACTIONS.values(), *COMMANDS.values()]
    assert {key for each in objects for key in each.get("properties", ())} | set(ACTIONS) <= words


def test_the_examples_and_recorded_scenes_are_valid():
    jsonschema.Draft7Validator.check_schema(SCHEMA)
    validator = jsonschema.Draft7Validator(SCHEMA)
    for pattern in ("data/scenes/*.json", "tests/conformance/*/*.json"):
        for path in ROOT.glob(pattern):
            errors = validator.iter_errors(json.loads(path.read_bytes()))
            assert [error.message for error in errors] == [], path


@pytest.mark.parametrize("scene", [
    {"stage": {"fps": 0}},
    {"nodes": [{"name": "a", "children": [{"name": "b", "position": [1]}]}]},
    with_action({"do": "moveTo", "duration": 1, "by": [1, 1]}),
    with_action({"do": "repeat", "times": 10**12, "action": {"do": "show"}}),
    with_action({"do": "show", "ease": "in"}),
    with_ease({"name": "sineIn", "rate": 2}),
])
def test_both_refuse_a_fault(kineo, scene):
    assert not jsonschema.Draft7Validator(SCHEMA).is_valid({"kineo": 1, **scene})
    assert "error" in messages(kineo, scene)[0]

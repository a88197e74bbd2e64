"""Small Godot files, as text."""


def track(path, keys, update=0, interp=1, kind="value"):
    """`keys` are (time, value) or (time, value, transition); a value is Godot's text."""
    times = ", ".join(str(key[0]) for key in keys)
    curves = ", ".join(str(key[2]) if len(key) > 2 else "1" for key in keys)
    values = ", ".join(str(key[1]) for key in keys)
    return (
        f'@type = "{kind}"\n@path = NodePath("{path}")\n@interp = {interp}\n'
        f'@keys = {{\n"times": PackedFloat32Array({times}),\n'
        f'"transitions": PackedFloat32Array({curves}),\n'
        f'"update": {update},\n"values": [{values}]\n}}\n'
    )


def scene(*tracks, sprite="", length=1, loop=0, picture="frog.png", more=""):
    """A root, its sprite Frog, and a player with the animation 'go'."""
    numbered = "".join(each.replace("@", f"tracks/{i}/") for i, each in enumerate(tracks))
    return f"""[gd_scene format=3]

[ext_resource type="Texture2D" path="res://{picture}" id="1"]

[sub_resource type="Animation" id="go"]
length = {length}
loop_mode = {loop}
{numbered}
[sub_resource type="AnimationLibrary" id="all"]
_data = {{
&"go": SubResource("go")
}}

[node name="Root" type="Node2D"]

[node name="Frog" type="Sprite2D" parent="."]
texture = ExtResource("1")
{sprite}

[node name="Player" type="AnimationPlayer" parent="."]
libraries = {{
"": SubResource("all")
}}
{more}"""


def instancing(path, count=1):
    nodes = "".join(
        f'[node name="N{i}" parent="." instance=ExtResource("1")]\n' for i in range(count)
    )
    return (
        f'[gd_scene format=3]\n[ext_resource type="PackedScene" path="res://{path}" id="1"]\n'
        f'[node name="Root" type="Node2D"]\n{nodes}'
    )


def with_uid(path):
    """A project in which the scene's picture has a uid that leads to frog.png."""
    return {
        "project.godot": "config_version=5\n",
        "frog.png.import": '[remap]\n\nuid="uid://frog"\n',
        "frog.tscn": scene(picture=path).replace(" path=", ' uid="uid://frog" path='),
    }

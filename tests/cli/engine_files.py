"""Small files of Unity and Cocos Creator 3."""

import json

GUID = "0000e123" * 4


def unity_meta(*slices):
    """Each slice is a name, a file ID and the y of a rectangle of 8x8."""
    text = f"fileFormatVersion: 2\nguid: {GUID}\nTextureImporter:\n  spriteMode: 2\n"
    return text + "  spriteSheet:\n    sprites:\n" + "".join(
        f"    - name: {json.dumps(name, ensure_ascii=False)}\n      internalID: {id}\n"
        f"      rect: {{x: 0, y: {y}, width: 8, height: 8}}\n" for name, id, y in slices)


def unity_clip(*keys, guid=GUID):
    return (
        "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!74 &7400000\nAnimationClip:\n"
        "  m_PPtrCurves:\n  - curve:\n"
        + "".join(f"    - time: {time}\n      value: {{fileID: {id}, guid: {guid}, type: 3}}\n"
                  for time, id in keys)
        + "    attribute: m_Sprite\n    path: \n  m_AnimationClipSettings:\n    m_StopTime: 1\n"
    )


def creator_clip(uuid="a@b", track=None):
    """One sprite track of one key. `track` has further keys for it."""
    path = {"_paths": [{"component": "cc.Sprite"}, "spriteFrame"]}
    return [
        {"__type__": "cc.AnimationClip", "_duration": 1, "_tracks": [{"__id__": 1}]},
        {**(track or {}), "__type__": "cc.animation.ObjectTrack", "_binding": {"path": path},
         "_channel": {"_curve": {"__id__": 2}}},
        {"_times": [0], "_values": [{"__uuid__": uuid}]},
    ]

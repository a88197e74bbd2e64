"""The formats of sheets that `pack` and `convert` write, with their suffixes."""

SHEETS = {
    "cocos2d-sheet-3": ".plist",
    "cocos2d-sheet-2": ".plist",
    "texturepacker-hash": ".json",
    "texturepacker-array": ".json",
    "phaser-atlas": ".json",
    "aseprite": ".json",
    "sparrow": ".xml",
    "libgdx": ".atlas",
    "godot-spriteframes": ".tres",
    "godot3-spriteframes": ".tres",
}

#!/usr/bin/env python3
"""Write files as C strings, so that the program needs none of them at run time.

usage: embed.py OUT.c FILE...

`gallery.js` becomes `kn_gallery_js`.
"""

import sys
from pathlib import Path


def definition(path: Path) -> str:
    name = "kn_" + path.name.replace(".", "_")
    lines = path.read_text(encoding="ascii").splitlines(keepends=True)
    rows = "".join(",".join(str(ord(letter)) for letter in line) + ",\n" for line in lines)
    return f"const char {name}[] = {{\n{rows}0}};\n"


if __name__ == "__main__":
    definitions = [definition(Path(name)) for name in sys.argv[2:]]
    Path(sys.argv[1]).write_text("".join(definitions), encoding="ascii")

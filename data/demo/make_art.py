"""Draws the demo's sprite sheets and animations. Needs Pillow 9.1 or later."""

import argparse
import sys
from pathlib import Path


def make_art(folder: Path) -> None:
    # Imported late, so that they leave no __pycache__ among the data files.
    sys.dont_write_bytecode = True
    from cocos_files import write_animations, write_sheet
    from fox import draw_fox
    from labels import draw_labels
    from packer import pack
    from poses import all_animations
    from props import draw_props
    from quantise import quantise

    folder.mkdir(parents=True, exist_ok=True)
    animations = all_animations()
    hero = {name: draw_fox(step.pose)
            for animation in animations for name, step in animation.named_steps().items()}
    write_sheet(folder / "hero.plist", pack(quantise(hero, colours=256), width=768))
    write_animations(folder / "hero-animations.plist", animations, "hero.plist")
    props = draw_props() | draw_labels()
    write_sheet(folder / "props.plist", pack(props, width=320, extruded={"bar.png"}))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out_dir", nargs="?", type=Path, default=Path(__file__).parent,
                        help="where to write them (default: beside this program)")
    make_art(parser.parse_args().out_dir)


if __name__ == "__main__":
    main()

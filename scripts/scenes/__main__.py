"""Renders the room pictures: python -m scripts.scenes [PATTERN ...] [--out FOLDER] [--sheet FILE]."""

import argparse
from fnmatch import fnmatch
from pathlib import Path

from PIL import Image

from .paint import paint
from .rooms import EXITS, KINDS, SCENES
from .stage import HEIGHT, WIDTH

ROOMS = Path(__file__).resolve().parents[2] / "web/public/assets/images/rooms"


def contact_sheet(folder: Path) -> Image.Image:
    sheet = Image.new("RGB", (WIDTH * len(KINDS), HEIGHT * len(EXITS)))
    for index, name in enumerate(SCENES):
        kind, variant = divmod(index, len(EXITS))
        if (file := folder / f"{name}.png").exists():
            with Image.open(file) as picture:
                sheet.paste(picture, (kind * WIDTH, variant * HEIGHT))
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m scripts.scenes", description="Renders the room pictures."
    )
    parser.add_argument("patterns", nargs="*", default=["*"], help="which to render, such as '*_boss_*'")
    parser.add_argument("--out", type=Path, default=ROOMS, help="the folder to write to")
    parser.add_argument("--sheet", type=Path, help="also write a contact sheet to this file")
    options = parser.parse_args()
    names = [name for name in SCENES if any(fnmatch(name, pattern) for pattern in options.patterns)]
    if not names:
        parser.error(f"no scene matches; they have names such as {list(SCENES)[-1]}")
    options.out.mkdir(parents=True, exist_ok=True)
    for name in names:
        furnish, plan = SCENES[name]
        paint(furnish(plan)).save(options.out / f"{name}.png", optimize=True)
        print(name)
    if options.sheet:
        contact_sheet(options.out).save(options.sheet)


if __name__ == "__main__":
    main()

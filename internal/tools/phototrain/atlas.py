"""Draw every glyph in every usable font under a folder: atlas.py FONTS ATLAS.npz

A glyph is stored as a signed distance field (each pixel's distance to the outline), so that training can make it
bolder or lighter.
"""

import re
import sys
from collections import defaultdict
from pathlib import Path

import numpy as np
from fontTools.ttLib import TTFont
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont
from scipy.ndimage import distance_transform_edt

from faces import BLOCK, GLYPHS, NOTHING

# Each glyph is stored in a square of CELL pixels, which is two capitals high. It is first drawn at OVERSAMPLING times
# that size. Distances are clipped to MAX_DISTANCE pixels of the stored square.
CELL, OVERSAMPLING, MAX_DISTANCE = 64, 3, 4
STYLES_PER_FAMILY = 4
UNUSABLE = re.compile(
    r"ital|obli|thin|hair|extra ?light|ultra ?light|symbol|D050|Z003|chorus|math|initial|keyboard|outline|cursor", re.I
)


def draw(font: ImageFont.FreeTypeFont, glyph: str) -> NDArray[np.bool_]:
    """Return the pixels that a glyph covers, centred on the middle of a capital."""
    side = CELL * OVERSAMPLING
    picture = Image.new("L", (2 * side, side))
    pen = ImageDraw.Draw(picture)
    if glyph == BLOCK:
        pen.rectangle((0.72 * side, 0.22 * side, 1.28 * side, 0.78 * side), fill=255)
    elif glyph != NOTHING:
        left, _, right, _ = font.getbbox(glyph, anchor="ls")
        pen.text((side - (left + right) / 2, 0.75 * side), glyph, fill=255, font=font, anchor="ls")
    left, _, right, _ = picture.getbbox() or (0, 0, 0, 0)
    # A wide glyph is narrowed, and a two-letter glyph is also made smaller.
    across = side * max(1, (right - left) / (0.7 * side))
    down = side * (min(across / side, 1.2) if len(glyph) > 1 else 1)
    wide = Image.new("L", (4 * side, 2 * side))
    wide.paste(picture, (side, side // 2))
    box = (2 * side - across / 2, side - down / 2, 2 * side + across / 2, side + down / 2)
    return np.asarray(wide.resize((side, side), Image.Resampling.BILINEAR, box)) > 127


def distances(ink: NDArray[np.bool_]) -> NDArray[np.uint8]:
    """Return the signed distance field, which is 128 on the outline and rises towards 255 inside it."""
    if not ink.any():
        return np.zeros((CELL, CELL), np.uint8)
    signed = (distance_transform_edt(ink) - distance_transform_edt(~ink)).reshape(
        CELL, OVERSAMPLING, CELL, OVERSAMPLING
    ).mean((1, 3)) / OVERSAMPLING
    levels: NDArray[np.uint8] = (np.round(np.clip(signed / MAX_DISTANCE, -1, 1) * 31) * 4 + 128).astype(np.uint8)
    return levels


def open_font(path: Path) -> ImageFont.FreeTypeFont | None:
    """Return a font at the atlas's size, unless it lacks a letter or has only capitals."""
    characters = TTFont(path, lazy=True).getBestCmap() or {}
    if UNUSABLE.search(path.name) or not all(ord(char) in characters for char in "".join(GLYPHS)):
        return None
    probe = ImageFont.truetype(path, 200)
    capital, small, tall = (-probe.getbbox(letter, anchor="ls")[1] for letter in "Hxh")
    if UNUSABLE.search(" ".join(map(str, probe.getname()))) or small > 0.9 * capital or tall < 1.1 * small:
        return None
    return ImageFont.truetype(path, 200 * CELL * OVERSAMPLING / 2 / capital)


def main(folder: Path, out: Path) -> None:
    families: dict[str, list[ImageFont.FreeTypeFont]] = defaultdict(list)
    for path in sorted(folder.rglob("*.[ot]tf")):
        if not path.is_symlink() and (font := open_font(path)):
            families[" ".join(str(font.getname()[0]).split()[:2])].append(font)
    rng = np.random.default_rng(1)
    # Every family gets the same number of rows, however many styles it has.
    fonts = [
        styles[i % len(styles)]
        for styles in families.values()
        for i in rng.permutation(max(len(styles), STYLES_PER_FAMILY))[:STYLES_PER_FAMILY]
    ]
    rows = {font: np.stack([distances(draw(font, glyph)) for glyph in GLYPHS]) for font in dict.fromkeys(fonts)}
    np.savez_compressed(out, cells=np.stack(list(rows.values())), rows=[list(rows).index(font) for font in fonts])
    print(f"{len(rows)} fonts of {len(families)} families: {', '.join(families)}")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))

"""Draw screens, and cut examples from them: screen_examples.py FONTS EXAMPLES.npz COUNT SEED SHARE_OF_PAGES"""

import math
import random
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from faces import NO_MARK, SYMBOLS
from lettering import Fonts
from screens import MARGIN, TILES, Mark, Screen

# These must match the Go program. The text network sees TEXT_PIXELS, which cover TEXT_TILES. The marks network sees a
# square of MARK_PIXELS, in a picture with MARK_PITCH pixels to a tile.
TEXT_PIXELS, TEXT_TILES = (64, 32), (1.1, 0.96)
MARK_PIXELS, MARK_PITCH = 36, 80
# Examples are stored with these margins in pixels, so that training can shift them.
TEXT_MARGIN, MARK_MARGIN = 2, 4
MAX_SYMBOLS = 5
# The marks network's input is stored in signed bytes, with this many steps to a standard deviation.
STEPS_PER_DEVIATION = 32

Example = tuple[NDArray[np.uint8] | NDArray[np.int8], list[float]]


def text_examples(screen: Screen, picture: Image.Image) -> Iterator[Example]:
    """Yield each tile's crop, and the indexes of its symbols followed by zeros."""
    pitch = picture.width / (TILES + 2 * MARGIN)
    size = TEXT_PIXELS[0] + 2 * TEXT_MARGIN, TEXT_PIXELS[1] + 2 * TEXT_MARGIN
    for cell, text in enumerate(screen.texts):
        x, y = ((place + 0.5 + MARGIN + random.uniform(-0.02, 0.02)) * pitch for place in (cell % TILES, cell // TILES))
        dx, dy = (TEXT_TILES[i] * size[i] / TEXT_PIXELS[i] * pitch / 2 * random.uniform(0.94, 1.06) for i in (0, 1))
        crop = picture.resize(size, Image.Resampling.BILINEAR, (x - dx, y - dy, x + dx, y + dy))
        yield np.asarray(crop), [SYMBOLS.index(symbol) for symbol in text.ljust(MAX_SYMBOLS, SYMBOLS[0])]


def mark_examples(screen: Screen, picture: Image.Image) -> Iterator[Example]:
    """Yield crops around the marks and away from them, with the kind, the number and the offset in pixels."""
    pitch, half = MARK_PITCH * random.uniform(0.92, 1.1), MARK_PIXELS // 2 + MARK_MARGIN
    side = round(pitch * (TILES + 2 * MARGIN))
    board = np.asarray(picture.resize((side, side), Image.Resampling.BILINEAR))
    some = board[::5, ::5]
    levels = (np.arange(256) - some.mean()) / (some.std() + 5) * STEPS_PER_DEVIATION
    levels = levels.round().clip(-127, 127).astype(np.int8)
    empty = [Mark(random.uniform(-0.6, TILES - 0.4), random.uniform(-0.6, TILES - 0.4), NO_MARK, 0) for _ in range(8)]
    clearance = (2 * MARK_MARGIN + 4) / pitch
    empty = [e for e in empty if all(math.dist((e.x, e.y), (m.x, m.y)) > 1.2 * clearance for m in screen.marks)]
    for mark in screen.marks + empty:
        x, y = ((place + 0.5 + MARGIN) * pitch for place in (mark.x, mark.y))
        left, top = (round(place + random.uniform(-1, 1)) - half for place in (x, y))
        crop = board[max(top, 0) : top + 2 * half, max(left, 0) : left + 2 * half]
        if crop.shape == (2 * half, 2 * half, 3):
            yield levels.take(crop), [mark.kind, mark.number, x - left - half, y - top - half]


def main(folder: Path, out: Path, count: int, seed: int, page_share: float) -> None:
    random.seed(seed)
    fonts = Fonts(folder)
    texts: list[Example] = []
    marks: list[Example] = []
    for _ in range(count):
        screen = Screen(fonts, is_page=random.random() < page_share)
        picture = screen.degraded()
        texts += text_examples(screen, picture)
        marks += mark_examples(screen, picture)
    np.savez(out, *(np.array(column) for examples in (texts, marks) for column in zip(*examples, strict=True)))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), int(sys.argv[3]), int(sys.argv[4]), float(sys.argv[5]))

"""Draws a part of a random word game on a screen or a page: flat tiles with values, badges and a traced path.

Lengths are in tiles, unless a name or a comment says pixels.
"""

import colorsys
import io
import math
import random
from dataclasses import dataclass
from random import choice, uniform

from PIL import Image, ImageDraw, ImageFilter

from faces import BLOCK, LETTER_BADGE, NO_LETTER, OTHER_BADGE, UNKNOWN_LETTER, VALUE, WORD_BADGE
from lettering import ICONS, Fonts, badge_form, badge_text, letters, tile_text

PITCH, TILES, MARGIN = 104, 3, 0.4  # PITCH is the distance between tiles in pixels
SIDE = round(PITCH * (TILES + 2 * MARGIN))
# The hues of the badges for double letter, triple letter, double word and triple word, by the games' conventions.
HUES = {"{word}": [0.33, 0.58, 0.12, 0.99], "{digit": [0.52, 0.76, 0.94, 0.11]}

Colour = tuple[int, ...]
Cell = tuple[int, int]
Badge = tuple[int, int, Colour]  # the kind, the factor and the colour


@dataclass
class Mark:
    x: float
    y: float
    kind: int
    number: int


def chance(share: float) -> bool:
    return random.random() < share


def colour(hue: float, saturation: float, brightness: float) -> Colour:
    return tuple(round(255 * part) for part in colorsys.hsv_to_rgb(hue % 1, saturation, brightness))


def any_colour() -> Colour:
    return colour(uniform(0, 1), uniform(0, 1), uniform(0.05, 1))


def lightness(c: Colour) -> float:
    return (0.3 * c[0] + 0.59 * c[1] + 0.11 * c[2]) / 255


def blend(a: Colour, b: Colour, share: float) -> Colour:
    return tuple(round(x + (y - x) * share) for x, y in zip(a, b, strict=True))


def contrasting(ground: Colour, least: float = 0.25) -> Colour:
    while True:
        ink = choice([(255, 255, 255), colour(uniform(0, 1), uniform(0, 0.5), uniform(0, 0.35)), any_colour()])
        if abs(lightness(ink) - lightness(ground)) > least:
            return ink


def box(width: float, height: float, roundness: float) -> Image.Image:
    """Return the mask of a rectangle. A roundness of 1 makes a square into a circle."""
    size = 2 * max(2, round(width * PITCH)), 2 * max(2, round(height * PITCH))
    mask = Image.new("L", size)
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, size[0] - 1, size[1] - 1), int(min(size) * roundness * 0.49), 255)
    return mask.reduce(2)


def pixels(x: float, y: float) -> tuple[float, float]:
    return (x + 0.5 + MARGIN) * PITCH, (y + 0.5 + MARGIN) * PITCH


class Screen:
    """A picture, with the symbols of each tile in reading order and the marks on the tiles."""

    def __init__(self, fonts: Fonts, is_page: bool) -> None:
        self.fonts, self.font, self.bolder = fonts, fonts.pick(), choice([0, 0, 0, 0, 1, 2])
        self.small_font = self.font if chance(0.6) else fonts.pick()
        self.texts: list[str] = []
        self.marks: list[Mark] = []
        # A usual screen has pale tiles and small round badges, whose colours follow a convention.
        self.is_usual = not is_page and chance(0.35)
        pale = colour(uniform(0, 1), uniform(0, 0.5) ** 2, uniform(0.85, 1))
        self.face = pale if self.is_usual or chance(0.4) else any_colour()
        self.ink = contrasting(self.face, choice([0.22, 0.4]))
        self.ground = blend(self.face, any_colour(), choice([0, uniform(0, 0.3), 1, 1, 1]))
        # A page is black and white, and often has small or underlined letters.
        self.is_page, self.is_small = is_page, chance(0.55 if is_page else 0.15)
        if self.is_page:
            self.face, self.ink, self.ground = (255, 255, 255), (0, 0, 0), colour(0, 0, uniform(0.75, 1))
            self.font, self.small_font = fonts.pick_for_page(self.is_small), fonts.pick_for_page(False)
        self.size = min(uniform(0.78, 1.02), 1)
        roundness = 1 if chance(0.08) else uniform(0, 0.45)
        self.outer, self.inner = (box(side, side, roundness) for side in (self.size, self.size - uniform(0.02, 0.1)))
        self.draw_background()
        self.draw_board()

    def draw_background(self) -> None:
        self.picture = Image.new("RGB", (SIDE, SIDE), self.ground)
        if chance(0.5) and not self.is_page:
            bumps = choice([2, 5, 20, 90]), choice([2, 5, 20, 90])
            noise = Image.frombytes("L", bumps, random.randbytes(bumps[0] * bumps[1]))
            shade = blend(self.ground, any_colour(), uniform(0, 0.5))
            self.picture.paste(shade, mask=noise.resize((SIDE, SIDE), Image.Resampling.BILINEAR))

        if chance(0.2):
            self.draw_pattern()

    def draw_board(self) -> None:
        cells = [(x, y) for y in range(TILES) for x in range(TILES)]
        gaps = {cell for cell in cells if chance(0.03)}
        if chance(0.07):
            edge = choice([(0, 0), (0, TILES - 1), (1, 0), (1, TILES - 1)])
            gaps |= {cell for cell in cells if cell[edge[0]] == edge[1]}
        present = [cell for cell in cells if cell not in gaps]
        path = self.random_path(present) if chance(0.15 if self.is_page else 0.35) else []
        self.lit = colour(uniform(0.07, 0.13), uniform(0.8, 1), 1) if chance(0.4) else any_colour()
        badges = self.choose_badges([cell for cell in present if chance(0.55)] if self.is_usual or chance(0.5) else [])
        path_layer = choice(["under tiles", "under letters", "on top", "on top"])
        if path_layer == "under tiles":
            self.draw_path(path, self.lit, 1)
        inks = self.draw_faces(present, path, {cell: badge[2] for cell, badge in badges.items()})
        if path_layer == "under letters":
            self.draw_path(path, any_colour(), uniform(0.2, 0.6))
        self.draw_texts(cells, inks)
        corners = random.sample([(-1, -1), (1, -1), (1, 1), (-1, 1)] + [(0, choice([-1, 1]))] * chance(0.2), 2)
        if chance(0.7 if self.is_usual else 0.1):
            corners = [(1, -1), (-1, -1)]
        if chance(0.85):
            self.draw_values(inks, corners[0])
        self.draw_badges(badges, inks, path, corners[1])
        if path_layer == "on top":
            self.draw_path(path, choice([(255, 255, 255), (255, 40, 40), any_colour()]), uniform(0.4, 0.9))
        if chance(0.2):
            self.draw_points()

    def stamp(self, mask: Image.Image, x: float, y: float, ink: Colour) -> None:
        left, top = pixels(x, y)
        self.picture.paste(ink, (round(left - mask.width / 2), round(top - mask.height / 2)), mask)

    def draw_pattern(self) -> None:
        """Cover the background with a repeating pattern of lines."""
        step, ink = random.randint(12, 110), blend(self.ground, any_colour(), uniform(0.1, 0.5))
        motif = Image.new("L", (step, step))
        corners = [(uniform(0, step), uniform(0, step)) for _ in range(random.randint(2, 7))]
        ImageDraw.Draw(motif).line(corners, 255, 1 + step // random.randint(6, 20))
        for left in range(0, SIDE, step):
            for top in range(0, SIDE, step):
                self.picture.paste(ink, (left, top), motif)

    def random_path(self, cells: list[Cell]) -> list[Cell]:
        path = [choice(cells)]
        for cell in random.sample(cells, len(cells)):
            if cell not in path and math.dist(cell, path[-1]) < 1.5:
                path.append(cell)
        return path

    def draw_path(self, path: list[Cell], ink: Colour, opacity: float) -> None:
        if len(path) > 1:
            mask, width = Image.new("L", (SIDE, SIDE)), round(uniform(0.04, 0.17) * PITCH)
            ImageDraw.Draw(mask).line([pixels(*cell) for cell in path], round(255 * opacity), width, "curve")
            self.picture.paste(ink, mask=mask)

    def choose_badges(self, cells: list[Cell]) -> dict[Cell, Badge]:
        self.form, badges = badge_form(), {}
        hues, grey = HUES.get(self.form[:6]) if chance(0.85 if self.is_usual else 0.2) else None, chance(0.2)
        vivid = uniform(0.7, 1) if "word" in self.form else uniform(0.35, 1)
        for cell in cells:
            kind = OTHER_BADGE if chance(0.04) else choice([LETTER_BADGE, WORD_BADGE])
            factor = random.randint(4, 9) if chance(0.12) and "digit" in self.form and not hues else choice([2, 3])
            fill = colour(0, 0, choice([0, 1, uniform(0, 1)])) if grey else any_colour()
            if self.is_page:
                fill = choice([self.ink, self.ground])
            elif hues:
                hue = hues[2 * (kind == WORD_BADGE) + factor - 2] + uniform(-0.025, 0.025)
                fill = colour(hue, vivid, uniform(0.9, 1) if 0.05 < hue < 0.2 else uniform(1.2 - vivid * 0.7, 1))
            badges[cell] = kind, factor, fill
        return badges

    def draw_faces(self, cells: list[Cell], path: list[Cell], tints: dict[Cell, Colour]) -> dict[Cell, Colour]:
        """Draw the empty tiles, and return the colour of the ink for each."""
        rim = blend(self.face, choice([self.ink, (0, 0, 0), any_colour()]), choice([0, uniform(0, 0.4), uniform(0, 1)]))
        rim = self.ink if self.is_page else rim
        shadow, lift, tinted = uniform(0, 0.06) * chance(0.5), uniform(0, 0.025) * chance(0.4), chance(0.25)
        gloss = Image.linear_gradient("L") if chance(0.6) else Image.radial_gradient("L")
        gloss = Image.composite(gloss.resize(self.inner.size), Image.new("L", self.inner.size), self.inner)
        shade, depth, lights_up, inks = choice([(0, 0, 0), any_colour()]), uniform(0, 0.3), chance(0.8), {}
        for x, y in cells:
            face = self.lit if (x, y) in path and lights_up else self.face
            face = blend(face, tints[x, y], uniform(0.2, 1)) if tinted and (x, y) in tints else face
            self.stamp(self.outer, x + shadow / 3, y + shadow, blend(self.ground, (0, 0, 0), 0.4))
            self.stamp(self.outer, x, y, tints.get((x, y), rim) if self.size < 0.93 else rim)
            self.stamp(self.inner, x, y - lift, face)
            if depth > 0.15:
                self.stamp(gloss, x, y - lift, blend(face, shade, 2 * depth - 0.3))
            ink = self.ink if abs(lightness(self.ink) - lightness(face)) > 0.22 else contrasting(face)
            inks[x, y] = blend(ink, face, 0.55) if chance(0.03) else ink
        return inks

    def draw_texts(self, cells: list[Cell], inks: dict[Cell, Colour]) -> None:
        self.height, small = uniform(0.24, 0.6) * self.size**0.5, self.is_small
        stretch, room = math.exp(random.gauss(0, 0.1)), self.size * uniform(0.72, 0.95)
        across, down = random.gauss(0, 0.015), random.gauss(-0.02 if small else 0.02, 0.04)
        is_underlined, drop = chance(0.7 if self.is_page else 0.1), uniform(0.15, 0.45) + 0.15 * small
        underline = box(self.height * uniform(0.7, 1.1), uniform(0.025, 0.05), 0)
        for x, y in cells:
            text, symbols = tile_text(small, self.is_page)
            font = self.font if self.font.characters >= set(text) else self.fonts.pick(text[0])
            if (x, y) not in inks:
                symbols = choice(["", "", NO_LETTER])
                if symbols:
                    self.draw_clutter(x, y)
            elif chance(0.04 if self.is_page else 0.02):
                symbols, side = BLOCK, self.size * choice([1, uniform(0.4, 1)])
                self.stamp(box(side, side, uniform(0, 0.3)), x, y, blend(self.face, self.ink, uniform(0.5, 1)))
            elif chance(0.025) or not font.characters >= set(text):
                symbols = NO_LETTER
                if chance(0.8):
                    shape = (self.fonts.icons, choice(ICONS)) if chance(0.6) else (self.font, choice("2345679?*#+"))
                    self.stamp(shape[0].draw(shape[1], self.height * PITCH, 1, PITCH), x, y, inks[x, y])
            else:
                bolder = self.bolder * (symbols != UNKNOWN_LETTER or self.bolder < 2)
                mask = font.draw(text, self.height * PITCH * choice([1, 1, 0.8]) ** (len(text) > 1), stretch,
                                 room * PITCH, bolder)  # fmt: skip
                self.stamp(mask, x + across, y + down, inks[x, y])
                if is_underlined and text in set("MWNZbdpqnu"):
                    self.stamp(underline, x + across, y + down + self.height * (0.5 + drop), inks[x, y])
            self.texts.append(symbols)

    def draw_clutter(self, x: float, y: float) -> None:
        """Draw a button or a line of text, such as games have beside the board."""
        x, y, ground = x + uniform(-0.25, 0.25), y + uniform(-0.25, 0.25), self.ground
        if chance(0.5):
            ground = any_colour()
            self.stamp(box(uniform(0.5, 0.8), uniform(0.4, 0.7), uniform(0, 1)), x, y, ground)
        if chance(0.7):
            mask = self.fonts.icons.draw(choice(ICONS), uniform(0.2, 0.5) * PITCH, 1, PITCH)
        else:
            mask = self.font.draw(letters(random.randint(7, 10)).capitalize(), 0.2 * PITCH, 1, PITCH)
        self.stamp(mask, x, y, contrasting(ground))

    def draw_values(self, inks: dict[Cell, Colour], corner: Cell) -> None:
        height, stretch = uniform(0.085, 0.19), math.exp(random.gauss(0, 0.1))
        inset, own_ink = uniform(0.03, 0.09), contrasting(self.face) if chance(0.2) else None
        for cell, ink in inks.items():
            value = choice([random.randint(0, 9)] * 5 + [1, 10, random.randint(10, 30), random.randint(10, 30)])
            value = random.randint(31, 99) if chance(0.03) else value
            mask = self.small_font.draw(str(value), height * PITCH, stretch, 0.28 * PITCH, self.bolder // 2)
            x = cell[0] + corner[0] * (self.size / 2 - inset - (mask.width - mask.height / 2) / PITCH / 2)
            y = cell[1] + corner[1] * (self.size / 2 - inset - height / 2)
            self.stamp(mask, x, y, own_ink or ink)
            self.marks.append(Mark(x, y, VALUE, value))

    def draw_badges(self, badges: dict[Cell, Badge], inks: dict[Cell, Colour], path: list[Cell], corner: Cell) -> None:
        stretch = math.exp(random.gauss(0, 0.1))
        tall, is_round = uniform(0.24, 0.38), self.is_usual or (chance(0.4) and not self.is_page)
        wide, tall = (tall, tall) if is_round else (uniform(0.27, 0.44), uniform(0.16, 0.28))
        roundness, ring = 1 if is_round else uniform(0, 1), uniform(0.02, 0.05) * chance(0.5)
        outer, inner = box(wide, tall, roundness), box(wide - ring, tall - ring, roundness)
        reach, bare = min(self.size / 2 - uniform(0, 0.08 if self.is_usual else 0.22), 0.45), chance(0.15)
        font = self.small_font if self.is_page else self.fonts.pick()
        bolder, room = choice([0, 1, 2, 3]), wide * uniform(0.55, 0.85)
        height = tall * (uniform(0.26, 0.45) if is_round else uniform(0.45, 0.7))
        white = self.is_usual or (chance(0.6) and not self.is_page)
        rim = (255, 255, 255) if chance(0.7) and not self.is_page else self.ink
        for cell, (kind, factor, fill) in badges.items():
            x, y = cell[0] + corner[0] * reach, cell[1] + corner[1] * reach
            fill = self.lit if cell in path else fill
            ink = (255, 255, 255) if white and lightness(fill) < 0.86 else contrasting(fill)
            if bare and reach < self.size / 2 - 0.1:
                ink = inks[cell]
            else:
                self.stamp(outer, x, y, rim if ring else fill)
                self.stamp(inner, x, y, fill)
            mask = font.draw(badge_text(kind, factor, self.form), height * PITCH, stretch, room * PITCH, bolder)
            self.stamp(mask.rotate(uniform(-15, 15), Image.Resampling.BILINEAR) if chance(0.05) else mask, x, y, ink)
            self.marks.append(Mark(x, y, kind, factor))

    def draw_points(self) -> None:
        """Draw the points for a word, which float over a tile's edge."""
        x, y = uniform(0, TILES - 1), random.randrange(TILES) + choice([-1, 1]) * uniform(0.18, 0.4)
        text, height = f"+{random.randint(1, 200)}", uniform(0.22, 0.32) * PITCH
        for bolder, ink in (7, any_colour()), (2, (255, 255, 255)):
            self.stamp(self.font.draw(text, height, 1 - bolder / 50, 2 * PITCH, bolder), x, y, ink)
        self.marks = [mark for mark in self.marks if abs(mark.x - x) > 0.45 or abs(mark.y - y) > 0.15]

    def degraded(self) -> Image.Image:
        """Return the picture after it has been scaled down, perhaps photographed or dimmed, and saved."""
        side = round(SIDE * min(1, uniform(0.42, 1.25)))
        picture = self.picture.resize((side, side), choice([Image.Resampling.BILINEAR, Image.Resampling.BICUBIC]))
        if chance(0.15):
            picture = picture.filter(ImageFilter.GaussianBlur(uniform(0.3, 1.1) * side / SIDE))
        if chance(0.25):
            gain, gamma = choice([uniform(0.35, 1), uniform(1, 1.5)]), math.exp(uniform(-0.4, 0.4))
            veil = uniform(0, 1) * max(0, 1 - gain)
            gains = [gain * uniform(0.92, 1.08) for _ in range(3)]
            picture = picture.point(
                [min(255, 255 * (veil + g * (i / 255) ** gamma)) for g in gains for i in range(256)]
            )
        if chance(0.75):
            file = io.BytesIO()
            picture.save(file, "JPEG", quality=random.randint(45, 95))
            return Image.open(file)
        return picture

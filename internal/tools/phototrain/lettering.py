"""Draws short texts in many fonts, and chooses what the tiles of a screen say."""

import random
import re
from collections import defaultdict
from functools import cache
from pathlib import Path

from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont

from faces import CAPITALS, LETTER_BADGE, OTHER_BADGE, UNKNOWN_LETTER, WORD_BADGE

CAPITAL_HEIGHT = 44  # in pixels, before a text is scaled
UNUSABLE = re.compile(r"ital|obli|slant|hair|symbol|D050|Z003|chorus|math|initial|keyboard|outline|cursor|script", re.I)
# Most games use a font like one of these, so they are chosen more often.
USUAL = re.compile(r"Noto Sans|Open Sans|Roboto$|Nimbus Sans|Lato|Inter$|Heros|Go$|Clear Sans|Manrope|Sora|Adventor")
# Letters that look the same as a Latin letter are left out, as nobody could tell them apart.
ACCENTED = "ÁÀÂÃĄĂÆÇĆČĎÐÉÈÊËĘĚĞÍÎÏİŁŃŇÓÒÔÕŐØŒŘŚŠŞŤÞÚÙÛŮŰÝŹŻŽ"
OTHER_SCRIPTS = "БГДЖЗИЙЛПФЦЧШЩЪЫЬЭЮЯЄ" * 3 + "ΔΘΛΞΣΦΨΩ" * 2
OTHER_SCRIPTS += "אבגהחטלמעפצקשתبجسصعكقهあかさたなまアカサネホกขคงდლმ가나한"
UNKNOWN_SMALL = "áàâãąæçćčðéèêëęěğíîłńóòôõőøřśšşßþúůýźżžбвгджзилмфцчшыэюяαβδζθλξπσφψω"
ICONS = [chr(code) for code in range(0xF000, 0xF0B0) if code % 16 != 15 and not 0xF031 <= code <= 0xF035]


class Font:
    def __init__(self, path: Path, slant: float = 0) -> None:
        """The font's letters lean to the right by slant, which is taken out when they are drawn."""
        self.characters = {chr(code) for code in TTFont(path, lazy=True).getBestCmap() or {}}
        self.path, self.slant = path, slant

    @cache  # noqa: B019
    def sized(self) -> ImageFont.FreeTypeFont:
        height = -ImageFont.truetype(self.path, 100).getbbox("H", anchor="ls")[1] if "H" in self.characters else 80
        return ImageFont.truetype(self.path, 100 * CAPITAL_HEIGHT / height, layout_engine=ImageFont.Layout.BASIC)

    @cache  # noqa: B019
    def glyph(self, char: str, bolder: int) -> tuple[Image.Image, float]:
        """Return a character's mask, which has a margin of half a capital, and its advance."""
        advance, margin = self.sized().getlength(char) + bolder, CAPITAL_HEIGHT // 2
        mask = Image.new("L", (int(advance) + 2 * margin, 4 * margin))
        ImageDraw.Draw(mask).text((margin, 3 * margin), char, 255, self.sized(), "ls", stroke_width=bolder)
        upright = 1, -self.slant, 3 * margin * self.slant, 0, 1, 0
        return mask.transform(mask.size, Image.Transform.AFFINE, upright, Image.Resampling.BILINEAR), advance

    def draw(self, text: str, height: float, stretch: float, max_width: float, bolder: int = 0) -> Image.Image:
        """Return a text's mask, centred on the middle of a capital. A text that is too wide is made to fit."""
        glyphs = [self.glyph(char, bolder) for char in text]
        width = sum(advance for _, advance in glyphs) + 1
        line, x = Image.new("L", (int(width) + CAPITAL_HEIGHT, 2 * CAPITAL_HEIGHT)), 0.0
        for mask, advance in glyphs:
            line.paste(255, (round(x), 0), mask)
            x += advance
        scale = height / CAPITAL_HEIGHT
        shrink = min(1, max_width / (width * scale * stretch))
        size = line.width * scale * stretch * shrink, line.height * scale * shrink ** random.choice([1, 1, 0.6])
        return line.resize((max(1, round(size[0])), max(1, round(size[1]))), Image.Resampling.BILINEAR)


class Fonts:
    """The usable fonts under a folder."""

    def __init__(self, folder: Path) -> None:
        families: dict[str, list[Font]] = defaultdict(list)
        self.icons = Font(next(folder.rglob("fontawesome-webfont.ttf")))
        for path in sorted(folder.rglob("*.[ot]tf")):
            if path.is_symlink() or UNUSABLE.search(path.name):
                continue
            probe = ImageFont.truetype(path, 100)
            capital, small, tall = (-probe.getbbox(letter, anchor="ls")[1] for letter in "Hxh")
            if UNUSABLE.search(str(probe.getname())) or small > 0.9 * capital or tall < 1.1 * small:
                continue
            if (font := Font(path)).characters >= set("".join(CAPITALS) + "åäöüñ0123456789-/+"):
                families[" ".join(str(probe.getname()[0]).split()[:2])].append(font)
        self.families = list(families.values())
        # Gobble's own sheets use Go Bold, and for small letters its italic drawn upright, which has a round a and g.
        self.for_pages = [
            Font(next(folder.rglob("Go-Bold.ttf"))),
            Font(next(folder.rglob("Go-Bold-Italic.ttf")), 0.194),
        ]
        self.weights = [5 if USUAL.search(name) else 1 for name in families]

    def pick_for_page(self, small: bool) -> Font:
        return self.for_pages[small] if random.random() < 0.5 else self.pick()

    def pick(self, needed: str = "A") -> Font:
        """Return a random font that has the needed character, or after many tries any font."""
        for family in random.choices(self.families, self.weights, k=200 if needed > "z" else 1):
            if needed in (font := random.choice(family)).characters:
                break
        return font


def letters(count: int) -> str:
    return "".join(random.choices("ABCDEFGHIJKLMNOPQRSTUVWXYZ" + "AEIORSTNLDGU" * (count > 1), k=count))


def tile_text(small: bool, is_page: bool) -> tuple[str, str]:
    """Return what a tile shows, and the symbols that it should be read as."""
    kind = random.random()
    if kind < 0.11:
        return random.choice(UNKNOWN_SMALL if small else random.choice([ACCENTED, OTHER_SCRIPTS])), UNKNOWN_LETTER
    if kind < 0.54:
        text = random.choice(CAPITALS + list("MWNZBDPQUAAI" if is_page else "IOQSG"))
    elif kind < 0.57:
        text = random.choice(["Qu", "Qu", "Qu", "QU", "QU", "@"])
    elif kind < 0.65:
        text = letters(1) + "/" + letters(1)
    else:
        form = random.choice(["{}", "{}", "{}-", "-{}"])
        text = letters(random.choice([2, 2, 2, 2, 3, 3, 4] + [1] * (form != "{}")))
        text = form.format(text.capitalize() if random.random() < 0.2 else text)
    text = text.lower() if small else text
    return text, text


def badge_text(kind: int, factor: int, form: str) -> str:
    """Return a badge's text. The form is a pattern, then the initials of "letter" and "word" in some language."""
    if kind == OTHER_BADGE:
        odd = [f"x{factor}", f"{factor}x", f"+{factor}", "!", "?", f"{factor}L{random.randint(2, 3)}W"]
        return random.choice([*odd, random.choice("AEGHNRUY") * 2, str(random.randint(100, 999))])
    pattern, initials = form.split()
    word = "DT"[factor - 2] if factor < 4 else factor
    return pattern.format(digit=factor, word=word, kind=initials[{LETTER_BADGE: 0, WORD_BADGE: 1}[kind]])


def badge_form() -> str:
    pattern = random.choices(["{word}{kind}", "{digit}{kind}", "{kind}{word}"], [10, 10, 1])[0]
    return pattern + " " + random.choices(["LW", "LM", "LP", "BW", "BO", "LS", "KS"], [20, 2, 2, 2, 1, 2, 1])[0]

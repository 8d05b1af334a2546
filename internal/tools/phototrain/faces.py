"""What a tile can show. LABELS is written into the model file, and the Go program reads it from there."""

CAPITALS = list("ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖÜÑ")
SMALL = [letter.lower() for letter in CAPITALS] + ["qu"]
PAIRS = ["Qu", "An", "Er", "He", "In", "Th"]
BLOCK, NOTHING = ".", "?"
LABELS = CAPITALS + PAIRS + [BLOCK] + SMALL + [NOTHING]

# The columns of the atlas: the labels, then their other spellings, then the digits, which are only used as clutter.
DIGITS = list("0123456789")
GLYPHS = LABELS + [pair.upper() for pair in PAIRS] + DIGITS


def label_of(glyph: str) -> int:
    """Return the index of a glyph's label."""
    known = glyph if glyph in LABELS else glyph.capitalize()
    return LABELS.index(known if known in LABELS else NOTHING)


# The text network reads a flat tile as a string of these symbols. The first one separates letters and is not printed.
# The last one is never used, and only makes the network's outputs a multiple of four.
UNKNOWN_LETTER, NO_LETTER = "?", "*"
SYMBOLS = ["_", *CAPITALS, *SMALL[:-1], "-", "/", BLOCK, UNKNOWN_LETTER, NO_LETTER, "@", "="]

# The kinds of small print that the marks network tells apart.
NO_MARK, VALUE, LETTER_BADGE, WORD_BADGE, OTHER_BADGE = range(5)

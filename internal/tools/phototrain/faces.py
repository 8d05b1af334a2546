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

"""What a tile can show. The model's file carries LABELS, so the program learns them from there."""

CAPITALS = list("ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖÜÑ")
SMALL = [letter.lower() for letter in CAPITALS] + ["qu"]
PAIRS = ["Qu", "An", "Er", "He", "In", "Th"]
BLOCK, NOTHING = ".", "?"
LABELS = CAPITALS + PAIRS + [BLOCK] + SMALL + [NOTHING]

# The columns of the atlas: the labels, then other spellings of them, then what is only clutter.
DIGITS = list("0123456789")
GLYPHS = LABELS + [pair.upper() for pair in PAIRS] + DIGITS


def label_of(glyph: str) -> int:
    """Return the index of the label that a glyph stands for."""
    known = glyph if glyph in LABELS else glyph.capitalize()
    return LABELS.index(known if known in LABELS else NOTHING)

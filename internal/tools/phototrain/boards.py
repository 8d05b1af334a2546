"""Random boards, seen by random cameras.

A board lies in the plane z = 0, around the origin, with a unit from one tile to the next. Depth grows away from the camera.
"""

import math

import torch
from torch import Tensor

from faces import BLOCK, CAPITALS, GLYPHS, NOTHING, PAIRS, SMALL
from paint import Atlas, Chance, turn

MOST = 7  # tiles on a side


def rotation(angle: Tensor, first: int, second: int) -> Tensor:
    matrix = torch.eye(3).repeat(len(angle), 1, 1)
    cos, sin = angle.flatten().cos(), angle.flatten().sin()
    matrix[:, first, first], matrix[:, first, second], matrix[:, second, first], matrix[:, second, second] = cos, -sin, sin, cos
    return matrix


def project(matrix: Tensor, x: Tensor, y: Tensor) -> tuple[Tensor, Tensor]:
    """Apply each scene's homography."""
    across, down, depth = (
        matrix[:, row, 0, None, None] * x + matrix[:, row, 1, None, None] * y + matrix[:, row, 2, None, None] for row in range(3)
    )
    return across / depth.clamp(min=1e-3), down / depth.clamp(min=1e-3)


class Camera:
    """to_picture takes the board's plane to pixels, and eye is where the camera is."""

    def __init__(self, chance: Chance, side: int, square_share: float) -> None:
        self.pitch = chance.ratio(12, 60)
        distance, tilt = chance.ratio(5, 20), chance.between(0, math.radians(52))
        pose = rotation(tilt, 1, 2) @ rotation(chance.between(0, 2 * math.pi), 0, 1)
        self.eye = [(-pose[:, 2, axis])[:, None, None] * distance for axis in range(3)]
        pose[:, :, 2] = torch.tensor([0, 0, 1.0]) * distance[:, 0]
        pose[:, 2] /= distance[:, 0]
        # A screenshot is square on, and so is a board that has been found and straightened.
        square = chance.odds(square_share)
        pose = torch.where(square, rotation(chance.between(-0.03, 0.03), 0, 1), rotation(chance.between(0, 2 * math.pi), 0, 1) @ pose)
        stretch = torch.where(chance.odds(0.25), chance.ratio(0.8, 1.25), 1)
        lens = torch.eye(3).repeat(chance.scenes, 1, 1)
        lens[:, 0, 0], lens[:, 1, 1] = (self.pitch * stretch).flatten(), (self.pitch / stretch).flatten()
        lens[:, :2, 2] = chance.between(0.3, 0.7, 2)[:, 0, 0] * side
        self.to_picture = lens @ pose


def weights(glyphs: list[str], more: dict[str, float]) -> Tensor:
    return torch.tensor([more.get(glyph, 1.0) * (glyph in glyphs) for glyph in GLYPHS])


class Boards:
    """The tiles of each scene, in arrays of (scenes, MOST * MOST)."""

    def __init__(self, chance: Chance, atlas: Atlas, small_share: float, turned: bool) -> None:
        self.atlas, self.font, self.scenes = atlas, atlas.pick(chance), chance.scenes
        self.rows = torch.tensor([3, 4, 4, 4, 4, 4, 5, 5, 6, 6, MOST])[(chance.between(0, 11)).long()]
        self.cols = torch.where(chance.odds(0.1), chance.between(3, MOST + 1).long(), self.rows)
        # The letters that are most alike come up more often.
        often = dict.fromkeys("NZMWODCU", 2.0) | {BLOCK: 1.5} | dict.fromkeys("ÅÜÑ", 0.5) | {pair.upper(): 0.3 for pair in PAIRS}
        capitals = weights(CAPITALS + PAIRS + [pair.upper() for pair in PAIRS] + [BLOCK], often)
        odds = torch.where(chance.odds(small_share)[:, 0], weights([*SMALL, BLOCK], {}), capitals)
        self.glyph = torch.multinomial(odds, MOST * MOST, replacement=True)
        self.blank = chance.odds(0.04)
        self.glyph = torch.where(self.blank[:, 0], GLYPHS.index(NOTHING), self.glyph)
        self.turns = (self.each(0, 4) * turned).long()
        self.shift_x, self.shift_y = torch.zeros(2, *self.glyph.shape)
        self.bolder, self.width = chance.between(-0.1, 0.3) * chance.odds(0.7), chance.ratio(0.82, 1.22)
        rounds = torch.tensor([glyph in "CGOQSÖ" for glyph in GLYPHS])
        self.squared = rounds[self.glyph] * (chance.between(0.3, 1) * chance.odds(0.3))[:, 0]
        marks = torch.tensor([{"M": 0.7, "W": 0.75, "Z": 0.7, "N": 0.25}.get(glyph, 0.005) for glyph in GLYPHS])
        self.marked = self.each(0, 1) < marks[self.glyph] * turned
        self.mark_y, self.mark_height = chance.between(0.62, 0.76), chance.between(0.025, 0.07)
        self.mark_width = torch.where(chance.odds(0.1), self.mark_height * 1.5, chance.between(0.25, 0.55))

    def each(self, low: float, high: float) -> Tensor:
        """Draw a value for each tile."""
        return low + (high - low) * torch.rand(self.scenes, MOST * MOST)

    def cell_at(self, x: Tensor, y: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Return the nearest cell, and the place of its middle."""
        col = torch.minimum((x + self.cols / 2).floor().clamp(min=0), self.cols - 1)
        row = torch.minimum((y + self.rows / 2).floor().clamp(min=0), self.rows - 1)
        return (row * MOST + col).long(), col + 0.5 - self.cols / 2, row + 0.5 - self.rows / 2

    def middles(self) -> tuple[Tensor, Tensor, Tensor]:
        """Return where each tile is, and whether there is one, as (scenes, 1, tiles)."""
        row, col = torch.arange(MOST * MOST) // MOST, torch.arange(MOST * MOST) % MOST
        there = (row < self.rows) & (col < self.cols) & ~self.blank
        return col + 0.5 - self.cols / 2 + self.shift_x[:, None], row + 0.5 - self.rows / 2 + self.shift_y[:, None], there

    def ink(self, cell: Tensor, x: Tensor, y: Tensor) -> Tensor:
        """Return the cover of a tile's letter and of any line under it, at points in heights of a capital."""
        x, y = turn(x, y, at(self.turns, cell) * (math.pi / 2))
        marked = at(self.marked, cell)
        y = y + 0.06 * marked
        line = marked & (x.abs() < self.mark_width) & ((y - self.mark_y).abs() < self.mark_height)
        # Few fonts have the squarish bowls that many dice do, so round letters are pushed out to their corners.
        x, squared = x / self.width, at(self.squared, cell) / 2
        x, y = (a * (1 - squared * (b / half).square().clamp(max=1)).sqrt() for a, b, half in ((x, y, 0.55), (y, x, 0.48)))
        return torch.maximum(self.atlas.ink(self.font, at(self.glyph, cell), x, y, self.bolder), line.float())


def at(values: Tensor, cell: Tensor) -> Tensor:
    """Return for each pixel its cell's value."""
    return values.gather(1, cell.flatten(1)).view(cell.shape)

"""Random boards, seen by random cameras.

A board lies in the plane z = 0, centred on the origin. Neighbouring tiles are one unit apart. Depth grows away from
the camera.
"""

import math

import torch
from torch import Tensor

from faces import BLOCK, CAPITALS, GLYPHS, NOTHING, PAIRS, SMALL
from paint import Atlas, Sampler, rotate

MAX_SIDE = 7  # the most tiles on one side of a board


def rotation(angle: Tensor, first: int, second: int) -> Tensor:
    matrix = torch.eye(3).repeat(len(angle), 1, 1)
    cos, sin = angle.flatten().cos(), angle.flatten().sin()
    matrix[:, first, first], matrix[:, first, second], matrix[:, second, first], matrix[:, second, second] = (
        cos,
        -sin,
        sin,
        cos,
    )
    return matrix


def project(matrix: Tensor, x: Tensor, y: Tensor) -> tuple[Tensor, Tensor]:
    """Apply each scene's homography."""
    across, down, depth = (
        matrix[:, row, 0, None, None] * x + matrix[:, row, 1, None, None] * y + matrix[:, row, 2, None, None]
        for row in range(3)
    )
    return across / depth.clamp(min=1e-3), down / depth.clamp(min=1e-3)


class Camera:
    """A camera for each scene. to_picture maps the board's plane to pixels, and eye is the camera's position."""

    def __init__(self, rng: Sampler, side: int, square_share: float) -> None:
        self.pitch = rng.log_uniform(12, 60)
        distance, tilt = rng.log_uniform(5, 20), rng.uniform(0, math.radians(52))
        pose = rotation(tilt, 1, 2) @ rotation(rng.uniform(0, 2 * math.pi), 0, 1)
        self.eye = [(-pose[:, 2, axis])[:, None, None] * distance for axis in range(3)]
        pose[:, :, 2] = torch.tensor([0, 0, 1.0]) * distance[:, 0]
        pose[:, 2] /= distance[:, 0]
        # A screenshot is seen head-on, and so is a board that has been found and straightened.
        square = rng.coin_flip(square_share)
        pose = torch.where(
            square, rotation(rng.uniform(-0.03, 0.03), 0, 1), rotation(rng.uniform(0, 2 * math.pi), 0, 1) @ pose
        )
        stretch = torch.where(rng.coin_flip(0.25), rng.log_uniform(0.8, 1.25), 1)
        lens = torch.eye(3).repeat(rng.scenes, 1, 1)
        lens[:, 0, 0], lens[:, 1, 1] = (self.pitch * stretch).flatten(), (self.pitch / stretch).flatten()
        lens[:, :2, 2] = rng.uniform(0.3, 0.7, 2)[:, 0, 0] * side
        self.to_picture = lens @ pose


def weights(glyphs: list[str], more: dict[str, float]) -> Tensor:
    return torch.tensor([more.get(glyph, 1.0) * (glyph in glyphs) for glyph in GLYPHS])


class Boards:
    """The tiles of each scene, in arrays of (scenes, MOST * MOST)."""

    def __init__(self, rng: Sampler, atlas: Atlas, small_share: float, turned: bool) -> None:
        self.atlas, self.font, self.scenes = atlas, atlas.pick(rng), rng.scenes
        self.rows = torch.tensor([3, 4, 4, 4, 4, 4, 5, 5, 6, 6, MAX_SIDE])[(rng.uniform(0, 11)).long()]
        self.cols = torch.where(rng.coin_flip(0.1), rng.uniform(3, MAX_SIDE + 1).long(), self.rows)
        # The letters that are most easily confused are chosen more often.
        often = (
            dict.fromkeys("NZMWODCU", 2.0)
            | {BLOCK: 1.5}
            | dict.fromkeys("ÅÜÑ", 0.5)
            | {pair.upper(): 0.3 for pair in PAIRS}
        )
        capitals = weights(CAPITALS + PAIRS + [pair.upper() for pair in PAIRS] + [BLOCK], often)
        odds = torch.where(rng.coin_flip(small_share)[:, 0], weights([*SMALL, BLOCK], {}), capitals)
        self.glyph = torch.multinomial(odds, MAX_SIDE * MAX_SIDE, replacement=True)
        self.blank = rng.coin_flip(0.04)
        self.glyph = torch.where(self.blank[:, 0], GLYPHS.index(NOTHING), self.glyph)
        self.turns = (self.per_tile(0, 4) * turned).long()
        self.shift_x, self.shift_y = torch.zeros(2, *self.glyph.shape)
        self.bolder, self.width = rng.uniform(-0.1, 0.3) * rng.coin_flip(0.7), rng.log_uniform(0.82, 1.22)
        rounds = torch.tensor([glyph in "CGOQSÖ" for glyph in GLYPHS])
        self.squared = rounds[self.glyph] * (rng.uniform(0.3, 1) * rng.coin_flip(0.3))[:, 0]
        marks = torch.tensor([{"M": 0.7, "W": 0.75, "Z": 0.7, "N": 0.25}.get(glyph, 0.005) for glyph in GLYPHS])
        self.marked = self.per_tile(0, 1) < marks[self.glyph] * turned
        self.mark_y, self.mark_height = rng.uniform(0.62, 0.76), rng.uniform(0.025, 0.07)
        self.mark_width = torch.where(rng.coin_flip(0.1), self.mark_height * 1.5, rng.uniform(0.25, 0.55))

    def per_tile(self, low: float, high: float) -> Tensor:
        """Return a random value for each tile."""
        return low + (high - low) * torch.rand(self.scenes, MAX_SIDE * MAX_SIDE)

    def cell_at(self, x: Tensor, y: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Return the nearest cell, and the position of its centre."""
        col = torch.minimum((x + self.cols / 2).floor().clamp(min=0), self.cols - 1)
        row = torch.minimum((y + self.rows / 2).floor().clamp(min=0), self.rows - 1)
        return (row * MAX_SIDE + col).long(), col + 0.5 - self.cols / 2, row + 0.5 - self.rows / 2

    def centres(self) -> tuple[Tensor, Tensor, Tensor]:
        """Return the centre of each tile and whether the tile exists, with the shape (scenes, 1, tiles)."""
        row, col = torch.arange(MAX_SIDE * MAX_SIDE) // MAX_SIDE, torch.arange(MAX_SIDE * MAX_SIDE) % MAX_SIDE
        present = (row < self.rows) & (col < self.cols) & ~self.blank
        return (
            col + 0.5 - self.cols / 2 + self.shift_x[:, None],
            row + 0.5 - self.rows / 2 + self.shift_y[:, None],
            present,
        )

    def ink(self, cell: Tensor, x: Tensor, y: Tensor) -> Tensor:
        """Return the opacity of a tile's letter and any underline. x and y are measured in capital heights."""
        x, y = rotate(x, y, at(self.turns, cell) * (math.pi / 2))
        marked = at(self.marked, cell)
        y = y + 0.06 * marked
        line = marked & (x.abs() < self.mark_width) & ((y - self.mark_y).abs() < self.mark_height)
        # Many dice have squarish round letters but few fonts do, so round letters are stretched towards their corners.
        x, squared = x / self.width, at(self.squared, cell) / 2
        x, y = (
            a * (1 - squared * (b / half).square().clamp(max=1)).sqrt() for a, b, half in ((x, y, 0.55), (y, x, 0.48))
        )
        return torch.maximum(self.atlas.ink(self.font, at(self.glyph, cell), x, y, self.bolder), line.float())


def at(values: Tensor, cell: Tensor) -> Tensor:
    """Return, for each pixel, the value of the cell that the pixel is in."""
    return values.gather(1, cell.flatten(1)).view(cell.shape)

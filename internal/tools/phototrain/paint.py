"""Chance, colour and lettering for a batch of scenes.

A value for each pixel has the shape (scenes, height, width), and one for each scene (scenes, 1, 1).
A colour has three more numbers at the end.
"""

import math
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from faces import GLYPHS


class Chance:
    """Draws one value for each scene."""

    def __init__(self, scenes: int) -> None:
        self.scenes = scenes

    def between(self, low: float, high: float, *more: int) -> Tensor:
        return low + (high - low) * torch.rand(self.scenes, 1, 1, *more)

    def ratio(self, low: float, high: float) -> Tensor:
        return self.between(math.log(low), math.log(high)).exp()

    def odds(self, share: float) -> Tensor:
        return self.between(0, 1) < share

    def colour(self, light: Tensor, vivid: float | Tensor) -> Tensor:
        """Return a colour of about some lightness."""
        tint = self.between(-1, 1, 3) * (self.between(0, 1) * vivid)[..., None]
        return (light[..., None] + tint - (tint * torch.tensor([0.3, 0.55, 0.15])).sum(-1, keepdim=True)).clamp(0, 1)

    def face_and_ink(self, dark_share: float) -> tuple[Tensor, Tensor]:
        """Return two colours that can be told apart."""
        light = self.between(0.6, 1)
        dark = (light - 0.25) * self.between(0, 1) ** 2.5
        pale, deep = self.colour(light, 0.1 + 0.4 * self.odds(0.2)), self.colour(dark, 0.05 + 0.7 * self.odds(0.4))
        swap = self.odds(dark_share)[..., None]
        return torch.where(swap, deep, pale), torch.where(swap, pale, deep)

    def noise(self, side: int, across: int, down: int, channels: int = 1) -> Tensor:
        """Return smooth noise from -1 to 1, with so many bumps across and down."""
        bumps = torch.rand(self.scenes, channels, down, across) * 2 - 1
        return functional.interpolate(bumps, (side, side), mode="bilinear").permute(0, 2, 3, 1)


def mix(under: Tensor, over: Tensor, cover: Tensor) -> Tensor:
    return under + (over - under) * cover[..., None].float()


def turn(x: Tensor, y: Tensor, angle: Tensor) -> tuple[Tensor, Tensor]:
    """Return where a point is on something that is turned clockwise."""
    cos, sin = angle.cos(), angle.sin()
    return x * cos + y * sin, y * cos - x * sin


def outside(x: Tensor, y: Tensor, half_width: Tensor, half_height: Tensor, radius: Tensor) -> Tensor:
    """Return the distance to a rounded rectangle, which is negative inside it."""
    x, y = x.abs() - half_width + radius, y.abs() - half_height + radius
    return torch.hypot(x.clamp(min=0), y.clamp(min=0)) + torch.maximum(x, y).clamp(max=0) - radius


class Atlas:
    """The glyphs that atlas.py has drawn."""

    def __init__(self, path: Path) -> None:
        stored = np.load(path)
        cells = torch.as_tensor(stored["cells"])
        self.rows, self.fonts = torch.as_tensor(stored["rows"]), len(cells)
        self.sheet = (cells.permute(0, 2, 1, 3).flatten(0, 1).flatten(1)[None, None].float() - 128) / 124

    def pick(self, chance: Chance) -> Tensor:
        return self.rows[(chance.between(0, 1) * len(self.rows)).long()]

    def ink(self, font: Tensor, glyph: Tensor, x: Tensor, y: Tensor, bolder: float | Tensor = 0) -> Tensor:
        """Return the cover at points that are measured from a glyph's middle, in heights of a capital."""
        edge = 0.97
        across = (2 * glyph + 1 + x.clamp(-edge, edge)) / len(GLYPHS) - 1
        down = (2 * font + 1 + y.clamp(-edge, edge)) / self.fonts - 1
        grid = torch.stack(torch.broadcast_tensors(across, down), -1)
        depth = functional.grid_sample(self.sheet, grid.flatten(0, 1)[None], align_corners=False).view(grid.shape[:-1])
        return ((depth + bolder) * 4 + 0.5).clamp(0, 1) * (torch.maximum(x.abs(), y.abs()) < edge)

"""Random values, colours and lettering for a batch of scenes.

A per-pixel value has the shape (scenes, height, width), and a per-scene value has the shape (scenes, 1, 1).
A colour has an extra last dimension of size 3.
"""

import math
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from faces import GLYPHS


class Sampler:
    """Generates random values, one for each scene."""

    def __init__(self, scenes: int) -> None:
        self.scenes = scenes

    def uniform(self, low: float, high: float, *more: int) -> Tensor:
        return low + (high - low) * torch.rand(self.scenes, 1, 1, *more)

    def log_uniform(self, low: float, high: float) -> Tensor:
        return self.uniform(math.log(low), math.log(high)).exp()

    def coin_flip(self, share: float) -> Tensor:
        return self.uniform(0, 1) < share

    def colour(self, light: Tensor, vivid: float | Tensor) -> Tensor:
        """Return a random colour of roughly the given lightness."""
        tint = self.uniform(-1, 1, 3) * (self.uniform(0, 1) * vivid)[..., None]
        return (light[..., None] + tint - (tint * torch.tensor([0.3, 0.55, 0.15])).sum(-1, keepdim=True)).clamp(0, 1)

    def face_and_ink(self, dark_share: float) -> tuple[Tensor, Tensor]:
        """Return two colours that can be told apart."""
        light = self.uniform(0.6, 1)
        dark = (light - 0.25) * self.uniform(0, 1) ** 2.5
        pale, deep = (
            self.colour(light, 0.1 + 0.4 * self.coin_flip(0.2)),
            self.colour(dark, 0.05 + 0.7 * self.coin_flip(0.4)),
        )
        swap = self.coin_flip(dark_share)[..., None]
        return torch.where(swap, deep, pale), torch.where(swap, pale, deep)

    def noise(self, side: int, across: int, down: int, channels: int = 1) -> Tensor:
        """Return smooth noise from -1 to 1, with the given numbers of bumps across and down."""
        bumps = torch.rand(self.scenes, channels, down, across) * 2 - 1
        return functional.interpolate(bumps, (side, side), mode="bilinear").permute(0, 2, 3, 1)


def mix(under: Tensor, over: Tensor, opacity: Tensor) -> Tensor:
    return under + (over - under) * opacity[..., None].float()


def rotate(x: Tensor, y: Tensor, angle: Tensor) -> tuple[Tensor, Tensor]:
    """Convert a point to the coordinates of an object that is rotated clockwise by angle."""
    cos, sin = angle.cos(), angle.sin()
    return x * cos + y * sin, y * cos - x * sin


def rounded_box_distance(x: Tensor, y: Tensor, half_width: Tensor, half_height: Tensor, radius: Tensor) -> Tensor:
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

    def pick(self, rng: Sampler) -> Tensor:
        return self.rows[(rng.uniform(0, 1) * len(self.rows)).long()]

    def ink(self, font: Tensor, glyph: Tensor, x: Tensor, y: Tensor, bolder: float | Tensor = 0) -> Tensor:
        """Return a glyph's opacity at points that are measured from its centre, in capital heights."""
        edge = 0.97
        across = (2 * glyph + 1 + x.clamp(-edge, edge)) / len(GLYPHS) - 1
        down = (2 * font + 1 + y.clamp(-edge, edge)) / self.fonts - 1
        grid = torch.stack(torch.broadcast_tensors(across, down), -1)
        depth = functional.grid_sample(self.sheet, grid.flatten(0, 1)[None], align_corners=False).view(grid.shape[:-1])
        return ((depth + bolder) * 4 + 0.5).clamp(0, 1) * (torch.maximum(x.abs(), y.abs()) < edge)

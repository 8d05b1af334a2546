"""Paints dice in a tray, flat tiles on a screen or a page, and what lies around them."""

import math

import torch
from torch import Tensor

from boards import Boards, Camera, at
from faces import BLOCK, DIGITS, GLYPHS, LABELS, PAIRS
from paint import Atlas, Sampler, mix, rotate, rounded_box_distance

FAR = 1e3


def background(rng: Sampler, atlas: Atlas, x: Tensor, y: Tensor, plain_share: float) -> Tensor:
    """Paint a table with clutter on it. x and y are in pixels."""
    side = x.shape[-1]
    picture = rng.colour(rng.uniform(0, 1), 0.4)
    rough = ~rng.coin_flip(plain_share)
    for across, down in (3, 3), (9, 9), (30, 30), (90, 90), (4, 70), (70, 4):
        picture = picture + rng.noise(side, across, down) * (rng.uniform(0, 1) ** 3 * 0.45 * rough)[..., None]
    # Add repeating patterns, because cloth, floor tiles and chessboards can be mistaken for a board.
    u, v = rotate(x, y, rng.uniform(0, math.pi))
    step = rng.log_uniform(4, 50)
    spot_shape = rng.uniform(0.1, 0.6), rng.uniform(0.1, 0.6), rng.uniform(0, 0.2)
    spots = rounded_box_distance(u / step % 1 - 0.5, v / step % 1 - 0.5, *spot_shape) < 0
    picture = mix(picture, rng.colour(rng.uniform(0, 1), 0.4), spots & rng.coin_flip(0.12))
    ornament = (u / step * 6.3).sin() * (v / step * 6.3).sin() + (
        u / step * rng.uniform(10, 30) + 3 * (v / step * 6.3).sin().abs()
    ).sin()
    ornament = torch.where(
        rng.coin_flip(0.5), ornament, rng.noise(side, 40, 40)[..., 0] * 2 + rng.noise(side, 12, 12)[..., 0]
    )
    picture = mix(
        picture,
        rng.colour(rng.uniform(0, 1), 0.4),
        (ornament > rng.uniform(0, 1)) * rng.coin_flip(0.25) * rng.uniform(0.3, 1),
    )
    for _ in range(4):
        u, v = rotate(
            x - rng.uniform(0, 192), y - rng.uniform(0, 192), rng.uniform(0, 2 * math.pi) * rng.coin_flip(0.6)
        )
        half_width, half_height = rng.log_uniform(6, 150), rng.log_uniform(2, 80)
        radius = torch.minimum(half_width, half_height) * rng.uniform(0, 1)
        thing = (rounded_box_distance(u, v, half_width, half_height, radius) < 0) & rng.coin_flip(0.6)
        paper, ink = rng.face_and_ink(0.35)
        picture = mix(picture, paper, thing & rng.coin_flip(0.7))
        # Running text is more tightly spaced than the letters of any board.
        size = rng.log_uniform(3, 22)
        u, v = u / size, v / size
        advance, leading = rng.uniform(0.7, 0.95), rng.uniform(1.5, 2.8)
        col, row = (u / advance).floor(), (v / leading).floor()
        glyph = (
            (((col * 12.9898 + row * 78.233 + size).sin() * 43758.5) % 1 * len(GLYPHS))
            .long()
            .clamp(max=len(GLYPHS) - 1)
        )
        text = atlas.ink(atlas.pick(rng), glyph, u - (col + 0.5) * advance, v - (row + 0.5) * leading)
        picture = mix(picture, ink, text * (thing & rng.coin_flip(0.5) & (glyph != GLYPHS.index(BLOCK))))
    return picture


class Dice:
    """Each die is the intersection of a cube and a ball, which rounds its corners."""

    def __init__(self, rng: Sampler, boards: Boards) -> None:
        self.boards, self.half = boards, rng.uniform(0.37, 0.475)
        self.ball = self.half * rng.uniform(1.3, 1.72)
        slack = (0.52 - self.half[:, 0]) * rng.uniform(0.3, 1.1)[:, 0]
        boards.shift_x, boards.shift_y = boards.per_tile(-1, 1) * slack, boards.per_tile(-1, 1) * slack
        self.angle = boards.per_tile(-1, 1) * boards.per_tile(0, 1) * rng.uniform(0.03, 0.3)[:, 0]

    def trace(self, x: Tensor, y: Tensor, slope_x: Tensor, slope_y: Tensor, depth: float) -> list[Tensor]:
        """Intersect each ray with the die that it passes over at the given depth.

        Return the depth of the hit (FAR for a miss), the die's cell, and the x and y of the hit on the die.
        """
        cell, centre_x, centre_y = self.boards.cell_at(x + slope_x * depth, y + slope_y * depth)
        angle, half = at(self.angle, cell), self.half
        x, y = rotate(x - centre_x - at(self.boards.shift_x, cell), y - centre_y - at(self.boards.shift_y, cell), angle)
        slope_x, slope_y = rotate(slope_x, slope_y, angle)
        length = slope_x**2 + slope_y**2 + 1
        nearest = (half - x * slope_x - y * slope_y) / length
        discriminant = nearest**2 - (x**2 + y**2 + half**2 - self.ball**2) / length
        enter, leave = (
            (nearest - discriminant.clamp(min=0).sqrt()).clamp(min=0),
            nearest + discriminant.clamp(min=0).sqrt(),
        )
        for start, slope in (x, slope_x), (y, slope_y):
            centre, reach = -start / (slope + 1e-6), half / (slope + 1e-6).abs()
            enter, leave = torch.maximum(enter, centre - reach), torch.minimum(leave, centre + reach)
        return [torch.where(enter < leave, enter, FAR), cell, x + slope_x * enter, y + slope_y * enter]


def tray(rng: Sampler, boards: Boards, x: Tensor, y: Tensor, table: Tensor) -> Tensor:
    margin = rng.uniform(0.05, 0.7)
    half_width, half_height = boards.cols / 2 + margin, boards.rows / 2 + margin
    rounded = rng.coin_flip(0.15)
    grown = torch.where(rounded, 1.3, 1.0)
    radius = torch.where(rounded, torch.minimum(half_width, half_height) * grown, rng.uniform(0.05, 0.9))
    edge = rounded_box_distance(x, y, half_width * grown, half_height * grown, radius)
    _, centre_x, centre_y = boards.cell_at(x, y)
    from_die = torch.maximum((x - centre_x).abs(), (y - centre_y).abs())
    shade = (
        1
        - rng.uniform(0.1, 0.9) * ((0.75 - from_die) * 3).clamp(0, 1)
        + rng.uniform(0, 0.4) * ((from_die - 0.5).abs() < 0.03)
    )
    shade = shade + rng.uniform(0, 0.25) * (edge * rng.uniform(8, 30)).sin()
    present = ~rng.coin_flip(0.05)
    table = table * (1 - rng.uniform(0, 0.6) * (1 - edge * 2).clamp(0, 1) * present)[..., None]
    return mix(table, rng.colour(rng.uniform(0.05, 0.75), 0.9) * shade[..., None], (edge < 0) & present)


def dice(rng: Sampler, boards: Boards, camera: Camera, x: Tensor, y: Tensor, table: Tensor) -> Tensor:
    cubes, floor = Dice(rng, boards), rng.uniform(0.3, 1)
    slope_x, slope_y = (camera.eye[0] - x) / camera.eye[2], (camera.eye[1] - y) / camera.eye[2]
    hit = cubes.trace(x, y, slope_x, slope_y, 0)
    for depth in 0.25, 0.55:
        other = cubes.trace(x, y, slope_x, slope_y, depth)
        hit = [torch.where(other[0] < hit[0], new, old) for new, old in zip(other, hit, strict=True)]
    hit_depth, cell, u, v = hit
    half, w = cubes.half, hit_depth.clamp(max=2) - cubes.half
    top, side_u, side_v = hit_depth == 0, u.abs() > half - 1e-3, v.abs() > half - 1e-3
    normal = torch.stack(
        [torch.where(top | side_v, 0, u), torch.where(top | side_u, 0, v), torch.where(side_u | side_v, 0, w)], -1
    )
    lamp = rng.uniform(-1, 1, 3) * torch.tensor([1, 1, 0]) + torch.tensor([0, 0, -1.0])
    lit = (torch.nn.functional.normalize(normal, dim=-1) * lamp).sum(-1).clamp(0, 1.15)
    shade = (
        (1 - rng.uniform(0.1, 0.7) * (1 - lit))
        * (1 - rng.uniform(0, 1) ** 2 * hit_depth.clamp(max=1))
        * at(boards.per_tile(0.93, 1), cell)
    )

    size = torch.minimum(2 * half * rng.uniform(0.42, 0.72), (cubes.ball**2 - half**2).sqrt() * 1.45)
    on_side = (cell + 5 + 3 * side_u) % boards.glyph.shape[1]
    ink = boards.ink(
        torch.where(top, cell, on_side), torch.where(side_u, v, u) / size, torch.where(top, v, w) / size
    ) * (top | side_u | side_v)
    # Glossy paint loses its colour where it reflects the lamp.
    gloss = (rng.noise(x.shape[-1], 5, 5)[..., 0] * 1.2 + rng.noise(x.shape[-1], 40, 40)[..., 0] * 0.3).clamp(0, 1)
    ink = ink * (1 - gloss * rng.uniform(0.4, 0.95) * rng.coin_flip(0.3))
    die = mix(*rng.face_and_ink(0.1), ink) * shade[..., None]
    return mix(tray(rng, boards, x + slope_x * floor, y + slope_y * floor, table), die, hit_depth < floor)


def corner(rng: Sampler, x: Tensor, y: Tensor, reach: Tensor) -> tuple[Tensor, Tensor]:
    """Return the points measured from a random corner of their tile."""
    return x - reach * rng.uniform(-1, 1).sign(), y - reach * rng.uniform(-1, 1).sign()


def tiles(rng: Sampler, boards: Boards, x: Tensor, y: Tensor, table: Tensor) -> Tensor:
    face, ink = rng.face_and_ink(0.25)
    margin = rng.uniform(0, 0.4)
    panel = rounded_box_distance(x, y, boards.cols / 2 + margin, boards.rows / 2 + margin, margin) < 0
    ground = torch.where(rng.coin_flip(0.35)[..., None], face, rng.colour(rng.uniform(0, 1), 0.5))
    picture = mix(table, ground, panel)
    cell, centre_x, centre_y = boards.cell_at(x, y)
    x, y = x - centre_x, y - centre_y
    half = rng.uniform(0.39, 0.53).clamp(max=0.5)
    edge = rounded_box_distance(x, y, half, half, torch.where(rng.coin_flip(0.12), half, rng.uniform(0, 0.22)))

    special = at(boards.per_tile(0, 1), cell) < 0.25 * rng.coin_flip(0.4)
    tint = torch.stack([at(boards.per_tile(-0.4, 0.4), cell) for _ in range(3)], -1)
    tile = mix(face, (face * 0.7 + ink * 0.3 + tint).clamp(0, 1), special)
    relief = y * rng.uniform(-0.2, 0.2) + rng.uniform(-0.15, 0.15) * (torch.hypot(x, y) < 0.37) * rng.coin_flip(0.3)
    tile = (
        tile
        * (1 + relief + rng.uniform(-0.4, 0.1) * (edge > -rng.uniform(0, 0.1)) * (y > -rng.uniform(0, 2)))[..., None]
    )
    tile = tile + rng.noise(x.shape[-1], 8, 120) * (rng.uniform(0, 0.08) * rng.coin_flip(0.3))[..., None]
    size = torch.where(rng.coin_flip(0.15), rng.uniform(0.25, 0.36), rng.uniform(0.36, 0.6))
    letter = boards.ink(cell, (x - rng.uniform(-0.03, 0.03)) / size, (y - rng.uniform(-0.05, 0.05)) / size)
    blocked = at(boards.glyph, cell) == GLYPHS.index(BLOCK)
    tile = mix(tile, ink, torch.where(blocked & rng.coin_flip(0.7), rng.uniform(0.6, 1), letter))
    tile = mix(tile, ink, (edge > -rng.uniform(0.008, 0.045)) * rng.coin_flip(0.45) * rng.uniform(0.3, 1))

    u, v = corner(rng, x, y, half - rng.uniform(0.1, 0.15))
    digit, small = GLYPHS.index(DIGITS[0]) + at(boards.per_tile(0, len(DIGITS)), cell).long(), rng.uniform(0.09, 0.17)
    tile = mix(tile, ink, boards.atlas.ink(boards.font, digit, u / small, v / small) * rng.coin_flip(0.35))
    picture = mix(picture, tile, edge < 0)

    u, v = corner(rng, x, y, rng.uniform(0.28, 0.38))
    radius = rng.uniform(0.11, 0.18)
    pair = len(LABELS) + at(boards.per_tile(0, len(PAIRS)), cell).long()
    badge = mix(
        (0.5 + 1.3 * tint).clamp(0, 1), torch.ones(3), boards.atlas.ink(boards.font, pair, u / radius, v / radius, 0.3)
    )
    return mix(
        picture,
        badge,
        special & (rounded_box_distance(u, v, radius * rng.uniform(1, 1.4), radius, radius) < 0) & rng.coin_flip(0.8),
    )

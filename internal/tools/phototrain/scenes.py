"""Paints dice in a tray, flat tiles on a screen or a page, and what lies around them."""

import math

import torch
from torch import Tensor

from boards import Boards, Camera, at
from faces import BLOCK, DIGITS, GLYPHS, LABELS, PAIRS
from paint import Atlas, Chance, mix, outside, turn

FAR = 1e3


def background(chance: Chance, atlas: Atlas, x: Tensor, y: Tensor, plain_share: float) -> Tensor:
    """Paint a table with things on it, at points in pixels."""
    side = x.shape[-1]
    picture = chance.colour(chance.between(0, 1), 0.4)
    rough = ~chance.odds(plain_share)
    for across, down in (3, 3), (9, 9), (30, 30), (90, 90), (4, 70), (70, 4):
        picture = picture + chance.noise(side, across, down) * (chance.between(0, 1) ** 3 * 0.45 * rough)[..., None]
    # Cloth, floor tiles and chessboards repeat as a board does.
    u, v = turn(x, y, chance.between(0, math.pi))
    step = chance.ratio(4, 50)
    spots = outside(u / step % 1 - 0.5, v / step % 1 - 0.5, chance.between(0.1, 0.6), chance.between(0.1, 0.6), chance.between(0, 0.2)) < 0
    picture = mix(picture, chance.colour(chance.between(0, 1), 0.4), spots & chance.odds(0.12))
    ornament = (u / step * 6.3).sin() * (v / step * 6.3).sin() + (
        u / step * chance.between(10, 30) + 3 * (v / step * 6.3).sin().abs()
    ).sin()
    ornament = torch.where(chance.odds(0.5), ornament, chance.noise(side, 40, 40)[..., 0] * 2 + chance.noise(side, 12, 12)[..., 0])
    picture = mix(
        picture, chance.colour(chance.between(0, 1), 0.4), (ornament > chance.between(0, 1)) * chance.odds(0.25) * chance.between(0.3, 1)
    )
    for _ in range(4):
        u, v = turn(x - chance.between(0, 192), y - chance.between(0, 192), chance.between(0, 2 * math.pi) * chance.odds(0.6))
        half_width, half_height = chance.ratio(6, 150), chance.ratio(2, 80)
        thing = (outside(u, v, half_width, half_height, torch.minimum(half_width, half_height) * chance.between(0, 1)) < 0) & chance.odds(
            0.6
        )
        paper, ink = chance.face_and_ink(0.35)
        picture = mix(picture, paper, thing & chance.odds(0.7))
        # Running text is set closer than any board.
        size = chance.ratio(3, 22)
        u, v = u / size, v / size
        advance, leading = chance.between(0.7, 0.95), chance.between(1.5, 2.8)
        col, row = (u / advance).floor(), (v / leading).floor()
        glyph = (((col * 12.9898 + row * 78.233 + size).sin() * 43758.5) % 1 * len(GLYPHS)).long().clamp(max=len(GLYPHS) - 1)
        text = atlas.ink(atlas.pick(chance), glyph, u - (col + 0.5) * advance, v - (row + 0.5) * leading)
        picture = mix(picture, ink, text * (thing & chance.odds(0.5) & (glyph != GLYPHS.index(BLOCK))))
    return picture


class Dice:
    """Each die is the part of a cube that lies within a ball."""

    def __init__(self, chance: Chance, boards: Boards) -> None:
        self.boards, self.half = boards, chance.between(0.37, 0.475)
        self.ball = self.half * chance.between(1.3, 1.72)
        play = (0.52 - self.half[:, 0]) * chance.between(0.3, 1.1)[:, 0]
        boards.shift_x, boards.shift_y = boards.each(-1, 1) * play, boards.each(-1, 1) * play
        self.angle = boards.each(-1, 1) * boards.each(0, 1) * chance.between(0.03, 0.3)[:, 0]

    def trace(self, x: Tensor, y: Tensor, slope_x: Tensor, slope_y: Tensor, depth: float) -> list[Tensor]:
        """Follow rays to the die that they are over at some depth. Return how deep they hit, its cell, and the point on it."""
        cell, middle_x, middle_y = self.boards.cell_at(x + slope_x * depth, y + slope_y * depth)
        angle, half = at(self.angle, cell), self.half
        x, y = turn(x - middle_x - at(self.boards.shift_x, cell), y - middle_y - at(self.boards.shift_y, cell), angle)
        slope_x, slope_y = turn(slope_x, slope_y, angle)
        length = slope_x**2 + slope_y**2 + 1
        nearest = (half - x * slope_x - y * slope_y) / length
        room = nearest**2 - (x**2 + y**2 + half**2 - self.ball**2) / length
        enter, leave = (nearest - room.clamp(min=0).sqrt()).clamp(min=0), nearest + room.clamp(min=0).sqrt()
        for start, slope in (x, slope_x), (y, slope_y):
            middle, reach = -start / (slope + 1e-6), half / (slope + 1e-6).abs()
            enter, leave = torch.maximum(enter, middle - reach), torch.minimum(leave, middle + reach)
        return [torch.where(enter < leave, enter, FAR), cell, x + slope_x * enter, y + slope_y * enter]


def tray(chance: Chance, boards: Boards, x: Tensor, y: Tensor, table: Tensor) -> Tensor:
    margin = chance.between(0.05, 0.7)
    half_width, half_height = boards.cols / 2 + margin, boards.rows / 2 + margin
    rounded = chance.odds(0.15)
    grown = torch.where(rounded, 1.3, 1.0)
    radius = torch.where(rounded, torch.minimum(half_width, half_height) * grown, chance.between(0.05, 0.9))
    edge = outside(x, y, half_width * grown, half_height * grown, radius)
    _, middle_x, middle_y = boards.cell_at(x, y)
    from_die = torch.maximum((x - middle_x).abs(), (y - middle_y).abs())
    shade = 1 - chance.between(0.1, 0.9) * ((0.75 - from_die) * 3).clamp(0, 1) + chance.between(0, 0.4) * ((from_die - 0.5).abs() < 0.03)
    shade = shade + chance.between(0, 0.25) * (edge * chance.between(8, 30)).sin()
    there = ~chance.odds(0.05)
    table = table * (1 - chance.between(0, 0.6) * (1 - edge * 2).clamp(0, 1) * there)[..., None]
    return mix(table, chance.colour(chance.between(0.05, 0.75), 0.9) * shade[..., None], (edge < 0) & there)


def dice(chance: Chance, boards: Boards, camera: Camera, x: Tensor, y: Tensor, table: Tensor) -> Tensor:
    cubes, floor = Dice(chance, boards), chance.between(0.3, 1)
    slope_x, slope_y = (camera.eye[0] - x) / camera.eye[2], (camera.eye[1] - y) / camera.eye[2]
    hit = cubes.trace(x, y, slope_x, slope_y, 0)
    for depth in 0.25, 0.55:
        other = cubes.trace(x, y, slope_x, slope_y, depth)
        hit = [torch.where(other[0] < hit[0], new, old) for new, old in zip(other, hit, strict=True)]
    deep, cell, u, v = hit
    half, w = cubes.half, deep.clamp(max=2) - cubes.half
    top, side_u, side_v = deep == 0, u.abs() > half - 1e-3, v.abs() > half - 1e-3
    normal = torch.stack([torch.where(top | side_v, 0, u), torch.where(top | side_u, 0, v), torch.where(side_u | side_v, 0, w)], -1)
    lamp = chance.between(-1, 1, 3) * torch.tensor([1, 1, 0]) + torch.tensor([0, 0, -1.0])
    lit = (torch.nn.functional.normalize(normal, dim=-1) * lamp).sum(-1).clamp(0, 1.15)
    shade = (
        (1 - chance.between(0.1, 0.7) * (1 - lit)) * (1 - chance.between(0, 1) ** 2 * deep.clamp(max=1)) * at(boards.each(0.93, 1), cell)
    )

    size = torch.minimum(2 * half * chance.between(0.42, 0.72), (cubes.ball**2 - half**2).sqrt() * 1.45)
    on_side = (cell + 5 + 3 * side_u) % boards.glyph.shape[1]
    ink = boards.ink(torch.where(top, cell, on_side), torch.where(side_u, v, u) / size, torch.where(top, v, w) / size) * (
        top | side_u | side_v
    )
    # Glossy paint loses its colour where it mirrors the lamp.
    gloss = (chance.noise(x.shape[-1], 5, 5)[..., 0] * 1.2 + chance.noise(x.shape[-1], 40, 40)[..., 0] * 0.3).clamp(0, 1)
    ink = ink * (1 - gloss * chance.between(0.4, 0.95) * chance.odds(0.3))
    die = mix(*chance.face_and_ink(0.1), ink) * shade[..., None]
    return mix(tray(chance, boards, x + slope_x * floor, y + slope_y * floor, table), die, deep < floor)


def corner(chance: Chance, x: Tensor, y: Tensor, reach: Tensor) -> tuple[Tensor, Tensor]:
    """Return points as measured from one of a tile's corners."""
    return x - reach * chance.between(-1, 1).sign(), y - reach * chance.between(-1, 1).sign()


def tiles(chance: Chance, boards: Boards, x: Tensor, y: Tensor, table: Tensor) -> Tensor:
    face, ink = chance.face_and_ink(0.25)
    margin = chance.between(0, 0.4)
    panel = outside(x, y, boards.cols / 2 + margin, boards.rows / 2 + margin, margin) < 0
    ground = torch.where(chance.odds(0.35)[..., None], face, chance.colour(chance.between(0, 1), 0.5))
    picture = mix(table, ground, panel)
    cell, middle_x, middle_y = boards.cell_at(x, y)
    x, y = x - middle_x, y - middle_y
    half = chance.between(0.39, 0.53).clamp(max=0.5)
    edge = outside(x, y, half, half, torch.where(chance.odds(0.12), half, chance.between(0, 0.22)))

    special = at(boards.each(0, 1), cell) < 0.25 * chance.odds(0.4)
    tint = torch.stack([at(boards.each(-0.4, 0.4), cell) for _ in range(3)], -1)
    tile = mix(face, (face * 0.7 + ink * 0.3 + tint).clamp(0, 1), special)
    relief = y * chance.between(-0.2, 0.2) + chance.between(-0.15, 0.15) * (torch.hypot(x, y) < 0.37) * chance.odds(0.3)
    tile = tile * (1 + relief + chance.between(-0.4, 0.1) * (edge > -chance.between(0, 0.1)) * (y > -chance.between(0, 2)))[..., None]
    tile = tile + chance.noise(x.shape[-1], 8, 120) * (chance.between(0, 0.08) * chance.odds(0.3))[..., None]
    size = torch.where(chance.odds(0.15), chance.between(0.25, 0.36), chance.between(0.36, 0.6))
    letter = boards.ink(cell, (x - chance.between(-0.03, 0.03)) / size, (y - chance.between(-0.05, 0.05)) / size)
    blocked = at(boards.glyph, cell) == GLYPHS.index(BLOCK)
    tile = mix(tile, ink, torch.where(blocked & chance.odds(0.7), chance.between(0.6, 1), letter))
    tile = mix(tile, ink, (edge > -chance.between(0.008, 0.045)) * chance.odds(0.45) * chance.between(0.3, 1))

    u, v = corner(chance, x, y, half - chance.between(0.1, 0.15))
    digit, small = GLYPHS.index(DIGITS[0]) + at(boards.each(0, len(DIGITS)), cell).long(), chance.between(0.09, 0.17)
    tile = mix(tile, ink, boards.atlas.ink(boards.font, digit, u / small, v / small) * chance.odds(0.35))
    picture = mix(picture, tile, edge < 0)

    u, v = corner(chance, x, y, chance.between(0.28, 0.38))
    radius = chance.between(0.11, 0.18)
    pair = len(LABELS) + at(boards.each(0, len(PAIRS)), cell).long()
    badge = mix((0.5 + 1.3 * tint).clamp(0, 1), torch.ones(3), boards.atlas.ink(boards.font, pair, u / radius, v / radius, 0.3))
    return mix(picture, badge, special & (outside(u, v, radius * chance.between(1, 1.4), radius, radius) < 0) & chance.odds(0.8))

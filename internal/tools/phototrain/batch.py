"""Renders scenes, and makes the two networks' examples of them."""

import math
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional

import scenes
from boards import Boards, Camera, project
from faces import GLYPHS, LABELS, NOTHING, label_of
from paint import Atlas, Chance, turn
from spoil import spoil

SIDE = 192
# These are the same in the program: the pixels of a picture to a cell of the finder's map,
# the pixels on a side of the reader's crop, and how many tiles wide that is.
STRIDE, CROP, CROP_TILES = 4, 32, 1.1


@dataclass
class Batch:
    pictures: Tensor
    # marks has, for each cell of the map: 1 at a tile's middle, the offset to that in cells, and 1 where a miss is no fault.
    marks: Tensor
    crops: Tensor
    # answers is 4 * label + quarter turns clockwise.
    answers: Tensor


def render(atlas: Atlas, count: int, flat: bool) -> Batch:
    chance = Chance(count)
    boards, camera = Boards(chance, atlas, 0.25 if flat else 0, turned=not flat), Camera(chance, SIDE, 0.6 if flat else 0.2)
    # Four samples to a pixel smooth the edges.
    steps = (torch.arange(2 * SIDE) + 0.5) / 2
    across, down = steps.expand(count, 2 * SIDE, -1), steps[:, None].expand(count, -1, 2 * SIDE)
    x, y = (axis.clamp(-50, 50) for axis in project(torch.linalg.inv(camera.to_picture), across, down))
    table = scenes.background(chance, atlas, across[:, ::2, ::2], down[:, ::2, ::2], 0.6 if flat else 0.15)
    table = table.repeat_interleave(2, 1).repeat_interleave(2, 2)
    picture = scenes.tiles(chance, boards, x, y, table) if flat else scenes.dice(chance, boards, camera, x, y, table)
    picture = functional.avg_pool2d(picture.clamp(0, 1).permute(0, 3, 1, 2), 2).contiguous()
    picture = spoil(chance, picture, camera.pitch, 0.3 if flat else 0.02)
    return Batch(picture, mark_middles(boards, camera), *cut_crops(picture, boards, camera))


def mark_middles(boards: Boards, camera: Camera) -> Tensor:
    x, y, there = boards.middles()
    x, y = (torch.where(there, axis / STRIDE, scenes.FAR)[:, :, None] for axis in project(camera.to_picture, x, y))
    steps = torch.arange(SIDE // STRIDE) + 0.5
    off_x, off_y = torch.broadcast_tensors(x - steps[:, None], y - steps[:, None, None])
    distance, nearest = torch.hypot(off_x, off_y).min(-1, keepdim=True)
    radius = (camera.pitch[..., None] / STRIDE * 0.14).clamp(min=0.75)
    marks = [distance < radius, off_x.gather(-1, nearest), off_y.gather(-1, nearest), distance < radius * 1.5]
    return torch.cat([mark.float() for mark in marks], -1).permute(0, 3, 1, 2)


def cut_crops(picture: Tensor, boards: Boards, camera: Camera) -> tuple[Tensor, Tensor]:
    """Cut out each tile as the program would, a little off, and some places beside the board."""
    x, y, there = (value[:, 0] for value in boards.middles())
    seen_x, seen_y = (axis[:, 0] for axis in project(camera.to_picture, x[:, None], y[:, None]))
    beside = (x < boards.cols[:, 0] / 2 + 1) & (y < boards.rows[:, 0] / 2 + 1)
    inset = camera.pitch[:, 0] * 0.25
    wanted = (torch.minimum(seen_x, seen_y) > inset) & (torch.maximum(seen_x, seen_y) < SIDE - inset)
    wanted &= (there | (boards.each(0, 1) < torch.where(beside, 0.2, 0.02))) & (boards.each(0, 1) < camera.pitch[:, 0] / 14 - 0.75)
    scene, cell = wanted.nonzero(as_tuple=True)
    chance = Chance(len(scene))
    turns = chance.between(0, 4).long()
    steps = ((torch.arange(2 * CROP) + 0.5) / (2 * CROP) - 0.5) * CROP_TILES
    zoom = chance.ratio(0.9, 1.1)
    u, v = turn(
        steps[None, None] * zoom * chance.ratio(0.95, 1.05), steps[None, :, None] * zoom, turns * math.pi / 2 + chance.between(-0.06, 0.06)
    )
    u, v = (axis + middle[scene, cell, None, None] + 0.035 * torch.randn(len(scene), 1, 1) for axis, middle in ((u, x), (v, y)))
    grid = torch.stack(project(camera.to_picture[scene], u, v), -1) / SIDE * 2 - 1
    crops = functional.avg_pool2d(functional.grid_sample(picture[scene], grid, padding_mode="border", align_corners=False), 2)
    labels = torch.tensor([label_of(glyph) for glyph in GLYPHS])[boards.glyph[scene, cell]]
    labels = torch.where(there[scene, cell], labels, LABELS.index(NOTHING))
    return crops, 4 * labels + (boards.turns[scene, cell] + turns.flatten()) % 4

"""Renders scenes, and turns them into training examples for the two networks."""

import math
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional

import scenes
from boards import Boards, Camera, project
from degrade import degrade
from faces import GLYPHS, LABELS, NOTHING, label_of
from paint import Atlas, Sampler, rotate

SIDE = 192
# These must match the Go program. STRIDE is the picture's pixels per cell of the finder's output map. CROP is the
# side of the reader's input in pixels, and CROP_TILES is the same side measured in tiles.
STRIDE, CROP, CROP_TILES = 4, 32, 1.1


@dataclass
class Batch:
    pictures: Tensor
    # spots is the finder's target. It has four channels for each cell of the map: 1 if the cell is at a tile's
    # centre, the x and y offsets to the nearest centre in cells, and 1 if the cell is so near a centre that a false
    # detection is not penalised.
    spots: Tensor
    crops: Tensor
    # answers is the reader's target: 4 * label + the number of quarter turns clockwise.
    answers: Tensor


def render(atlas: Atlas, count: int, flat: bool) -> Batch:
    rng = Sampler(count)
    boards, camera = Boards(rng, atlas, 0.25 if flat else 0, turned=not flat), Camera(rng, SIDE, 0.6 if flat else 0.2)
    # Four samples per pixel smooth the edges.
    steps = (torch.arange(2 * SIDE) + 0.5) / 2
    across, down = steps.expand(count, 2 * SIDE, -1), steps[:, None].expand(count, -1, 2 * SIDE)
    x, y = (axis.clamp(-50, 50) for axis in project(torch.linalg.inv(camera.to_picture), across, down))
    table = scenes.background(rng, atlas, across[:, ::2, ::2], down[:, ::2, ::2], 0.6 if flat else 0.15)
    table = table.repeat_interleave(2, 1).repeat_interleave(2, 2)
    picture = scenes.tiles(rng, boards, x, y, table) if flat else scenes.dice(rng, boards, camera, x, y, table)
    picture = functional.avg_pool2d(picture.clamp(0, 1).permute(0, 3, 1, 2), 2).contiguous()
    picture = degrade(rng, picture, camera.pitch, 0.3 if flat else 0.02)
    return Batch(picture, centre_map(boards, camera), *cut_crops(picture, boards, camera))


def centre_map(boards: Boards, camera: Camera) -> Tensor:
    x, y, present = boards.centres()
    x, y = (torch.where(present, axis / STRIDE, scenes.FAR)[:, :, None] for axis in project(camera.to_picture, x, y))
    steps = torch.arange(SIDE // STRIDE) + 0.5
    off_x, off_y = torch.broadcast_tensors(x - steps[:, None], y - steps[:, None, None])
    distance, nearest = torch.hypot(off_x, off_y).min(-1, keepdim=True)
    radius = (camera.pitch[..., None] / STRIDE * 0.14).clamp(min=0.75)
    spots = [distance < radius, off_x.gather(-1, nearest), off_y.gather(-1, nearest), distance < radius * 1.5]
    return torch.cat([spot.float() for spot in spots], -1).permute(0, 3, 1, 2)


def cut_crops(picture: Tensor, boards: Boards, camera: Camera) -> tuple[Tensor, Tensor]:
    """Crop each tile as the Go program would, with a small random error, and also some places beside the board."""
    x, y, present = (value[:, 0] for value in boards.centres())
    seen_x, seen_y = (axis[:, 0] for axis in project(camera.to_picture, x[:, None], y[:, None]))
    beside = (x < boards.cols[:, 0] / 2 + 1) & (y < boards.rows[:, 0] / 2 + 1)
    inset = camera.pitch[:, 0] * 0.25
    wanted = (torch.minimum(seen_x, seen_y) > inset) & (torch.maximum(seen_x, seen_y) < SIDE - inset)
    wanted &= (present | (boards.per_tile(0, 1) < torch.where(beside, 0.2, 0.02))) & (
        boards.per_tile(0, 1) < camera.pitch[:, 0] / 14 - 0.75
    )
    scene, cell = wanted.nonzero(as_tuple=True)
    rng = Sampler(len(scene))
    turns = rng.uniform(0, 4).long()
    steps = ((torch.arange(2 * CROP) + 0.5) / (2 * CROP) - 0.5) * CROP_TILES
    zoom = rng.log_uniform(0.9, 1.1)
    u, v = rotate(
        steps[None, None] * zoom * rng.log_uniform(0.95, 1.05),
        steps[None, :, None] * zoom,
        turns * math.pi / 2 + rng.uniform(-0.06, 0.06),
    )
    u, v = (
        axis + centre[scene, cell, None, None] + 0.035 * torch.randn(len(scene), 1, 1)
        for axis, centre in ((u, x), (v, y))
    )
    grid = torch.stack(project(camera.to_picture[scene], u, v), -1) / SIDE * 2 - 1
    crops = functional.avg_pool2d(
        functional.grid_sample(picture[scene], grid, padding_mode="border", align_corners=False), 2
    )
    labels = torch.tensor([label_of(glyph) for glyph in GLYPHS])[boards.glyph[scene, cell]]
    labels = torch.where(present[scene, cell], labels, LABELS.index(NOTHING))
    return crops, 4 * labels + (boards.turns[scene, cell] + turns.flatten()) % 4

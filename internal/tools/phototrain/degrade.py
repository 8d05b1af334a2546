"""Simulates what lighting, a lens and JPEG do to a picture. Here a batch has the shape (scenes, 3, side, side)."""

import math

import torch
from torch import Tensor
from torch.nn import functional

from paint import Sampler, rotate


def light(rng: Sampler, picture: Tensor) -> Tensor:
    side = picture.shape[-1]
    fall, shadow, glare = (rng.noise(side, bumps, bumps)[..., 0] for bumps in (2, 3, 4))
    level = (fall * rng.uniform(0, 0.5)).exp() * (
        1 - (shadow * rng.log_uniform(2, 30)).sigmoid() * rng.uniform(0, 0.65) * rng.coin_flip(0.35)
    )
    level = level * torch.where(rng.coin_flip(0.15), rng.log_uniform(0.1, 0.6), rng.uniform(0.65, 1.25))
    cast = (rng.uniform(-1, 1, 3) * rng.uniform(0, 0.3)[..., None]).exp().permute(0, 3, 1, 2)
    veil = glare.clamp(min=0) * rng.uniform(0, 0.6) * rng.coin_flip(0.25)
    picture = (picture * level[:, None] * cast).clamp(0, 1)
    return (picture + (1 - picture) * veil[:, None]) ** rng.log_uniform(0.75, 1.35)[:, None]


def blur(picture: Tensor, long: Tensor, short: Tensor, angle: Tensor) -> Tensor:
    reach = 6
    steps = torch.arange(-reach, reach + 1.0)
    u, v = rotate(steps[None, None], steps[None, :, None], angle)
    kernel = (-((u / long) ** 2 + (v / short) ** 2) / 2).exp()
    kernel = (kernel / kernel.sum((1, 2), keepdim=True))[:, None]
    padded = functional.pad(picture, [reach] * 4, mode="replicate").transpose(0, 1)
    return functional.conv2d(padded, kernel, groups=len(picture)).transpose(0, 1)


def compress(rng: Sampler, picture: Tensor) -> Tensor:
    steps = torch.arange(8.0)
    cosines = ((steps + 0.5) * steps[:, None] * math.pi / 8).cos() / 2
    cosines[0] /= math.sqrt(2)
    grey = (picture * torch.tensor([0.3, 0.59, 0.11])[:, None, None]).sum(1, keepdim=True)
    tint = functional.interpolate(functional.avg_pool2d(picture - grey, 2), scale_factor=2, mode="bilinear")
    coarseness = rng.log_uniform(0.003, 0.06)[..., None, None] * (1 + (steps + steps[:, None]) / 3)
    blocks = cosines @ grey[:, 0].unfold(1, 8, 8).unfold(2, 8, 8) @ cosines.T
    blocks = cosines.T @ ((blocks / coarseness).round() * coarseness) @ cosines
    return blocks.transpose(2, 3).reshape(grey.shape) + tint


def degrade(rng: Sampler, picture: Tensor, pitch: Tensor, clean_share: float) -> Tensor:
    """Return the pictures as a camera would record them. pitch is the distance between tiles in pixels."""
    soft = 0.25 + (pitch * 0.065 * rng.uniform(0, 1) ** 3).clamp(max=3)
    shaken = torch.maximum(soft, (pitch * rng.uniform(0, 0.08)).clamp(max=3) * rng.coin_flip(0.15))
    seen = blur(light(rng, picture), shaken, soft, rng.uniform(0, math.pi))
    halo = rng.uniform(0.8, 2)
    seen = seen + (seen - blur(seen, halo, halo, halo)) * (rng.uniform(0, 1.2) * rng.coin_flip(0.4))[:, None]
    grain = rng.log_uniform(0.002, 0.035)[:, None] * (seen.mean((1, 2, 3), keepdim=True) + 0.1) * 2
    seen = compress(rng, seen + grain * torch.randn_like(seen))
    return (torch.where(rng.coin_flip(clean_share)[:, None], picture, seen).clamp(0, 1) * 255).round() / 255

"""Train the finder and the reader on rendered scenes alone, and write the model."""

import argparse
import time
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

import networks
from batch import render
from faces import LABELS
from paint import Atlas


class Pool:
    """The latest examples. Rendering is slow, so each is used several times, with its colour channels shuffled."""

    def __init__(self, capacity: int) -> None:
        self.capacity, self.count = capacity, 0
        self.stores: list[Tensor] = []

    def add(self, pictures: Tensor, answers: Tensor) -> None:
        additions = [(pictures * 255).round().byte(), answers]
        self.stores = self.stores or [new.new_empty(self.capacity, *new.shape[1:]) for new in additions]
        for store, new in zip(self.stores, additions, strict=True):
            store[(self.count + torch.arange(len(new))) % self.capacity] = new
        self.count += len(pictures)

    def sample(self, count: int) -> tuple[Tensor, Tensor]:
        picked = torch.randint(min(self.count, self.capacity), (count,))
        return self.stores[0][picked][:, torch.randperm(3)] / 255, self.stores[1][picked]


def finder_loss(output: Tensor, spots: Tensor) -> Tensor:
    predicted, centre = functional.pixel_shuffle(output.float(), 2), spots[:, 0]
    counted = 1 - spots[:, 3] + centre
    misses = functional.binary_cross_entropy_with_logits(predicted[:, 0], centre, counted, reduction="sum")
    offsets = functional.smooth_l1_loss(predicted[:, 1:], spots[:, 1:3], reduction="none", beta=0.2).sum(1)
    return (misses + 0.5 * (offsets * centre).sum()) / (centre.sum() + 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("atlas", type=Path)
    parser.add_argument("model", type=Path)
    parser.add_argument("--steps", type=int, default=1000)
    parser.add_argument("--scenes", type=int, default=24, help="new scenes in each step")
    parser.add_argument("--lessons", type=int, default=12, help="updates of the weights in each step")
    parser.add_argument("--rate", type=float, default=5e-3, help="the highest learning rate")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--weights", type=Path, help="a checkpoint file: training resumes from it if it exists, and then overwrites it"
    )
    args = parser.parse_args()

    torch.set_default_device("cuda" if torch.cuda.is_available() else "cpu")
    torch.manual_seed(args.seed)
    atlas = Atlas(args.atlas)
    finder, reader = networks.build(networks.FINDER), networks.build(networks.READER)
    both = torch.nn.ModuleList([finder, reader]).to(memory_format=torch.channels_last)
    if args.weights and args.weights.exists():
        both.load_state_dict(torch.load(args.weights, map_location="cpu"))
    optimiser = torch.optim.AdamW(both.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, args.rate, args.steps * args.lessons, pct_start=0.08)
    scenes, tiles, started = Pool(3000), Pool(100_000), time.monotonic()
    for step in range(args.steps):
        for batch in render(atlas, args.scenes * 2 // 3, flat=False), render(atlas, args.scenes // 3, flat=True):
            scenes.add(batch.pictures, batch.spots)
            tiles.add(batch.crops, batch.answers)
        for update in range(args.lessons):
            (pictures, spots), (crops, answers) = scenes.sample(args.scenes // 3), tiles.sample(args.scenes * 8)
            crops, answers = crops.rot90(-update, (2, 3)), answers // 4 * 4 + (answers + update) % 4
            with torch.autocast("cuda", torch.bfloat16, enabled=pictures.is_cuda):
                found, scores = finder(networks.for_finder(pictures)), reader(networks.for_reader(crops)).flatten(1)
            losses = finder_loss(found, spots), functional.cross_entropy(scores.float(), answers)
            optimiser.zero_grad()
            (losses[0] + losses[1]).backward()
            optimiser.step()
            schedule.step()
        if step % (args.steps // 20 + 1) == 0:
            elapsed = time.monotonic() - started
            print(f"step {step}, {elapsed:.0f} s: finder {losses[0]:.3f}, reader {losses[1]:.3f}", flush=True)

    if args.weights:
        torch.save(both.state_dict(), args.weights)
    with args.model.open("wb") as file:
        file.write((" ".join(LABELS) + "\n").encode())
        networks.write(file, finder)
        networks.write(file, reader)


if __name__ == "__main__":
    main()

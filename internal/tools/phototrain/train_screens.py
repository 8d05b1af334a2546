"""Train the text network and the marks network on the examples from screen_examples.py, and write the model."""

import argparse
import time
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

import networks
from faces import LETTER_BADGE, NO_MARK, SYMBOLS, VALUE, WORD_BADGE
from screen_examples import MARK_MARGIN, STEPS_PER_DEVIATION, TEXT_MARGIN

TEXTS_PER_STEP, MARKS_PER_STEP = 128, 192


def sample(crops: Tensor, answers: Tensor, count: int, margin: int) -> tuple[Tensor, Tensor, Tensor]:
    """Return random crops without their margins, their answers, and how far each crop was shifted."""
    picked, shifts = torch.randint(len(crops), (count,)), torch.randint(2 * margin + 1, (count, 2))
    windows = crops.unfold(1, crops.shape[1] - 2 * margin, 1).unfold(2, crops.shape[2] - 2 * margin, 1)
    shifted = windows.permute(0, 1, 2, 4, 5, 3)[picked, shifts[:, 1], shifts[:, 0]]
    return shifted.float().permute(0, 3, 1, 2), answers[picked], shifts - margin


def text_loss(network: nn.Module, crops: Tensor, answers: Tensor) -> Tensor:
    crops, answers, _ = sample(crops, answers, TEXTS_PER_STEP, TEXT_MARGIN)
    # Some crops become their negatives, which doubles the number of colour schemes.
    crops = networks.for_reader(crops / 255) * torch.where(torch.rand(len(crops), 1, 1, 1) < 0.25, -1, 1)
    with torch.autocast("cpu", torch.bfloat16):
        output = network(crops)
    steps = output.float().permute(0, 2, 3, 1).reshape(len(crops), -1, len(SYMBOLS)).log_softmax(2).transpose(0, 1)
    lengths = [len(steps)] * len(crops), (answers > 0).sum(1).tolist()
    return functional.ctc_loss(steps, answers, *lengths, reduction="sum") / len(crops)


def mark_loss(network: nn.Module, crops: Tensor, answers: Tensor) -> Tensor:
    crops, answers, shifts = sample(crops, answers, MARKS_PER_STEP, MARK_MARGIN)
    gain, bias = (torch.randn(2, len(crops), 1, 1, 1) * 0.2).unbind()
    with torch.autocast("cpu", torch.bfloat16):
        output = network(crops * (gain.exp() / STEPS_PER_DEVIATION) + bias)
    kinds, tens, units, factors, offsets = output.float().flatten(1).split(networks.MARK_OUTPUTS, 1)
    kind, number = answers[:, 0].long(), answers[:, 1].long()
    value, badge, mark = kind == VALUE, (kind == LETTER_BADGE) | (kind == WORD_BADGE), kind != NO_MARK
    parts = (kinds, kind), (tens[value], number[value] // 10), (units[value], number[value] % 10)
    loss = sum(
        functional.cross_entropy(*part, reduction="sum") for part in (*parts, (factors[badge], number[badge] - 2))
    )
    wanted = (answers[:, 2:].float() - shifts) / MARK_MARGIN
    return (loss + functional.smooth_l1_loss(offsets[mark, :2], wanted[mark], reduction="sum")) / len(crops)


def as_matrix(kernels: Tensor) -> Tensor:
    """Return a view of a layer's kernels with one row for each output."""
    return kernels.permute(0, 2, 3, 1).view(len(kernels), -1)


def save(both: nn.ModuleList, weights: Path, model: Path) -> None:
    torch.save(both.state_dict(), weights)
    with model.open("wb") as file:
        file.write((" ".join(SYMBOLS) + "\n").encode())
        for network in both:
            networks.write(file, network)
    both.train()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path)
    parser.add_argument("weights", type=Path, help="a checkpoint file, from which training resumes if it exists")
    parser.add_argument("examples", type=Path, nargs="+")
    parser.add_argument("--minutes", type=float, default=30)
    parser.add_argument("--rate", type=float, default=4e-3, help="the highest learning rate")
    args = parser.parse_args()

    files = [np.load(path) for path in args.examples]
    examples = [torch.as_tensor(np.concatenate([file[name] for file in files])) for name in files[0]]
    text, marks = networks.build(networks.TEXT), networks.build(networks.MARKS)
    both = nn.ModuleList([text, marks]).to(memory_format=torch.channels_last)
    if args.weights.exists():
        both.load_state_dict(torch.load(args.weights))
    # Muon needs far fewer steps than AdamW, but it only takes matrices, and does not suit the first and last layers.
    inner = [layer.weight for network in both for layer in list(network)[3:-1:3]]
    matrices = [as_matrix(kernels.detach()) for kernels in inner]
    others = [parameter for parameter in both.parameters() if all(parameter is not kernels for kernels in inner)]
    optimisers = [
        torch.optim.Muon(matrices, weight_decay=0.05, momentum=0.9, ns_steps=4, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(others, weight_decay=0.01, fused=True),
    ]
    started, step, recent = time.monotonic(), 0, torch.zeros(2)
    while (done := (time.monotonic() - started) / 60 / args.minutes) < 1:
        step += 1
        losses = torch.stack([text_loss(text, *examples[:2]), mark_loss(marks, *examples[2:])])
        both.zero_grad()
        losses.sum().backward()
        for matrix, kernels in zip(matrices, inner, strict=True):
            matrix.grad = as_matrix(kernels.grad)
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = args.rate * min(step / 50, 1, 1.5 * (1 - done))
            optimiser.step()
        recent += losses.detach()
        if step % 200 == 0:
            print(f"step {step}, {done:.0%}: text {recent[0] / 200:.3f}, marks {recent[1] / 200:.3f}", flush=True)
            recent.zero_()
            save(both, args.weights, args.model)
    save(both, args.weights, args.model)


if __name__ == "__main__":
    main()

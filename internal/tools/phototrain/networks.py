"""The networks, and the files that the program reads them from."""

import struct
from typing import BinaryIO

import torch
from torch import Tensor, nn

from faces import LABELS, SYMBOLS

# A layer is (kernel size, stride, dilation, output channels). Only kernels of odd size are padded.
Layer = tuple[int, int, int, int]

# For each cell of its output map, the finder predicts whether a tile's centre is near, and where it is. Each position
# of the last layer covers four cells.
FINDER: list[Layer] = [
    (3, 2, 1, 12),
    (3, 2, 1, 24),
    (3, 1, 1, 24),
    (3, 2, 1, 40),
    (3, 1, 1, 40),
    (3, 1, 2, 40),
    (3, 1, 3, 40),
    (1, 1, 1, 64),
    (1, 1, 1, 12),
]
# The reader scores each label in each of the four rotations.
READER: list[Layer] = [
    (3, 1, 1, 20), (3, 2, 1, 40), (3, 1, 1, 40), (3, 2, 1, 72), (3, 1, 1, 72), (3, 2, 1, 96), (3, 1, 1, 96),
    (4, 1, 1, 192), (1, 1, 1, 4 * len(LABELS)),
]  # fmt: skip
# The text network scores each symbol at two steps in each of five columns.
TEXT: list[Layer] = [
    (3, 2, 1, 32), (3, 2, 1, 48), (3, 1, 1, 48), (3, 2, 1, 80), (3, 1, 1, 80), (4, 1, 1, 160), (1, 1, 1, 160),
    (1, 1, 1, 2 * len(SYMBOLS)),
]  # fmt: skip
# The marks network has these outputs: the kind of mark, a value's tens and units, a badge's factor from 2 to 9, and
# the offset to the mark. It has no padding, so it can learn from small crops and then be run on a whole board.
MARK_OUTPUTS = [5, 10, 10, 8, 3]  # the last output is not used, and only makes the total a multiple of four
MARKS: list[Layer] = [
    (4, 2, 1, 24), (2, 1, 1, 32), (4, 2, 1, 48), (2, 1, 1, 64), (2, 2, 1, 96), (2, 1, 1, 128), (2, 1, 1, 128),
    (1, 1, 1, sum(MARK_OUTPUTS)),
]  # fmt: skip


def build(layers: list[Layer]) -> nn.Sequential:
    parts: list[nn.Module] = []
    inputs = 3
    for side, stride, dilation, outputs in layers:
        parts += [
            nn.Conv2d(inputs, outputs, side, stride, side % 2 * (side // 2) * dilation, dilation),
            nn.BatchNorm2d(outputs),
            nn.ReLU(),
        ]
        inputs = outputs
    return nn.Sequential(*parts[:-2])


def for_finder(pictures: Tensor) -> Tensor:
    """Normalise pictures for the finder. Taking logarithms makes a board in the shade look like one in the sun."""
    logs = (pictures + 0.04).log()
    return (logs - logs.mean((1, 2, 3), keepdim=True)).contiguous(memory_format=torch.channels_last)


def for_reader(crops: Tensor) -> Tensor:
    crops = crops - crops.mean((2, 3), keepdim=True)
    return (crops / ((crops**2).mean((1, 2, 3), keepdim=True).sqrt() + 0.01)).contiguous(
        memory_format=torch.channels_last
    )


def write(file: BinaryIO, network: nn.Sequential) -> None:
    """Write the number of layers, and then each layer's shape, scales, biases and weights.

    internal/input/photo/neural reads this format.
    """
    parts = list(network)
    file.write(struct.pack("<H", len(parts[::3])))
    for i in range(0, len(parts), 3):
        layer = parts[i]
        if i + 1 < len(parts):
            layer = nn.utils.fuse_conv_bn_eval(layer.eval(), parts[i + 1].eval())
        weights = layer.weight.detach().permute(0, 2, 3, 1).flatten(1).cpu()
        scales = weights.abs().amax(1).clamp(min=1e-12) / 127
        file.write(
            struct.pack(
                "<5H", layer.kernel_size[0], layer.stride[0], layer.dilation[0], layer.in_channels, layer.out_channels
            )
        )
        for values in scales, layer.bias.detach().cpu(), (weights / scales[:, None]).round().to(torch.int8):
            file.write(values.numpy().tobytes())

import sys
import numpy as np

MASKS = {
    0: np.array([[1, 1, 1], [1, 0, 1], [1, 1, 1]]),
    1: np.array([[0, 1, 0], [1, 0, 1], [0, 1, 0]]),
}


def display(number, padded):
    print(f"generation {number}:")
    for row in padded[1:-1, 1:-1]:
        print(" ".join(np.where(row == 1, "@", ".")))


def update(padded, mode):
    before = padded
    for y in range(1, padded.shape[0] - 1):
        for x in range(1, padded.shape[1] - 1):
            s = np.sum(before[y - 1:y + 2, x - 1:x + 2] * MASKS[mode])
            if mode == 1:
                padded[y, x] = s % 2
            elif s == 3:
                padded[y, x] = 1
            elif s != 2:
                padded[y, x] = 0


data = np.loadtxt(sys.argv[1], dtype=int, ndmin=2)
mode, side = data[0]
padded = np.zeros((side + 2, side + 2), dtype=int)
for y, x in data[1:]:
    padded[y + 1, x + 1] = 1

rounds = int(sys.argv[2])
display(0, padded)
for number in range(1, rounds):
    update(padded, mode)
    display(number, padded)

import numpy as np


def window_sum(arr, i, j):
    top = max(i - 1, 0)
    left = max(j - 1, 0)
    block = arr[top:i + 2, left:j + 2]
    total = block.sum()
    return total


def evolve(initial_state):
    arr = np.array(initial_state)
    new = np.zeros_like(arr)
    for (i, j), value in np.ndenumerate(arr):
        nb = window_sum(arr, i, j)
        if value == 1:
            if nb == 2 or nb == 3:
                new[i, j] = 1
        elif nb == 3:
            new[i, j] = 1
    return new.tolist()


if __name__ == "__main__":
    print(evolve([[0, 0, 0], [1, 1, 1], [0, 0, 0]]))

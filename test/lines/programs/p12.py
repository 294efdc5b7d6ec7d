import numpy as np


def neighbour_map(z):
    p = np.pad(z, 1)
    north = p[:-2, 1:-1]
    south = p[2:, 1:-1]
    west = p[1:-1, :-2]
    east = p[1:-1, 2:]
    nw = p[:-2, :-2]
    ne = p[:-2, 2:]
    sw = p[1:-1, :-2]
    se = p[2:, 2:]
    return north + south + west + east + nw + ne + sw + se


def evolve(universe):
    z = np.array(universe, dtype=int)
    n = neighbour_map(z)

    birth = (z == 0) & (n == 3)
    survive = (z == 1) & ((n == 4) | (n == 3))

    out = np.zeros(z.shape, dtype=int)
    out[birth | survive] = 1
    return out.tolist()

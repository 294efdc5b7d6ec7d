def flatten(table):
    flat = []
    for row in table:
        flat.extend(row)
    return flat


def evolve(table):
    nrows = len(table)
    ncols = len(table[0])
    cells = flatten(table)
    updated = []
    for pos in range(len(cells)):
        r, c = divmod(pos, ncols)
        score = 0
        for rr in (r - 1, r, r + 1):
            for cc in (c - 1, c, c + 1):
                if (rr, cc) != (r, c) and 0 <= rr < nrows and 0 <= cc < ncols:
                    score += cells[rr * nrows + cc]
        if score == 3 or (score == 2 and cells[pos] == 1):
            updated.append(1)
        else:
            updated.append(0)
    # back to 2d
    return [updated[k:k + ncols] for k in range(0, len(updated), ncols)]

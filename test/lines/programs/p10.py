def evolve(cells):
    new_cells = []
    i = 0
    while i < len(cells):
        new_row = []
        j = 0
        while j < len(cells[i]):
            counter = 0
            u = i - 1
            while u <= i + 1:
                v = j - 1
                while v <= j + 1:
                    if u < len(cells) and v < len(cells[i]):
                        if not (u == i and v == j) and cells[u][v] == 1:
                            counter += 1
                    v += 1
                u += 1
            if cells[i][j] == 1 and counter <= 2:
                new_row.append(0)
            elif cells[i][j] == 1 and counter > 3:
                new_row.append(0)
            elif cells[i][j] == 0 and counter == 3:
                new_row.append(1)
            else:
                new_row.append(cells[i][j])
            j += 1
        new_cells.append(new_row)
        i += 1
    return new_cells

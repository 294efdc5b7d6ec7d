def evolve(petri):
    """Return the next generation."""
    tall = len(petri)
    wide = len(petri[0])

    # first pass: how many neighbours does everybody have
    tally = {}
    for r in range(tall):
        seen = 0
        for c in range(wide):
            for dr, dc in zip([-1, -1, -1, 0, 0, 1, 1, 1], [-1, 0, 1, -1, 1, -1, 0, 1]):
                if r + dr in range(tall) and c + dc in range(wide):
                    seen += petri[r + dr][c + dc]
            tally[r, c] = seen

    # second pass: the rules
    rules = {(1, 2): 1, (1, 3): 1, (0, 3): 1}
    fresh = []
    for r in range(tall):
        fresh.append([])
        for c in range(wide):
            key = (petri[r][c], tally[r, c])
            fresh[r].append(rules.get(key, 0))

    return fresh

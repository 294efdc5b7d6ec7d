import sys

f = open(sys.argv[1])
steps = int(sys.argv[2])
header = f.readline()
celltype = int(header[0])
N = int(header[2])

cur = ["."] * (N * N)
for entry in f.readlines():
    bits = entry.split()
    if len(bits) == 2:
        cur[int(bits[0]) * N + int(bits[1])] = "@"
f.close()

t = 0
while t <= steps:
    print("generation {}:".format(t))
    for start in range(0, N * N, N):
        print(" ".join(cur[start:start + N]))

    nxt = []
    for p in range(N * N):
        near = ""
        for q in range(max(0, p - N - 1), min(N * N, p + N + 2)):
            dy = abs(p // N - q // N)
            dx = abs(p % N - q % N)
            if dx + dy == 1 or (celltype == 0 and dx == 1 and dy == 1):
                near += cur[q]
        amount = near.count("@")
        if celltype == 1:
            nxt.append("@" if amount % 2 else ".")
        elif amount == 3 or (amount == 2 and cur[p] == "@"):
            nxt.append("@")
        else:
            nxt.append(".")
    cur = nxt
    t += 1

from sys import argv


def howMany(m, row, col, useCorners):
    last = len(m) - 1
    x = 0
    if row > 0 and m[row-1][col] == '@':
        x += 1
    if row < last and m[row+1][col] == '@':
        x += 1
    if col >= 0 and m[row][col-1] == '@':
        x += 1
    if col < last and m[row][col+1] == '@':
        x += 1
    if useCorners:
        if row > 0 and col > 0 and m[row-1][col-1] == '@':
            x += 1
        if row > 0 and col < last and m[row-1][col+1] == '@':
            x += 1
        if row < last and col > 0 and m[row+1][col-1] == '@':
            x += 1
        if row < last and col < last and m[row-1][col+1] == '@':
            x += 1
    return x


def nextMap(m, gameType):
    m2 = [r.copy() for r in m]
    for row in range(len(m)):
        for col in range(len(m)):
            x = howMany(m, row, col, gameType == 0)
            if gameType == 1:
                m2[row][col] = '@' if x % 2 == 1 else '.'
            elif m[row][col] == '@':
                if x < 2 or x >= 3:
                    m2[row][col] = '.'
            elif x == 3:
                m2[row][col] = '@'
    return m2


words = open(argv[1]).read().split()
gameType = int(words.pop(0))
dim = int(words.pop(0))
myMap = [['.' for a in range(dim)] for b in range(dim)]
while words:
    r = int(words.pop(0))
    c = int(words.pop(0))
    myMap[r][c] = '@'

for i in range(int(argv[2]) + 1):
    print('generation ' + str(i) + ':')
    for r in myMap:
        print(' '.join(r))
    myMap = nextMap(myMap, gameType)

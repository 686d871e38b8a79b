r, c, *rows = open(0).read().split()
r, c = int(r), int(c)
steps = {(0, 0): 1}
todo = [(0, 0)]
for y, x in todo:
    for p in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
        if p[0] in range(r) and p[1] in range(c) and rows[p[0]][p[1]] == "." and p not in steps:
            steps[p] = steps[y, x] + 1
            todo.append(p)
print(steps[r - 1, c - 1])

h, w = map(int, input().split())
town = [list(input()) for _ in range(h)]
seen = [[False] * w for _ in range(h)]
stack = [(i, j) for i in range(h) for j in range(w) if town[i][j] == "s"]
found = False
while stack:
    i, j = stack.pop()
    for a, b in ((i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)):
        if 0 <= a < h and 0 <= b < w and town[a][b] != "#" and not seen[a][b]:
            seen[a][b] = True
            found = found or town[a][b] == "g"
            stack.append((a, b))
print("Yes" if found else "No")

from collections import deque


def solve():
    r, c = map(int, input().split())
    g = [input() for _ in range(r)]
    dist = [[-1] * c for _ in range(r)]
    q = deque((i, row.index("S")) for i, row in enumerate(g) if "S" in row)
    dist[q[0][0]][q[0][1]] = 0
    while q:
        x, y = q.popleft()
        if g[x][y] == "E":
            return dist[x][y]
        for a, b in (x - 1, y), (x, y + 1), (x + 1, y), (x, y - 1):
            if 0 <= a < r and 0 <= b < c and g[a][b] != "#" and dist[a][b] < 0:
                dist[a][b] = dist[x][y] + 1
                q.append((a, b))
    return "oop!"


for _ in range(int(input())):
    print(solve())

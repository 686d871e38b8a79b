import sys

sys.setrecursionlimit(20000)
n, m = map(int, input().split())
maze = [input() for _ in range(n)]
vis = [[0] * m for _ in range(n)]


def dfs(x, y):
    if x < 0 or y < 0 or x >= n or y >= m or maze[x][y] == "#" or vis[x][y]:
        return
    vis[x][y] = 1
    dfs(x + 1, y)
    dfs(x, y + 1)
    dfs(x - 1, y)
    dfs(x, y - 1)


dfs(0, 0)
print("Yes" if vis[n - 1][m - 1] else "No")

import sys
from collections import deque

input = sys.stdin.readline
n, m = map(int, input().split())
graph = [list(map(int, input().rstrip())) for _ in range(n)]
count = [[0] * m for _ in range(n)]
count[0][0] = 1
queue = deque([(0, 0)])
while queue:
    x, y = queue.popleft()
    for dx, dy in (0, 1), (1, 0), (0, -1), (-1, 0):
        nx, ny = x + dx, y + dy
        if 0 <= nx < n and 0 <= ny < m and graph[nx][ny] and not count[nx][ny]:
            count[nx][ny] = count[x][y] + 1
            queue.append((nx, ny))
print(count[n - 1][m - 1])

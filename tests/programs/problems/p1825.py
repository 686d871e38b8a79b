from collections import defaultdict, deque

n, m = map(int, input().split())
corn = [input() for _ in range(n)]
where = defaultdict(list)
for i in range(n):
    for j in range(m):
        where[corn[i][j]].append((i, j))
time = [[None] * m for _ in range(n)]
q = deque(where["@"])
time[q[0][0]][q[0][1]] = 0
while corn[q[0][0]][q[0][1]] != "=":
    i, j = q.popleft()
    for a, b in (i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1):
        if "A" <= corn[a][b] <= "Z":
            one, other = where[corn[a][b]]
            a, b = other if (a, b) == one else one
        if corn[a][b] != "#" and time[a][b] is None:
            time[a][b] = time[i][j] + 1
            q.append((a, b))
print(time[q[0][0]][q[0][1]])

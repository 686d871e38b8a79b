# POJ 3083, Children of the Candy Corn.


def solve(maze):
    """maze[row][column] is '#', '.', 'S' or 'E'."""
    # Count the squares of each route, with S and E.
    left = right = shortest = 0
    return left, right, shortest


for _ in range(int(input())):
    width, height = map(int, input().split())
    print(*solve([input() for _ in range(height)]))

# POJ 3083, Children of the Candy Corn: two wall followers and a breadth-first search.
from collections import deque

# West, north, east, south. They go clockwise, so +1 turns right and -1 turns left.
STEPS = [(0, -1), (-1, 0), (0, 1), (1, 0)]
LEFT, RIGHT = -1, 1


def step(maze, square, heading):
    """The next square that way, or None if it is a wall or outside."""
    row, column = square[0] + STEPS[heading][0], square[1] + STEPS[heading][1]
    # Without this test, index -1 would be the last row or column.
    inside = 0 <= row < len(maze) and 0 <= column < len(maze[0])
    return (row, column) if inside and maze[row][column] != "#" else None


def follow_wall(maze, square, goal, hand):
    # The start is on the edge, and has only one way in.
    heading = next(way for way in range(4) if step(maze, square, way))
    squares = 1
    while square != goal:
        # Try the hand's side first, then turn away from it until a way is open.
        heading = (heading + hand) % 4
        while not step(maze, square, heading):
            heading = (heading - hand) % 4
        square = step(maze, square, heading)
        squares += 1
    return squares


def shortest(maze, start, goal):
    squares = {start: 1}
    queue = deque([start])
    while goal not in squares:
        square = queue.popleft()
        for heading in range(4):
            ahead = step(maze, square, heading)
            if ahead and ahead not in squares:
                # Marked when queued, so that no square is queued twice.
                squares[ahead] = squares[square] + 1
                queue.append(ahead)
    return squares[goal]


def find(maze, symbol):
    return next((row, line.index(symbol)) for row, line in enumerate(maze) if symbol in line)


for _ in range(int(input())):
    width, height = map(int, input().split())  # The width comes first.
    maze = [input() for _ in range(height)]
    start, goal = find(maze, "S"), find(maze, "E")
    left = follow_wall(maze, start, goal, LEFT)
    right = follow_wall(maze, start, goal, RIGHT)
    print(left, right, shortest(maze, start, goal))

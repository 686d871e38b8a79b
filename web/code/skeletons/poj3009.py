# POJ 3009, Curling 2.0.


def solve(board):
    """board[row][column] is 0 (open), 1 (block), 2 (start) or 3 (goal)."""
    # Find the fewest throws, or -1 if 10 are not enough.
    return -1


while True:
    width, height = map(int, input().split())
    if width == 0:
        break
    print(solve([list(map(int, input().split())) for _ in range(height)]))

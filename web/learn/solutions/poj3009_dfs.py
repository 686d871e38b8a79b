# POJ 3009, Curling 2.0, depth first: make a throw, search on, and take the throw back.
LIMIT = 10
BLOCK, START, GOAL = 1, 2, 3

# West, north, east, south.
STEPS = [(0, -1), (-1, 0), (0, 1), (1, 0)]


# No square is marked as visited: with other blocks left, it is another position.
def search(board, row, column, thrown, best):
    """The fewest throws that win from here, or `best` if that is no more."""
    height, width = len(board), len(board[0])
    for down, across in STEPS:
        if thrown + 1 >= best:  # One more throw cannot beat the best, or the limit.
            break
        r, c = row + down, column + across
        while 0 <= r < height and 0 <= c < width and board[r][c] not in (BLOCK, GOAL):
            r, c = r + down, c + across
        if not (0 <= r < height and 0 <= c < width):
            continue
        if board[r][c] == GOAL:
            return thrown + 1
        if (r - down, c - across) == (row, column):  # The stone touches this block.
            continue
        board[r][c] = 0
        best = search(board, r - down, c - across, thrown + 1, best)
        board[r][c] = BLOCK
    return best


while True:
    width, height = map(int, input().split())  # The width comes first.
    if width == 0:
        break
    board = [list(map(int, input().split())) for _ in range(height)]
    row = next(row for row in range(height) if START in board[row])
    best = search(board, row, board[row].index(START), 0, LIMIT + 1)
    print(best if best <= LIMIT else -1)

"""Solvers written from the rules alone, to judge the engines by. Nothing here imports lamplit.

Both judges take a `Board` and return answers in the form that `lamplit solve --json` prints:

    sat.solutions(board, limit=2)   any size, up to `limit` solutions
    exhaustive.solutions(board)     tiny boards, every solution
"""

"""The three games as SAT, solved by CaDiCaL.

Connectivity is left out of each formula. A model that falls apart is answered with *cuts*,
clauses that every connected solution obeys and that model does not.
"""

from itertools import combinations, product

from pysat.formula import IDPool
from pysat.solvers import Cadical195

from support.judges.board import (
    SHAPES,
    SIDES,
    SIDES_AND_CORNERS,
    UNKNOWN,
    Answer,
    Board,
    bridge_answer,
    components,
    crossing_pairs,
    sight_lines,
)


def solutions(board: Board, limit: int = 2, *, connected: bool = True) -> list[Answer]:
    """Return `limit` different solutions, or all of them if there are fewer.

    Without `connected`, a solution may fall into several groups.
    """
    encoding = encode(board)
    return solve_clauses(encoding, encoding.clauses(), limit, connected=connected)


def encode(board: Board):
    return _ENCODINGS[board.game](board)


def solve_clauses(encoding, formula, limit: int, *, connected: bool = True) -> list[Answer]:
    found = []
    with Cadical195() as solver:
        for clause in formula:
            if not clause:
                return []
            solver.add_clause(clause)
        while len(found) < limit and solver.solve():
            true = {literal for literal in solver.get_model() if literal > 0}
            clauses = list(encoding.cuts(true)) if connected else []
            if not clauses:
                found.append(encoding.answer(true))
                clauses = [[-choice if choice in true else choice for choice in encoding.choices]]
            if not all(clauses):
                break
            solver.append_formula(clauses)
    return found


def _cell_cuts(board, variable, steps, true):
    """If a group stays, and so does a cell of another, then a cell on the group's rim joins."""
    members = [cell for cell in board.cells if variable[cell] in true]
    groups = components(members, lambda cell: board.around(cell, steps))
    if len(groups) < 2:
        return
    for index, group in enumerate(groups):
        rim = {other for cell in group for other in board.around(cell, steps)} - group
        elsewhere = min(groups[index - 1])
        for cell in sorted(group):
            yield [-variable[cell], -variable[elsewhere], *(variable[each] for each in sorted(rim))]


class _Hakoiri:
    def __init__(self, board):
        self.board = board
        pool = IDPool()
        self.holds = {key: pool.id(key) for key in product(board.cells, SHAPES)}
        self.filled = {cell: pool.id(cell) for cell in board.cells}
        self.choices = list(self.holds.values())

    def clauses(self):
        for cell in self.board.cells:
            shapes = [self.holds[cell, shape] for shape in SHAPES]
            yield [-self.filled[cell], *shapes]
            yield from ([-shape, self.filled[cell]] for shape in shapes)
            yield from ([-one, -other] for one, other in combinations(shapes, 2))
            for other, shape in product(self.board.around(cell, SIDES_AND_CORNERS), SHAPES):
                yield [-self.holds[cell, shape], -self.holds[other, shape]]
        for room, shape in product(self.board.rooms, SHAPES):
            places = [self.holds[cell, shape] for cell in room]
            yield places
            yield from ([-one, -other] for one, other in combinations(places, 2))
        for cell, clue in self.board.clues.items():
            yield [self.filled[cell] if clue == UNKNOWN else self.holds[cell, clue]]

    def cuts(self, true):
        return _cell_cuts(self.board, self.filled, SIDES, true)

    def answer(self, true):
        placed = {cell: shape for (cell, shape), holds in self.holds.items() if holds in true}
        return self.board.rows(lambda cell: placed.get(cell, "."))


class _Mochikoro:
    def __init__(self, board):
        self.board = board
        self.pool = IDPool()
        self.pale = {cell: self.pool.id(cell) for cell in board.cells}
        self.choices = list(self.pale.values())

    def clauses(self):
        # This says nothing, but makes each cell known to the solver on a board with no blocks.
        yield from ([pale, -pale] for pale in self.choices)
        for row, col in product(range(self.board.height - 1), range(self.board.width - 1)):
            block = [self.pale[cell] for cell in product((row, row + 1), (col, col + 1))]
            yield block
            # An island with no inner corner is a rectangle.
            for last in block:
                yield [pale if pale == last else -pale for pale in block]
        for cell, clue in self.board.clues.items():
            yield from self._island_clauses(cell, clue)

    def _island_clauses(self, cell, clue):
        options = []
        for body in self._rectangles_over(cell, clue):
            if len(body & self.board.clues.keys()) == 1:
                option = self.pool.id(("island", min(body), max(body)))
                options.append(option)
                rim = {other for inner in body for other in self.board.around(inner)} - body
                yield from ([-option, self.pale[inner]] for inner in sorted(body))
                yield from ([-option, -self.pale[outer]] for outer in sorted(rim))
        yield options

    def _rectangles_over(self, cell, area):
        row_spans = _spans_over(cell[0], self.board.height)
        for rows, cols in product(row_spans, _spans_over(cell[1], self.board.width)):
            if area in (UNKNOWN, len(rows) * len(cols)):
                yield set(product(rows, cols))

    def cuts(self, true):
        return _cell_cuts(self.board, self.pale, SIDES_AND_CORNERS, true)

    def answer(self, true):
        return self.board.rows(lambda cell: "." if self.pale[cell] in true else "#")


def _spans_over(index, length):
    return [range(*ends) for ends in product(range(index + 1), range(index + 1, length + 1))]


class _Hashi:
    def __init__(self, board):
        self.board = board
        self.pairs = sight_lines(board)
        pool = IDPool()
        self.has = {key: pool.id(key) for key in product(self.pairs, range(3))}
        self.choices = list(self.has.values())
        self.pairs_at = {
            island: [pair for pair in self.pairs if island in pair] for island in board.clues
        }

    def clauses(self):
        for pair in self.pairs:
            counts = [self.has[pair, count] for count in range(3)]
            yield counts
            yield from ([-one, -other] for one, other in combinations(counts, 2))
        for pair, other in crossing_pairs(self.pairs):
            yield [self.has[pair, 0], self.has[other, 0]]
        for island, clue in self.board.clues.items():
            pairs = self.pairs_at[island]
            for counts in product(range(3), repeat=len(pairs)):
                if clue not in (UNKNOWN, sum(counts)):
                    yield [-self.has[key] for key in zip(pairs, counts, strict=True)]

    def cuts(self, true):
        def bridged_to(island):
            in_use = (pair for pair in self.pairs_at[island] if self.has[pair, 0] not in true)
            return [end for pair in in_use for end in pair]

        groups = components(self.board.clues, bridged_to)
        for group in groups if len(groups) > 1 else ():
            yield [-self.has[pair, 0] for pair in self.pairs if len(group.intersection(pair)) == 1]

    def answer(self, true):
        return bridge_answer(
            {pair: count for (pair, count), has in self.has.items() if has in true}
        )


_ENCODINGS = {"hakoiri": _Hakoiri, "mochikoro": _Mochikoro, "hashi": _Hashi}

"""A game's help page."""

from lamplit import library
from lamplit.api import routes
from lamplit.api.screens import Json
from lamplit.api.screens.explanation import Narrator
from lamplit.api.screens.pictures import fault_flags, picture
from lamplit.core.game import AnyGame, Diagram
from lamplit.core.grid import union
from lamplit.core.jobs import Job
from lamplit.core.marks import edited
from lamplit.formats.reader import read_puzzle
from lamplit.logic.generate import Graded, generate
from lamplit.logic.steps import techniques_of
from lamplit.play.finishes import FinishedLesson
from lamplit.play.store import Store

# Its puzzle must be no chart, which a test checks.
_WALKTHROUGH_SEED = 4_000_000_000

_TIMES = (
    "The clock starts when a puzzle first appears, and never pauses, not even for a reload or a "
    "restart. Your first finish is kept for good; a replay is untimed practice.",
    "A time is verified if you had no help, took under a day, stayed on this page without a "
    "reload, and your moves replay to a win. Any other time is marked local. A finish with "
    "Explain, Hint, Reveal or a printed key counts as complete, with no time.",
    "You can put your name to a verified time on a chart and send it as a link. There is no "
    "server, so the times that friends send are self-reported.",
)
_SCORES = (
    "A seeded {size}×{size} is a challenge. You score 1000, less one for each placement that the "
    "answer does not need. Undo takes a placement back; removing it by hand does not. Time does "
    "not count.",
    "A run is practice at any other size, after Explain, Hint, Reveal or a printed key, after a "
    "reload, as a replay, or on a puzzle that this browser has opened before, even turned or "
    "mirrored. Daily, graded and opened puzzles keep a time instead.",
    "A challenge link sends a friend the same puzzle and your score. There is no server, so "
    "scores are self-reported.",
)
_COMMON_QUESTIONS = (
    (
        "Will I ever have to guess?",
        "Not on a chart, a daily or a graded puzzle: each has one solution that reasoning reaches. "
        "When you are stuck, Explain shows where to look, then why, then the move.",
    ),
    (
        "Where is my progress kept?",
        "In this browser, after every move. Settings can export it to a file for another browser.",
    ),
)


def screen(store: Store, game: AnyGame) -> Job[Json]:
    """Describe the help page."""
    taught = {lesson.technique for lesson in library.lessons(game)}
    size = game.numbered and game.numbered.challenge_size
    return {
        "kind": "help",
        "route": str(routes.HelpPage(game)),
        "back": str(routes.GamePage(game)),
        "name": game.about.name,
        "goal": game.help.goal,
        "ending": game.help.ending,
        "rules": [
            {"text": rule.text, "diagrams": [diagram(game, each) for each in rule.diagrams]}
            for rule in game.help.rules
        ],
        "walkthrough": (yield from _walkthrough(game)),
        "records": [text.format(size=size) for text in _SCORES] if size else _TIMES,
        "controls": game.controls,
        "tips": game.help.tips,
        "lessons": [
            {
                "name": each.name,
                "grade": str(each.tier),
                "route": str(routes.LessonPuzzle(game, each.id)),
                "isDone": store.has(FinishedLesson, str(routes.LessonPuzzle(game, each.id))),
            }
            for each in techniques_of(game)
            if each.id in taught
        ],
        "questions": [*game.help.questions, *_COMMON_QUESTIONS],
        "about": game.help.about,
    }


def diagram(game: AnyGame, drawn: Diagram) -> Json:
    """Draw a diagram, with whatever the game's own rules find broken in it."""
    puzzle = read_puzzle(drawn.link, [game]).puzzle
    marks = [int(digit) for digit in drawn.marks if digit != " "]
    faulty = union(rule.cells for rule in game.broken_rules(puzzle, marks))
    return {
        "picture": picture(game, puzzle, marks, over=fault_flags(game, puzzle, faulty)),
        "caption": drawn.caption,
        "isRight": not faulty,
    }


def walkthrough_puzzle(game: AnyGame) -> Job[Graded]:
    """Make the smallest, easiest kind of puzzle."""
    size = game.setter.sizes[0]
    return generate(game, size, game.setter.grades[size][0], _WALKTHROUGH_SEED)


def _walkthrough(game: AnyGame) -> Job[Json]:
    puzzle, solution, proof = yield from walkthrough_puzzle(game)
    bare = game.starting_marks(puzzle)
    narrator = Narrator(game, puzzle, bare)
    frames = [
        _still("Here is a small puzzle. Each step follows from the rules.", game.draw(puzzle, bare))
    ]
    for step in proof.steps:
        frames += narrator.tell(step)
        # The step's marks are ghosts in its own frame, and real in the next.
        narrator.marks = edited(bare, narrator.edits(narrator.candidates))
    frames.append(
        _still("Every rule is met, so the puzzle is solved.", game.draw(puzzle, solution))
    )
    return {"backdrop": game.backdrop(puzzle), "frames": frames}


def _still(text: str, shapes: object) -> Json:
    return {"text": text, "spoken": text, "shapes": shapes, "over": []}

"""A game's help page."""

from lamplit.api.addresses import game_route
from lamplit.api.app import App
from lamplit.api.lesson_sources import course_route, lesson_route
from lamplit.api.protocol import Frame, HelpScreen, Walkthrough, WorkedDiagram, WorkedRule
from lamplit.api.screens.explanation import Narrator
from lamplit.core.game import AnyGame, Diagram, Order
from lamplit.core.grid import union
from lamplit.core.jobs import Job
from lamplit.core.marks import edited
from lamplit.core.messages import Language, Message, gettext
from lamplit.core.pictures import draw, fault_flags, picture
from lamplit.core.reasoning import Grade
from lamplit.core.scene import Shape
from lamplit.formats.reader import read_puzzle
from lamplit.logic.generate import Graded, generate
from lamplit.logic.steps import techniques_of
from lamplit.play.finishes import FinishedLesson

# Its puzzle must be no chart, which a test checks.
_WALKTHROUGH_SEED = 4_000_000_000

_TIMES = [
    gettext(
        "The clock starts when a puzzle first appears, and runs on through a restart. On a chart "
        "it never pauses. Only your first finish counts; a replay is untimed practice."
    ),
    gettext(
        "A time is verified if you had no help, took under a day, stayed on this page without a "
        "reload, and your moves replay to a win. Any other time is marked local. A finish with "
        "Explain, Hint, Reveal or a printed key counts as complete, with no time."
    ),
    gettext(
        "You can put your name to a verified time on a chart and send it as a link. There is no "
        "server, so the times that friends send are self-reported."
    ),
]
_COMMON_QUESTIONS = (
    (
        gettext("Will I ever have to guess?"),
        gettext(
            "Not on a chart, a daily or a graded puzzle: each has one solution that reasoning "
            "reaches. When you are stuck, Explain shows where to look, then why, then the move."
        ),
    ),
    (
        gettext("Where is my progress kept?"),
        gettext(
            "In this browser, after every move. Settings can export it to a file for another "
            "browser."
        ),
    ),
)


def screen(app: App, game: AnyGame) -> Job[HelpScreen]:
    """Describe the help page."""
    taught = {lesson.technique for lesson in app.library.lessons(game)}
    return {
        "kind": "help",
        "route": game_route(game, "/help"),
        "back": game_route(game),
        "name": game.about.name,
        "goal": game.help.goal,
        "ending": game.help.ending,
        "rules": worked_rules(game),
        "walkthrough": (yield from _walkthrough(game, app.language)),
        "records": _scores(game.numbered.challenge_size) if game.numbered else _TIMES,
        "controls": game.controls,
        "tips": list(game.help.tips),
        "lessons": [
            {
                "name": each.name,
                "grade": each.tier.label,
                "route": lesson_route(game, each.id),
                "isDone": app.store.has(FinishedLesson, lesson_route(game, each.id)),
            }
            for each in techniques_of(game)
            if each.id in taught
        ],
        "course": course_route(game),
        "questions": [*game.help.questions, *_COMMON_QUESTIONS],
        "about": game.help.about,
    }


def worked_rules(game: AnyGame) -> list[WorkedRule]:
    """Describe the rules, each with its diagrams."""
    return [
        {"text": rule.text, "diagrams": [diagram(game, each) for each in rule.diagrams]}
        for rule in game.help.rules
    ]


def diagram(game: AnyGame, drawn: Diagram) -> WorkedDiagram:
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
    return generate(game, Order.square(game.setter.sizes[0], Grade.EASY), _WALKTHROUGH_SEED)


def _walkthrough(game: AnyGame, language: Language) -> Job[Walkthrough]:
    puzzle, solution, proof = yield from walkthrough_puzzle(game)
    bare = game.starting_marks(puzzle)
    narrator = Narrator(game, puzzle, bare, language)
    opening = gettext("Here is a small puzzle. Each step follows from the rules.")
    frames = [_still(language.say(opening), draw(game, puzzle, bare))]
    for step in proof.steps:
        frames += narrator.tell(step)
        # The step's marks are ghosts in its own frame, and real in the next.
        narrator.marks = edited(bare, narrator.edits(narrator.candidates))
    ending = gettext("Every rule is met, so the puzzle is solved.")
    frames.append(_still(language.say(ending), draw(game, puzzle, solution)))
    return {"backdrop": game.backdrop(puzzle), "frames": frames}


def _still(text: str, shapes: list[Shape]) -> Frame:
    return {"text": text, "spoken": text, "shapes": shapes, "over": []}


def _scores(size: int) -> list[Message]:
    return [
        gettext(
            "A seeded {size}×{size} is a challenge. You score 1000, less one for each placement "
            "that the answer does not need. Undo takes a placement back; removing it by hand does "
            "not. Time does not count.",
            size=size,
        ),
        gettext(
            "A run is practice at any other size, after Explain, Hint, Reveal or a printed key, "
            "after a reload, as a replay, or on a puzzle that this browser has opened before, even "
            "turned or mirrored. Daily, graded and opened puzzles keep a time instead."
        ),
        gettext(
            "A challenge link sends a friend the same puzzle and your score. There is no server, "
            "so scores are self-reported."
        ),
    ]

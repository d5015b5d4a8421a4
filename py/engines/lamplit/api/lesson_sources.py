"""The sources that teach: lessons, drills and introductions, with their addresses."""

from dataclasses import dataclass
from itertools import chain

from lamplit.api.addresses import HOME, game_route
from lamplit.api.protocol import PageLink
from lamplit.api.sources import Source
from lamplit.core.game import AnyGame, Puzzle
from lamplit.core.grid import Grid
from lamplit.core.jobs import Budget, Job
from lamplit.core.messages import Message, gettext
from lamplit.formats.puzzlink import split_path
from lamplit.library import Lesson, Library
from lamplit.logic.steps import techniques_of
from lamplit.play.finishes import FinishedLesson
from lamplit.play.saves import Save, pasted_route
from lamplit.play.store import Store
from lamplit.play.times import FirstSolve


@dataclass(frozen=True)
class LessonSource(Source):
    """A tiny board that teaches one technique."""

    lesson: Lesson

    @property
    def route(self) -> str:
        return lesson_route(self.game, self.lesson.technique)

    @property
    def grid(self) -> Grid:
        return split_path(self.lesson.puzzle).grid

    @property
    def caption(self) -> Message:
        return gettext("Lesson")

    @property
    def subject(self) -> tuple[Message, Message, Message]:
        """Its name, its idea and its task."""
        taught = next(each for each in techniques_of(self.game) if each.id == self.lesson.technique)
        return taught.name, taught.summary, gettext("Use this idea to find the move at {place}.")

    def aside(self, *, is_learnt: bool) -> PageLink | None:
        """Return another way on, to offer beside the usual one."""
        route = drill_route(self.game, self.lesson.technique, 1)
        return {"label": gettext("Practise it"), "route": route} if is_learnt else None

    def load(self, store: Store, tally: Budget | None = None) -> Job[Puzzle]:
        return self._read(self.lesson.puzzle)

    def back(self, library: Library) -> str:
        return game_route(self.game, "/help")

    def next(self, library: Library, store: Store) -> PageLink | None:
        lessons = library.lessons(self.game)
        for following in lessons[lessons.index(self.lesson) + 1 :]:
            route = lesson_route(self.game, following.technique)
            return {"label": gettext("Next lesson"), "route": route}
        return super().next(library, store)


@dataclass(frozen=True)
class DrillSource(LessonSource):
    """One of several positions whose easiest move takes a technique."""

    number: int
    total: int

    @property
    def route(self) -> str:
        return drill_route(self.game, self.lesson.technique, self.number)

    @property
    def caption(self) -> Message:
        return gettext("Drill · {number} of {total}", number=self.number, total=self.total)

    @property
    def is_followed(self) -> bool:
        return self.number < self.total

    def aside(self, *, is_learnt: bool) -> PageLink | None:
        return None

    def back(self, library: Library) -> str:
        return course_route(self.game)

    def next(self, library: Library, store: Store) -> PageLink | None:
        if not self.is_followed:
            return {"label": gettext("On with the course"), "route": course_route(self.game)}
        route = drill_route(self.game, self.lesson.technique, self.number + 1)
        return {"label": gettext("Next position"), "route": route}


@dataclass(frozen=True)
class IntroSource(LessonSource):
    """A step of a game's introduction."""

    number: int

    @property
    def subject(self) -> tuple[Message, Message, Message]:
        exercise = self.game.help.intro[self.number - 1]
        return exercise.title, exercise.rule, exercise.task

    @property
    def route(self) -> str:
        return game_route(self.game, f"/intro/{self.number}")

    @property
    def caption(self) -> Message:
        total = len(self.game.help.intro)
        return gettext("Introduction · {number} of {total}", number=self.number, total=total)

    @property
    def is_followed(self) -> bool:
        return self.number < len(self.game.help.intro)

    def aside(self, *, is_learnt: bool) -> PageLink | None:
        if not is_learnt:
            return {"label": gettext("Skip"), "route": game_route(self.game)}
        if not self.is_followed:
            return {"label": gettext("Learn the techniques"), "route": course_route(self.game)}
        return None

    def back(self, library: Library) -> str:
        return HOME

    def next(self, library: Library, store: Store) -> PageLink | None:
        if self.is_followed:
            return {"label": gettext("Next"), "route": intro_step(self.game, self.number + 1).route}
        label = gettext("Play {game}", game=self.game.about.name)
        return {"label": label, "route": game_route(self.game)}


def intro_step(game: AnyGame, number: int) -> IntroSource:
    """Return a step of a game's introduction, counted from 1."""
    exercise = game.help.intro[number - 1]
    return IntroSource(game, Lesson("", exercise.link, exercise.marks, exercise.move), number)


def intro_offer(game: AnyGame, store: Store) -> str | None:
    """Return the address of a game's introduction, for a player who has done nothing in it yet."""
    prefixes = game_route(game), pasted_route(f"{game.about.id}/")
    done = chain(store.names(FirstSolve), store.names(FinishedLesson))
    if not game.help.intro or any(name.startswith(prefixes) for name in done):
        return None
    saves = store.read_all(Save, game_route(game)).values()
    return intro_step(game, 1).route if all(save.state == "fresh" for save in saves) else None


def course_route(game: AnyGame) -> str:
    """Return the address of a game's course."""
    return game_route(game, "/learn")


def drill_route(game: AnyGame, technique: str, number: int) -> str:
    """Return the address of a position of a technique's drill, counted from 1."""
    return game_route(game, f"/drill/{technique}/{number}")


def lesson_route(game: AnyGame, technique: str) -> str:
    """Return the address of a technique's lesson."""
    return game_route(game, f"/lesson/{technique}")

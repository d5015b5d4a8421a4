"""What a game's help page says."""

from dataclasses import dataclass

from lamplit.core.scene import Shape


@dataclass(frozen=True)
class Diagram:
    """A small board that keeps a rule or breaks it. The game's own rules say which."""

    link: str
    marks: str  # a digit for each slot; spaces are only for reading
    caption: str


@dataclass(frozen=True)
class Rule:
    """One rule, with its worked diagrams."""

    text: str
    diagrams: tuple[Diagram, ...]


@dataclass(frozen=True)
class Symbol:
    """Something that explanations draw, and that their sentences do not name."""

    sample: Shape  # drawn in one cell
    meaning: str


@dataclass(frozen=True)
class Help:
    """The parts of a help page that differ from game to game."""

    goal: str
    ending: str
    rules: tuple[Rule, ...]
    tips: tuple[str, ...]
    questions: tuple[tuple[str, str], ...]
    about: str
    legend: tuple[Symbol, ...] = ()

"""Everything that the page and the engine say to each other.

An operation's annotations name its request and its reply here. The door checks requests against
these types, and site/js/protocol.d.ts is made from them: run `python -m lamplit.publish.typescript`
after a change. A `Message` reaches the page as a string in the player's language.
"""

from typing import Literal, NotRequired, TypedDict

from lamplit.core.controls import Command, Controls
from lamplit.core.game import Highlight
from lamplit.core.marks import Manner
from lamplit.core.messages import Catalogue, Message
from lamplit.core.scene import Backdrop, Picture, Shape, Target
from lamplit.play.store import Write

# Requests


class Stamp(TypedDict, total=False):
    """When the player acted. The page adds it to every request."""

    now: int
    tick: int
    today: str
    utcOffset: int  # minutes by which the player's clock is ahead of UTC


class NoFields(TypedDict):
    """A request or a reply that says nothing more."""


class RouteRequest(TypedDict):
    """Names a page, or the puzzle that is meant: a restarted engine must open it first."""

    route: str
    savedAs: NotRequired[str]  # for the page's journal, since a pack may be reordered meanwhile


class MoveRequest(RouteRequest):
    """A tool, used on cells that are named as `row,col`."""

    tool: str
    cells: list[str]
    manner: NotRequired[Manner]
    tidies: NotRequired[bool]  # the notes that the move rules out go with it
    stroke: NotRequired[int]  # the same for each part of one that keys make


class CellRequest(RouteRequest):
    """Names a target."""

    cell: str


class DescribeRequest(RouteRequest):
    """Asks for the board in characters: the player's own, or the solution that they have seen."""

    revealed: NotRequired[bool]


class IndexRequest(RouteRequest):
    """Names one of a puzzle's checkpoints or variants, or a move of its review."""

    index: int


class PlaceRequest(RouteRequest):
    """Names a cell, or the two ends of a link. Where it only steers help, it may name none."""

    cells: list[str]


class ExplainRequest(RouteRequest):
    """Asks for the next move: near these cells or, with none, near the last move."""

    cells: NotRequired[list[str]]


class FollowRequest(RouteRequest):
    """Asks for the move that an explanation ends in."""

    edits: str
    struck: NotRequired[str]


class PrintRequest(RouteRequest):
    """Asks for a sheet, perhaps with the answer key."""

    key: NotRequired[bool]


class ClaimRequest(RouteRequest):
    """Puts a name to a time."""

    name: str


class NewPuzzleRequest(TypedDict):
    """Asks for an unseen puzzle. Without a grade, it is one of the game's numbered ones."""

    game: str
    size: str
    grade: str
    isSymmetric: NotRequired[bool]
    entropy: int


class UnansweredRequest(TypedDict):
    """A move that a closed page left behind."""

    op: str
    now: int
    tick: int
    tool: NotRequired[str]
    cells: NotRequired[list[str]]
    manner: NotRequired[Manner]
    tidies: NotRequired[bool]
    stroke: NotRequired[int]
    overtaken: NotRequired[bool]  # another tab has changed the save since


class RecoverRequest(RouteRequest):
    """All that closed pages left unanswered on one puzzle, in order."""

    requests: list[UnansweredRequest]


class StoredRequest(TypedDict):
    """All of storage at the start, or writes that the engine did not make itself."""

    entries: dict[str, str | None]
    embedded: NotRequired[bool]
    unsaved: NotRequired[dict[str, str]]  # this tab's own texts, which those writes overtook
    catalogue: NotRequired[Catalogue]  # in whose language to answer from now on
    files: NotRequired[dict[str, str]]  # of the library, that an earlier engine was supplied with


class OpenRequest(RouteRequest):
    """An address to go to."""

    isOnScreen: NotRequired[bool]  # then nothing starts afresh, not even a lesson


class FileRequest(TypedDict):
    """A file of the library that the engine has asked for."""

    path: str
    text: str


class MergeRequest(TypedDict):
    """A backup. A lean merge leaves out its finished boards."""

    text: str
    lean: NotRequired[bool]


class DescribeDraftRequest(RouteRequest):
    """All that a draft has besides its clues and its walls."""

    title: str
    author: str
    symmetry: Literal["none", "half-turn", "mirror"]
    width: int
    height: int


class FinishRequest(RouteRequest):
    """Asks for a draft to be finished, in a way that differs each time."""

    entropy: int


class NewDraftRequest(TypedDict):
    """Asks for a blank draft."""

    game: str
    width: int
    height: int


class AddToSetRequest(RouteRequest):
    """Names a set by its id or, where that is empty, gives the title of a new one."""

    set: str
    title: str


class SetRequest(TypedDict):
    """Names a set."""

    id: str


class RenameRequest(SetRequest):
    """Gives a set its title and its author."""

    title: str
    author: str


class RemovalRequest(SetRequest):
    """Names a puzzle of a set by its clues, since another tab may have changed the numbers."""

    clues: str


# A puzzle in play

Layer = dict[str, list[Shape]]  # by key. A key with no shapes is gone


class BoardPatch(TypedDict):
    """What has changed on a board since revision `base` or, where that is null, all of it."""

    revision: int
    base: int | None
    marks: list[Layer]  # from the bottom up, between the backdrop's two parts
    flags: list[Layer]  # over everything. Their keys are the cells that break a rule
    labels: dict[str, Message]  # by cell
    tones: dict[str, int]  # by cell. A stroke changes only those of the tone that it began on


class ClockReading(TypedDict):
    """A clock, and the moment at which it showed that."""

    elapsed: int
    now: int
    tick: int
    canPause: bool
    isPaused: bool


class NamedTime(TypedDict):
    """A line of a chart's table."""

    name: str
    time: Message
    label: Message


class Records(TypedDict):
    """A chart's times."""

    first: Message | None
    later: list[Message]  # first solves in other browsers
    times: list[NamedTime]
    canClaim: bool
    terms: Message
    name: str | None


class Card(TypedDict):
    """A time or a score to pass on."""

    kind: Literal["record", "challenge"]
    name: Message
    caption: Message
    figure: Message | str
    lines: list[Message]
    route: str
    picture: Picture


class DailyResult(TypedDict):
    """What a daily's win adds."""

    streak: int
    event: Message | None
    next: "PageLink"
    lines: list[Message]  # to share. They give nothing of the puzzle away
    route: str


class Outcome(TypedDict):
    """What is said of a win."""

    praise: Message
    headline: Message
    remark: NotRequired[Message]
    detail: Message | None  # the small print
    card: NotRequired[Card]
    daily: NotRequired[DailyResult]


class PageLink(TypedDict):
    """A way on."""

    label: Message
    route: str


class LessonStatus(TypedDict):
    """What a lesson teaches, where its move is, and whether it has been made."""

    name: Message
    summary: Message
    task: str
    over: list[Shape]
    focus: str | None
    isLearnt: bool
    isTriedWrongly: bool
    praise: Message
    aside: PageLink | None  # another way on: to skip an introduction, or to practise a lesson


class ModeStatus(TypedDict, total=False):
    """How an attempt stands. Each mode says only what it has to say."""

    clock: ClockReading
    runStatus: Message
    helpCost: Message  # what taking help would lose
    outcome: Outcome
    records: Records
    lesson: LessonStatus


class PlayState(ModeStatus):
    """The part of the play screen that a move changes."""

    route: str
    board: BoardPatch
    fault: Message | None
    solved: bool
    canUndo: bool
    canRedo: bool
    canFill: bool
    isFullButWrong: bool
    isOnTrial: bool
    offer: Message | None  # of another version of the board
    hasVariants: bool
    verdict: Message | None
    awaitsVerdict: bool
    canReview: bool
    score: int | None  # the latest one earned in this game


# Explanations


class Phrase(TypedDict):
    """A run of a sentence, with the paint of what it mentions, if anything."""

    words: str
    key: str


class LegendEntry(TypedDict):
    """A symbol on the board, and what it means."""

    sample: Shape
    meaning: Message


class Frame(TypedDict):
    """A sentence, and how the board looks while it is read."""

    text: str
    spoken: str  # the same, with rows and columns
    over: list[Shape]
    phrases: NotRequired[list[Phrase]]
    shapes: NotRequired[list[Shape]]  # in place of the board's marks
    focus: NotRequired[str | None]  # a cell to bring into view
    technique: NotRequired[Message]
    lesson: NotRequired[str]
    isSupposed: NotRequired[bool]
    legend: NotRequired[list[LegendEntry]]
    cases: NotRequired["Cases"]


class Cases(TypedDict):
    """What a frame's "each" or "every" stands for, one at a time, over the same marks."""

    shapes: list[Shape]
    frames: list[Frame]


class KeptNotes(TypedDict):
    """The move with pencil marks for what was ruled out, and the candidates that none can say."""

    edits: str
    struck: str


class Ending(TypedDict, total=False):
    """What an explanation can leave on the board."""

    edits: str
    isOnlyNotes: bool  # since a move would take a second what-if
    keptNotes: KeptNotes | None


class Explanation(Ending):
    """Where to look, why, and the move. An answer to "Why here?" opens on its frames."""

    kind: Literal["steps", "answer", "mistake", "stalled"]
    look: Frame
    frames: NotRequired[list[Frame]]
    groundwork: NotRequired[int]  # how many of them come before the step that `look` points to


class ReviewedMove(TypedDict):
    """A change of a finished solve."""

    took: int  # milliseconds since the one before, or 0 if that is not known
    kind: Literal["move", "pause", "slip", "help"]


class Review(TypedDict):
    """A finished solve, in outline."""

    summary: Message
    moves: list[ReviewedMove]


class Answer(TypedDict):
    """The solution, to show over the player's marks."""

    shapes: list[Shape]
    labels: dict[str, Message]


class PrintSheet(TypedDict):
    """A puzzle to print."""

    title: Message
    caption: Message
    rules: list[Message]
    puzzle: Picture
    key: Picture | None


# Screens


class GradeChoice(TypedDict):
    """A grade that a size can have. An empty value stands for the game's numbered puzzles."""

    value: str
    label: Message
    remark: Message
    canBeSymmetric: bool


class GradeOffer(TypedDict):
    """The grades that some sizes can have."""

    grades: list[GradeChoice]
    usual: str  # for when the one that was chosen cannot be had


class PuzzleKind(TypedDict):
    """What a new puzzle is to be like."""

    game: str
    width: int
    height: int
    grade: str
    isSymmetric: bool


class Maker(TypedDict):
    """The choice of a new puzzle."""

    chosen: PuzzleKind
    sides: list[int]  # that a width or a height can be
    squares: list[int]  # a few of those, to pick at a touch
    offers: list[GradeOffer]
    offerAt: list[list[int]]  # a row for each height, with an index for each width


class Layout(Backdrop):
    """The part of a board that no move changes, with its targets."""

    targets: list[Target]


class PlayScreen(TypedDict):
    """A puzzle, with all that is needed to play it."""

    kind: Literal["play"]
    route: str
    savedAs: str
    storedUnder: list[str]  # the key of its save, and any other that it depends on
    outOn: str | None  # the first date on which it may be played
    back: str  # for a player who came here directly
    atlas: str | None  # that it is a chart of, or its pack
    credit: Message | None  # who set it, and any pack that it is from
    next: PageLink | None  # null if another like it is to be made
    share: str
    embed: dict[str, str]  # the attributes of the element that shows it in another page
    help: str
    intro: str | None  # for a player who is new to the game
    game: str
    name: Message
    noun: Message
    caption: Message
    goal: Message
    stakes: Message
    afterRestart: Message  # what a restart does not undo, while a time or a score is at stake
    rules: list[Message]
    link: str
    maker: Maker
    controls: Controls
    layout: Layout
    keepsFullSize: bool  # it opens with targets a fingertip wide, even if it must then pan
    state: PlayState


class GameCard(TypedDict):
    """A game, on the home screen."""

    route: str
    editor: str
    name: Message
    tagline: Message
    stock: Message
    picture: Picture


class DailyCard(TypedDict):
    """Today's puzzle of a game."""

    route: str
    name: Message
    caption: Message
    isDone: bool
    isEvent: bool
    streak: int


class PackCard(TypedDict):
    """A pack, wherever it is offered."""

    route: str
    title: Message | str
    byline: Message | None
    stock: Message
    done: int
    total: int
    picture: Picture


class UnfinishedCard(TypedDict):
    """A puzzle to continue."""

    route: str
    name: Message
    caption: Message
    isTicking: bool
    hasVariants: bool
    picture: Picture


class HomeScreen(TypedDict):
    """The games, today's puzzles and the unfinished ones."""

    kind: Literal["home"]
    route: str
    games: list[GameCard]
    today: list[DailyCard]
    calendar: str
    statistics: str
    featured: list[PackCard]  # the site's own packs
    packs: list[PackCard]  # those that ship with Lamplit
    sets: list[PackCard]  # the player's own
    unfinished: list[UnfinishedCard]
    hasProgress: bool


class HomeReply(TypedDict):
    """Home, for the page to show on the next visit until the engine is up."""

    home: HomeScreen  # its dailies suit any date
    days: dict[str, list[DailyCard]]  # better ones for the nearest dates


class FastestTime(TypedDict):
    """The head of a chart's table."""

    name: str
    time: str
    isOwn: bool


class ChartCard(TypedDict):
    """A chart, on its shelf."""

    route: str
    number: int
    size: str
    game: NotRequired[Message]  # a pack's puzzle has this, a title and perhaps a byline
    title: NotRequired[Message | str]
    byline: NotRequired[Message]
    grade: Message
    tier: int  # 0 if it has no grade
    state: Literal["fresh", "begun", "finished"]
    isTicking: bool
    time: Message | str | None
    best: FastestTime | None
    picture: Picture


class Shelf(TypedDict):
    """The charts of one size, or a stretch of a pack."""

    name: str
    charts: list[ChartCard]


class Suggestion(TypedDict):
    """The chart to play next, and why."""

    chart: ChartCard
    caption: Message
    reason: Message


class GameHeading(TypedDict):
    """What every game's front page has."""

    route: str
    name: Message
    tagline: Message
    game: str
    help: str
    course: str
    intro: str | None  # for a player who is new to the game
    maker: Maker
    packs: list[PackCard]
    hasProgress: bool


class AtlasScreen(GameHeading):
    """A game's charts."""

    kind: Literal["atlas"]
    suggestion: Suggestion | None
    shelves: list[Shelf]


class SetMember(TypedDict):
    """A puzzle of a set, in a list."""

    clues: str
    caption: Message


class SetDetails(TypedDict):
    """What it takes to change a set."""

    id: str
    author: str
    members: list[SetMember]


class PackScreen(TypedDict):
    """The puzzles of a pack or a set."""

    kind: Literal["pack"]
    route: str
    back: str
    name: Message | str
    byline: Message | None
    description: Message | str
    set: SetDetails | None
    done: int
    total: int
    suggestion: Suggestion | None
    shelves: list[Shelf]
    hasProgress: bool


class Challenge(TypedDict):
    """A game's scored puzzle."""

    size: int
    title: Message
    terms: Message
    lastScore: Message | None


class FrontScreen(GameHeading):
    """All that a game without charts offers."""

    kind: Literal["front"]
    unfinished: list[UnfinishedCard]
    challenge: Challenge


class WorkedDiagram(TypedDict):
    """A small board that keeps a rule or breaks it."""

    picture: Picture
    caption: Message
    isRight: bool


class WorkedRule(TypedDict):
    """A rule, with its diagrams."""

    text: Message
    diagrams: list[WorkedDiagram]


class WaitingScreen(TypedDict):
    """Something to read while a link waits for the engine. Only the build makes it."""

    kind: Literal["waiting"]
    name: Message
    goal: Message
    rules: list[WorkedRule]
    elsewhere: list[PageLink]  # that need no engine


class Walkthrough(TypedDict):
    """A solve to watch."""

    backdrop: Backdrop
    frames: list[Frame]


class LessonLink(TypedDict):
    """A lesson, on the help page."""

    name: Message
    grade: Message
    route: str
    isDone: bool


class HelpScreen(TypedDict):
    """How a game is played."""

    kind: Literal["help"]
    route: str
    back: str
    name: Message
    goal: Message
    ending: Message
    rules: list[WorkedRule]
    walkthrough: Walkthrough
    records: list[Message]
    controls: Controls
    tips: list[Message]
    lessons: list[LessonLink]
    course: str
    questions: list[tuple[Message, Message]]
    about: Message


class DrillCard(TypedDict):
    """A technique, on the course."""

    name: Message
    summary: Message
    route: str  # its first position that is not done
    done: int
    total: int
    reason: NotRequired[Message]  # why it is suggested


class Stage(TypedDict):
    """The techniques of a tier."""

    name: Message
    drills: list[DrillCard]


class CourseScreen(TypedDict):
    """A game's techniques as a path, with the player's progress along it."""

    kind: Literal["course"]
    route: str
    back: str
    name: Message
    intro: DrillCard | None
    suggestions: list[DrillCard]
    stages: list[Stage]


class CalendarEntry(TypedDict):
    """One game's puzzle of one day."""

    route: str | None  # null until it is out
    number: int  # of the day in its month
    label: Message  # all that the rest shows, in words
    tier: int
    state: Literal["fresh", "begun", "finished"]
    time: str | None
    isToday: bool
    isEvent: bool


class CalendarGame(TypedDict):
    """One game's month."""

    name: Message
    streak: int
    tally: Message
    weeks: list[list[CalendarEntry | None]]  # null for a day of another month


class CalendarScreen(TypedDict):
    """A month of daily puzzles."""

    kind: Literal["calendar"]
    route: str
    month: Message
    weekdays: list[Message]
    games: list[CalendarGame]
    earlier: str | None
    later: str | None


class Total(TypedDict):
    """A figure, and what it counts."""

    figure: Message
    label: Message


class PlotPoint(TypedDict):
    """A week's times. Places are in hundredths of the plot, from its top left."""

    week: Message
    count: int
    median: str
    best: str
    x: int
    medianY: int
    bestY: int


class PlotTick(TypedDict):
    """A label on an axis."""

    at: int
    label: Message | str


class Plot(TypedDict):
    """The times of one size and grade, over the weeks."""

    name: Message
    points: list[PlotPoint]
    weeks: list[PlotTick]
    times: list[PlotTick]


class KindTimes(TypedDict):
    """The finishes of one size and grade. It has no times if all were assisted or untimed."""

    size: str
    grade: Message
    tier: int
    count: int
    best: str | None
    median: str | None


class GameStatistics(TypedDict):
    """How one game has gone."""

    name: Message
    route: str
    count: int
    streak: int
    longestStreak: int
    kinds: list[KindTimes]
    plots: list[Plot]  # the most played first


class StatisticsScreen(TypedDict):
    """The player's totals, times and streaks."""

    kind: Literal["statistics"]
    route: str
    totals: list[Total]  # none before the first finish
    games: list[GameStatistics]
    calendar: str


class InvitationScreen(TypedDict):
    """What a friend's link opens."""

    kind: Literal["invitation"]
    route: str
    title: Message
    figure: Message | str
    claim: Message  # what the figure is
    terms: list[Message]
    caution: Message | None
    times: list[NamedTime]
    puzzle: str
    action: Literal["challenge", "started", "chart"]


# The editor


class Choice(TypedDict):
    """One of a few things to choose from."""

    value: str
    label: Message


class EditorTool(TypedDict):
    """A button on the editor's rail."""

    id: str
    label: Message
    icon: list[Shape]
    key: NotRequired[Message]
    # Edges are sent as the cells on their two sides. A number is asked for, and replaces the id.
    takes: Literal["cell", "stroke", "area", "edges", "number"]


class EditorControls(TypedDict):
    """Everything that the page needs to take a setter's input."""

    tools: list[EditorTool]
    eraser: str  # the secondary button's tool
    keys: dict[str, Command]
    buttons: dict[str, Command]
    help: list[tuple[Message, Message]]


class DraftBoard(TypedDict):
    """What has changed on a draft's board. A whole one comes with its layout."""

    board: BoardPatch
    layout: NotRequired[Layout]


class DraftState(DraftBoard):
    """The part of the editor that an edit changes."""

    route: str
    size: str
    width: int
    height: int
    title: str
    author: str
    symmetry: Literal["none", "half-turn", "mirror"]
    isBlank: bool
    canUndo: bool
    canRedo: bool


class DraftView(TypedDict):
    """One way to look at a draft."""

    name: Message
    caption: Message
    under: list[Shape]  # its clues
    over: list[Shape]


class UsedTechnique(TypedDict):
    """A technique in a draft's proof."""

    name: Message
    grade: Message
    tier: int
    count: int
    route: str  # of its lesson


class Report(TypedDict):
    """What is known of a draft. One without views is soon followed by another."""

    status: Literal["blank", "none", "unique", "multiple", "undecided"]
    headline: Message
    views: NotRequired[list[DraftView]]
    notes: NotRequired[list[Message]]  # what the views show, in words
    techniques: NotRequired[list[UsedTechnique]]


class DraftCard(TypedDict):
    """A draft, in the list of them."""

    route: str
    title: str
    caption: Message
    picture: Picture


class SetChoice(TypedDict):
    """A set that a draft could be added to."""

    id: str
    title: str
    total: int


class DraftExports(TypedDict):
    """A draft in every form that it can leave in."""

    share: str
    link: str
    fileName: str  # without an ending
    file: str
    svg: str
    sets: list[SetChoice]


class EditorScreen(TypedDict):
    """A draft, with all that is needed to edit it."""

    kind: Literal["editor"]
    route: str
    back: str
    game: str
    name: Message
    rules: list[Message]
    controls: EditorControls
    sides: list[int]  # that a width or a height can be
    symmetries: list[Choice]
    draft: DraftState


Overview = (
    HomeScreen
    | AtlasScreen
    | PackScreen
    | FrontScreen
    | CalendarScreen
    | CourseScreen
    | StatisticsScreen
)
Screen = Overview | PlayScreen | EditorScreen | HelpScreen | InvitationScreen

# Replies

# A key and its new text, or null to remove it. That text goes on from so many characters of the one
# in the write before, since a save is long and a move changes only its end.
Splice = tuple[str, str | None, int]


class Refusal(TypedDict):
    """Why a request was refused."""

    code: str
    message: Message


class Envelope(TypedDict, total=False):
    """What any reply may carry. With an `error`, or once cancelled, it carries nothing else."""

    error: Refusal
    needs: str  # the file of the library for lack of which it was refused
    warning: Message
    writes: list[Splice]  # to storage, in order
    deferred: bool  # the real reply will be that of a later `work` request
    progress: Message  # of the deferred request, for as long as it lasts
    percent: int  # of that which is done, once that is known
    working: bool  # the engine wants `work` requests


class GameOffer(TypedDict):
    """A game that a plain grid could be. Without a route, the remark says why this one is not."""

    name: Message
    remark: Message
    route: str | None
    picture: NotRequired[Picture]


class GameQuestion(TypedDict):
    """Asks which game a plain grid is."""

    text: Message
    games: list[GameOffer]


class ScreenReply(TypedDict, total=False):
    """A screen to show, or what must be known first."""

    screen: Screen
    question: GameQuestion


class SharedPosition(TypedDict):
    """A position to pass on."""

    share: str  # its route
    link: str


class PositionReply(TypedDict):
    """The board with the player's marks, as our address and as a puzz.link link."""

    position: SharedPosition | None  # null while it is bare


class PackFileReply(TypedDict):
    """A set as a file."""

    name: str
    text: str
    caution: Message | None


class StateReply(TypedDict):
    """How the puzzle stands now."""

    state: PlayState


class NewsReply(TypedDict, total=False):
    """How the puzzle in play stands, if that has changed."""

    state: PlayState


class ExplanationReply(StateReply):
    """The way to the next move."""

    explanation: Explanation


class HintReply(StateReply):
    """What a hint has changed."""

    hint: Frame


class FailureReply(StateReply):
    """How a wrong mark comes to break a rule."""

    frames: list[Frame]


class ReviewReply(TypedDict):
    """A finished solve."""

    review: Review


class MomentReply(TypedDict):
    """One move of that."""

    heading: Message
    frame: Frame


class AnswerReply(StateReply):
    """The solution."""

    answer: Answer


class SheetReply(StateReply):
    """What to print."""

    sheet: PrintSheet


class ClaimReply(StateReply):
    """The card of a claimed time."""

    card: Card


class HighlightReply(TypedDict):
    """What there is to see from a target."""

    highlight: Highlight | None


class CardReply(TypedDict):
    """The card of the latest score."""

    card: Card


class CheckpointsReply(TypedDict):
    """The boards that are one step away."""

    checkpoints: list[Picture]
    variants: list[Picture]


class TextReply(TypedDict):
    """A board in characters, or a backup."""

    text: str


class MergeReply(TypedDict):
    """What a merge would write, and what to say if there is room for all of it."""

    proposal: list[Write]
    text: Message


class FinishedBoardsReply(TypedDict):
    """The saves that could be cleared away, by key, and what to say of that."""

    boards: dict[str, str]
    text: Message


class DraftReply(TypedDict):
    """How a draft stands now. Its reports follow."""

    draft: DraftState


class ReportReply(TypedDict, total=False):
    """The latest on the draft that was last sent."""

    report: Report


class FinishReply(DraftReply):
    """What finishing has done."""

    text: Message


class ExportsReply(TypedDict):
    """A draft, to pass on."""

    exports: DraftExports


class AddedReply(TypedDict):
    """The address of the set that a draft was added to."""

    set: str


class DraftsReply(TypedDict):
    """Every draft, and the games that a new one can be of."""

    drafts: list[DraftCard]
    games: list[Choice]

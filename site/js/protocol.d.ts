// Made by `python -m lamplit.publish.typescript` from api/protocol.py. Do not edit.

/** Each operation's request and reply. */
export type Operations = {
  /** Play against a friend's score. A board seen earlier, even in this visit, is practice. */
  "accept-challenge": [RouteRequest, ScreenReply];
  /** Add a draft to a set, or begin a set with it. */
  "add-to-set": [AddToSetRequest, AddedReply];
  /** Set the moves from here on apart. */
  "begin-trial": [RouteRequest, StateReply];
  /** Say what can go into a booklet from an atlas, a game's front page, a pack or a set. */
  "booklet-offer": [RouteRequest, BookletOffer];
  /** Drop the job that the player waits for. */
  "cancel": [NoFields, NoFields];
  /** Draw the boards that are one step away. */
  "checkpoints": [RouteRequest, CheckpointsReply];
  /** Put the player's name to a verified time. */
  "claim": [ClaimRequest, ClaimReply];
  /** Begin a draft with the clues of the puzzle in play. It shows the solution, so it is help. */
  "copy-to-editor": [RouteRequest, ScreenReply];
  /** Forget a checkpoint. */
  "delete-checkpoint": [IndexRequest, StateReply];
  /** Forget a draft. */
  "delete-draft": [RouteRequest, NoFields];
  /** Forget a set. */
  "delete-set": [SetRequest, NoFields];
  /** Forget another version of the board. */
  "delete-variant": [IndexRequest, StateReply];
  /** Draw the board in characters. */
  "describe": [DescribeRequest, TextReply];
  /** Set a draft's title, author, symmetry and size. */
  "describe-draft": [DescribeDraftRequest, DraftReply];
  /** List the drafts, and the games that a new one can be of. */
  "drafts": [NoFields, DraftsReply];
  /** Take back a trial's marks, as one move. */
  "drop-trial": [RouteRequest, StateReply];
  /** Use one of the editor's tools. Like undo and redo, it ends any finishing. */
  "edit": [MoveRequest, DraftReply];
  /** Point out the mistakes or, if there are none, the way to the next move. */
  "explain": [ExplainRequest, ExplanationReply];
  /** Write a backup. */
  "export": [NoFields, TextReply];
  /** Write a draft in every form that it can leave in. */
  "export-draft": [RouteRequest, ExportsReply];
  /** Write "nothing here" wherever nothing is written, if that wins. */
  "fill": [RouteRequest, StateReply];
  /** Add to a draft until it has one solution. */
  "finish-draft": [FinishRequest, FinishReply];
  /** List the saves that could be cleared away. The page removes them, if the player agrees. */
  "finished-boards": [NoFields, FinishedBoardsReply];
  /** Make the move that an explanation ends in. */
  "follow": [FollowRequest, StateReply];
  /** Undo to the last board with no mistake. */
  "go-back": [RouteRequest, StateReply];
  /** Show what an expert sees from a selected target. */
  "highlight": [CellRequest, HighlightReply];
  /** Correct one mark, or else fill one in. */
  "hint": [PlaceRequest, HintReply];
  /** Describe home as the next visit will find it. Nothing is disturbed. */
  "home-ahead": [NoFields, HomeReply];
  /** Keep a trial's marks, as one move. */
  "keep-trial": [RouteRequest, StateReply];
  /** Propose a merge. Only the page can tell whether there is room, so it does the writing. */
  "merge": [MergeRequest, MergeReply];
  /** Use a tool. */
  "move": [MoveRequest, StateReply];
  /** Open a puzzle of a size, and perhaps a grade, that this browser has not seen. */
  "new": [NewPuzzleRequest, ScreenReply];
  /** Begin a blank draft. */
  "new-draft": [NewDraftRequest, ScreenReply];
  /** Describe the screen at an address. */
  "open": [OpenRequest, ScreenReply];
  /** Write a set as a pack file, and say which of its puzzles a build would refuse. */
  "pack-file": [SetRequest, PackFileReply];
  /** Stop the clock, if this puzzle's may stop, until the board is shown again. */
  "pause": [RouteRequest, StateReply];
  /** Write the links that open this board with the player's marks on it. */
  "position": [RouteRequest, PositionReply];
  /** Show how a booklet begins, and what its answers would cost. Nothing is stored. */
  "preview-booklet": [BookletRequest, BookletPreview];
  /** Draw the bare clues, and perhaps the key. */
  "print": [PrintRequest, KeyedSheetReply];
  /** Lay out a whole booklet, and note what the player is about to see. */
  "print-booklet": [PrintBookletRequest, BookletPages];
  /** Make the moves that closed pages left. On a puzzle played since, they become a variant. */
  "recover": [RecoverRequest, NoFields];
  /** Make the last undone move again. */
  "redo": [RouteRequest, StateReply];
  /** Make the last undone edit again. */
  "redo-edit": [RouteRequest, DraftReply];
  /** Describe an overview again, after midnight or another tab's win. No job is disturbed. */
  "refresh": [RouteRequest, ScreenReply];
  /** Take a puzzle out of a set. */
  "remove-from-set": [RemovalRequest, NoFields];
  /** Give a set another title and author. */
  "rename-set": [RenameRequest, NoFields];
  /** Go back to the beginning. */
  "restart": [RouteRequest, StateReply];
  /** Describe the card of the latest score in this puzzle's game. */
  "result": [RouteRequest, CardReply];
  /** Draw the solution. The player's marks stay. */
  "reveal": [RouteRequest, AnswerReply];
  /** Outline the solve. */
  "review": [RouteRequest, ReviewReply];
  /** Draw one move of the solve, with what there is to learn from it. */
  "review-move": [IndexRequest, MomentReply];
  /** Remember the board as it stands. */
  "set-checkpoint": [RouteRequest, StateReply];
  /** Send all of a draft, and begin to judge it. */
  "show-draft": [RouteRequest, DraftReply];
  /** Note that the board has reached the screen, so that its clock starts. */
  "shown": [RouteRequest, StateReply];
  /** Stop counting an opened puzzle's solutions. */
  "stop-check": [RouteRequest, StateReply];
  /** Take in what the browser holds. */
  "stored": [StoredRequest, NewsReply];
  /** Take a file of the library that a refusal has asked for. */
  "supply": [FileRequest, NoFields];
  /** Return to a checkpoint. */
  "to-checkpoint": [IndexRequest, StateReply];
  /** Switch to another version of the board. */
  "to-variant": [IndexRequest, StateReply];
  /** Open a draft as a player would. */
  "try-draft": [RouteRequest, ScreenReply];
  /** Take back the last move. */
  "undo": [RouteRequest, StateReply];
  /** Take back the last edit. */
  "undo-edit": [RouteRequest, DraftReply];
  /** Send all of the board again, to a page that has missed a revision. */
  "whole-board": [RouteRequest, StateReply];
  /** Give the shortest reasoning that settles a place, or else what comes first. */
  "why": [PlaceRequest, ExplanationReply];
  /** Follow a mistake, at these cells if there is one there, to the rule that it breaks. */
  "why-wrong": [PlaceRequest, FailureReply];
  /** Run a slice of a long job. If that ends it, this is the job's own reply. */
  "work": [NoFields, Record<string, unknown>];
};

export type Aid = "highlight" | "fades-spent" | "shows-chain" | "tidies" | "tally" | "expert-mark";

export type Direction = "up" | "right" | "down" | "left";

export type Layer = Record<string, Array<Shape>>;

export type Occasion = "slow-move" | "same-tool" | "other-tool" | "expert-mark" | "highlight";

export type Screen = HomeScreen | AtlasScreen | PackScreen | FrontScreen | CalendarScreen | CourseScreen | StatisticsScreen | PlayScreen | EditorScreen | HelpScreen | InvitationScreen;

export type Shape = Path | Text;

export type Splice = [string, string | null, number];

export type Write = [string, string | null];

/** Names a set by its id or, where that is empty, gives the title of a new one. */
export type AddToSetRequest = {
  route: string;
  savedAs?: string;
  set: string;
  title: string;
};

/** The address of the set that a draft was added to. */
export type AddedReply = {
  set: string;
};

/** The solution, to show over the player's marks. */
export type Answer = {
  shapes: Array<Shape>;
  labels: Record<string, string>;
};

/** The solution. */
export type AnswerReply = {
  state: PlayState;
  answer: Answer;
};

/** A game's charts. */
export type AtlasScreen = {
  route: string;
  name: string;
  tagline: string;
  game: string;
  help: string;
  course: string;
  intro: string | null;
  maker: Maker;
  packs: Array<PackCard>;
  hasProgress: boolean;
  kind: "atlas";
  suggestion: Suggestion | null;
  shelves: Array<Shelf>;
};

/** The part of a board that no move changes. */
export type Backdrop = {
  width: number;
  height: number;
  margin: number;
  reach: number;
  below: Array<Shape>;
  above: Array<Shape>;
};

/** What has changed on a board since revision `base` or, where that is null, all of it. */
export type BoardPatch = {
  revision: number;
  base: number | null;
  marks: Array<Layer>;
  flags: Array<Layer>;
  labels: Record<string, string>;
  tones: Record<string, number>;
};

/** What can go into a booklet from some page. The first is the usual choice. */
export type BookletOffer = {
  printables: Array<Printable>;
  maker: Maker | null;
  counts: Array<number>;
  perPage: Array<1 | 2 | 4 | 6>;
};

/** Pages of one size, in tenths of a millimetre. */
export type BookletPages = {
  title: string;
  width: number;
  height: number;
  pages: Array<Array<Figure>>;
};

/** A booklet's first pages, which give no answer away, and what to know before printing it. */
export type BookletPreview = {
  opening: BookletPages;
  perPage: 1 | 2 | 4 | 6;
  summary: string;
  cautions: Array<string>;
  cost: string | null;
};

/** A booklet of a printable's value, or of new puzzles. */
export type BookletRequest = {
  puzzles: string | NewPuzzles;
  paper: "a4" | "letter";
  perPage?: 1 | 2 | 4 | 6;
  publisher: string;
};

/** One game's puzzle of one day. */
export type CalendarEntry = {
  route: string | null;
  number: number;
  label: string;
  tier: number;
  state: "fresh" | "begun" | "finished";
  time: string | null;
  isToday: boolean;
  isEvent: boolean;
};

/** One game's month. */
export type CalendarGame = {
  name: string;
  streak: number;
  tally: string;
  weeks: Array<Array<CalendarEntry | null>>;
};

/** A month of daily puzzles. */
export type CalendarScreen = {
  kind: "calendar";
  route: string;
  month: string;
  weekdays: Array<string>;
  games: Array<CalendarGame>;
  earlier: string | null;
  later: string | null;
};

/** A time or a score to pass on. */
export type Card = {
  kind: "record" | "challenge";
  name: string;
  caption: string;
  figure: string;
  lines: Array<string>;
  route: string;
  picture: Picture;
};

/** The card of the latest score. */
export type CardReply = {
  card: Card;
};

/** What a frame's "each" or "every" stands for, one at a time, over the same marks. */
export type Cases = {
  shapes: Array<Shape>;
  frames: Array<Frame>;
};

/** A language's translations, as both the engine and the page's scripts use them. */
export type Catalogue = {
  tag: string;
  messages: Record<string, Array<string>>;
  plurals: Array<number>;
};

/** Names a target. */
export type CellRequest = {
  route: string;
  savedAs?: string;
  cell: string;
};

/** A game's scored puzzle. */
export type Challenge = {
  size: number;
  title: string;
  terms: string;
  lastScore: string | null;
};

/** A chart, on its shelf. */
export type ChartCard = {
  route: string;
  number: number;
  size: string;
  game?: string;
  title?: string;
  byline?: string;
  grade: string;
  tier: number;
  state: "fresh" | "begun" | "finished";
  isTicking: boolean;
  time: string | null;
  best: FastestTime | null;
  picture: Picture;
};

/** The boards that are one step away. */
export type CheckpointsReply = {
  checkpoints: Array<Picture>;
  variants: Array<Picture>;
};

/** One of a few things to choose from. */
export type Choice = {
  value: string;
  label: string;
};

/** The card of a claimed time. */
export type ClaimReply = {
  state: PlayState;
  card: Card;
};

/** Puts a name to a time. */
export type ClaimRequest = {
  route: string;
  savedAs?: string;
  name: string;
};

/** A clock, and the moment at which it showed that. */
export type ClockReading = {
  elapsed: number;
  now: number;
  tick: number;
  canPause: boolean;
  isPaused: boolean;
};

/** One thing that a key asks the page to do. */
export type Command = {
  action: "move" | "activate" | "use" | "hold" | "keep" | "link" | "sweep" | "pencil" | "pan" | "next-tool" | "previous-tool" | "undo" | "redo" | "restart" | "fill" | "checkpoints" | "trial" | "keep-trial" | "pause" | "zoom-in" | "zoom-out" | "fit" | "explain" | "why" | "finish" | "try" | "view" | "menu" | "settings" | "rules" | "let-go" | "back";
  tool?: string;
  direction?: Direction;
};

/** Everything that the page needs to take a game's input. */
export type Controls = {
  gesture: "pick" | "stroke" | "link";
  tools: Array<Tool>;
  extras?: Array<Tool>;
  expert_mark?: string;
  secondary?: string;
  keys: Record<string, Command>;
  buttons: Record<string, Command>;
  link_words?: Partial<Record<"from" | "nowhere", string>>;
  aids?: Partial<Record<Aid, string>>;
  tips?: Partial<Record<Occasion, Tip>>;
  how_to: string;
  gesture_help?: Array<[string, string]>;
  key_help: Array<[string, string]>;
  button_help: Array<[string, string]>;
};

/** A game's techniques as a path, with the player's progress along it. */
export type CourseScreen = {
  kind: "course";
  route: string;
  back: string;
  name: string;
  intro: DrillCard | null;
  suggestions: Array<DrillCard>;
  stages: Array<Stage>;
};

/** Today's puzzle of a game. */
export type DailyCard = {
  route: string;
  name: string;
  caption: string;
  isDone: boolean;
  isEvent: boolean;
  streak: number;
};

/** What a daily's win adds. */
export type DailyResult = {
  streak: number;
  event: string | null;
  next: PageLink;
  lines: Array<string>;
  route: string;
};

/** All that a draft has besides its clues and its walls. */
export type DescribeDraftRequest = {
  route: string;
  savedAs?: string;
  title: string;
  author: string;
  symmetry: "none" | "half-turn" | "mirror";
  width: number;
  height: number;
};

/** Asks for the board in characters: the player's own, or the solution that they have seen. */
export type DescribeRequest = {
  route: string;
  savedAs?: string;
  revealed?: boolean;
};

/** A draft, in the list of them. */
export type DraftCard = {
  route: string;
  title: string;
  caption: string;
  picture: Picture;
};

/** A draft in every form that it can leave in. */
export type DraftExports = {
  share: string;
  link: string;
  fileName: string;
  file: string;
  svg: string;
  sets: Array<SetChoice>;
};

/** How a draft stands now. Its reports follow. */
export type DraftReply = {
  draft: DraftState;
};

/** The part of the editor that an edit changes. */
export type DraftState = {
  board: BoardPatch;
  layout?: Layout;
  route: string;
  size: string;
  width: number;
  height: number;
  title: string;
  author: string;
  symmetry: "none" | "half-turn" | "mirror";
  isBlank: boolean;
  canUndo: boolean;
  canRedo: boolean;
};

/** One way to look at a draft. */
export type DraftView = {
  name: string;
  caption: string;
  under: Array<Shape>;
  over: Array<Shape>;
};

/** Every draft, and the games that a new one can be of. */
export type DraftsReply = {
  drafts: Array<DraftCard>;
  games: Array<Choice>;
};

/** A technique, on the course. */
export type DrillCard = {
  name: string;
  summary: string;
  route: string;
  done: number;
  total: number;
  reason?: string;
};

/** Everything that the page needs to take a setter's input. */
export type EditorControls = {
  tools: Array<EditorTool>;
  eraser: string;
  keys: Record<string, Command>;
  buttons: Record<string, Command>;
  help: Array<[string, string]>;
};

/** A draft, with all that is needed to edit it. */
export type EditorScreen = {
  kind: "editor";
  route: string;
  back: string;
  game: string;
  name: string;
  rules: Array<string>;
  controls: EditorControls;
  sides: Array<number>;
  symmetries: Array<Choice>;
  draft: DraftState;
};

/** A button on the editor's rail. */
export type EditorTool = {
  id: string;
  label: string;
  icon: Array<Shape>;
  key?: string;
  takes: "cell" | "stroke" | "area" | "edges" | "number";
};

/** What any reply may carry. With an `error`, or once cancelled, it carries nothing else. */
export type Envelope = {
  error?: Refusal;
  needs?: string;
  warning?: string;
  writes?: Array<Splice>;
  deferred?: boolean;
  progress?: string;
  percent?: number;
  working?: boolean;
};

/** Asks for the next move: near these cells or, with none, near the last move. */
export type ExplainRequest = {
  route: string;
  savedAs?: string;
  cells?: Array<string>;
};

/** Where to look, why, and the move. An answer to "Why here?" opens on its frames. */
export type Explanation = {
  edits?: string;
  isOnlyNotes?: boolean;
  keptNotes?: KeptNotes | null;
  kind: "steps" | "answer" | "mistake" | "stalled";
  look: Frame;
  frames?: Array<Frame>;
  groundwork?: number;
};

/** The way to the next move. */
export type ExplanationReply = {
  state: PlayState;
  explanation: Explanation;
};

/** A draft, to pass on. */
export type ExportsReply = {
  exports: DraftExports;
};

/** How a wrong mark comes to break a rule. */
export type FailureReply = {
  state: PlayState;
  frames: Array<Frame>;
};

/** The head of a chart's table. */
export type FastestTime = {
  name: string;
  time: string;
  isOwn: boolean;
};

/** Outlines and then letters, in units of their own. */
export type Figure = {
  place: Array<number>;
  view: Array<number>;
  outlines: Array<Outline>;
  letters: Array<Lettering>;
};

/** A file of the library that the engine has asked for. */
export type FileRequest = {
  path: string;
  text: string;
};

/** What finishing has done. */
export type FinishReply = {
  draft: DraftState;
  text: string;
};

/** Asks for a draft to be finished, in a way that differs each time. */
export type FinishRequest = {
  route: string;
  savedAs?: string;
  entropy: number;
};

/** The saves that could be cleared away, by key, and what to say of that. */
export type FinishedBoardsReply = {
  boards: Record<string, string>;
  text: string;
};

/** Asks for the move that an explanation ends in. */
export type FollowRequest = {
  route: string;
  savedAs?: string;
  edits: string;
  struck?: string;
};

/** A sentence, and how the board looks while it is read. */
export type Frame = {
  text: string;
  spoken: string;
  over: Array<Shape>;
  phrases?: Array<Phrase>;
  shapes?: Array<Shape>;
  focus?: string | null;
  technique?: string;
  lesson?: string;
  isSupposed?: boolean;
  legend?: Array<LegendEntry>;
  cases?: Cases;
};

/** All that a game without charts offers. */
export type FrontScreen = {
  route: string;
  name: string;
  tagline: string;
  game: string;
  help: string;
  course: string;
  intro: string | null;
  maker: Maker;
  packs: Array<PackCard>;
  hasProgress: boolean;
  kind: "front";
  unfinished: Array<UnfinishedCard>;
  challenge: Challenge;
};

/** A game, on the home screen. */
export type GameCard = {
  route: string;
  editor: string;
  name: string;
  tagline: string;
  stock: string;
  picture: Picture;
};

/** A game that a plain grid could be. Without a route, the remark says why this one is not. */
export type GameOffer = {
  name: string;
  remark: string;
  route: string | null;
  picture?: Picture;
};

/** Asks which game a plain grid is. */
export type GameQuestion = {
  text: string;
  games: Array<GameOffer>;
};

/** How one game has gone. */
export type GameStatistics = {
  name: string;
  route: string;
  count: number;
  streak: number;
  longestStreak: number;
  kinds: Array<KindTimes>;
  plots: Array<Plot>;
};

/** A grade that a size can have. An empty value stands for the game's numbered puzzles. */
export type GradeChoice = {
  value: string;
  label: string;
  remark: string;
  canBeSymmetric: boolean;
};

/** The grades that some sizes can have. */
export type GradeOffer = {
  grades: Array<GradeChoice>;
  usual: string;
};

/** How a game is played. */
export type HelpScreen = {
  kind: "help";
  route: string;
  back: string;
  name: string;
  goal: string;
  ending: string;
  rules: Array<WorkedRule>;
  walkthrough: Walkthrough;
  records: Array<string>;
  controls: Controls;
  tips: Array<string>;
  lessons: Array<LessonLink>;
  course: string;
  questions: Array<[string, string]>;
  about: string;
};

/** Shapes to lay under the marks, and the same for a screen reader. */
export type Highlight = {
  shapes: Array<Shape>;
  spoken: string;
};

/** What there is to see from a target. */
export type HighlightReply = {
  highlight: Highlight | null;
};

/** What a hint has changed. */
export type HintReply = {
  state: PlayState;
  hint: Frame;
};

/** Home, for the page to show on the next visit until the engine is up. */
export type HomeReply = {
  home: HomeScreen;
  days: Record<string, Array<DailyCard>>;
};

/** The games, today's puzzles and the unfinished ones. */
export type HomeScreen = {
  kind: "home";
  route: string;
  games: Array<GameCard>;
  today: Array<DailyCard>;
  calendar: string;
  statistics: string;
  featured: Array<PackCard>;
  packs: Array<PackCard>;
  sets: Array<PackCard>;
  unfinished: Array<UnfinishedCard>;
  hasProgress: boolean;
};

/** Names one of a puzzle's checkpoints or variants, or a move of its review. */
export type IndexRequest = {
  route: string;
  savedAs?: string;
  index: number;
};

/** What a friend's link opens. */
export type InvitationScreen = {
  kind: "invitation";
  route: string;
  title: string;
  figure: string;
  claim: string;
  terms: Array<string>;
  caution: string | null;
  times: Array<NamedTime>;
  puzzle: string;
  action: "challenge" | "started" | "chart";
};

/** The move with pencil marks for what was ruled out, and the candidates that none can say. */
export type KeptNotes = {
  edits: string;
  struck: string;
};

/** A puzzle to print, and a warning if its key may not be the only answer. */
export type KeyedSheetReply = {
  state: PlayState;
  sheet: PrintSheet;
  aboutKey: string | null;
};

/** The finishes of one size and grade. It has no times if all were assisted or untimed. */
export type KindTimes = {
  size: string;
  grade: string;
  tier: number;
  count: number;
  best: string | null;
  median: string | null;
};

/** The part of a board that no move changes, with its targets. */
export type Layout = {
  width: number;
  height: number;
  margin: number;
  reach: number;
  below: Array<Shape>;
  above: Array<Shape>;
  targets: Array<Target>;
};

/** A symbol on the board, and what it means. */
export type LegendEntry = {
  sample: Shape;
  meaning: string;
};

/** A lesson, on the help page. */
export type LessonLink = {
  name: string;
  grade: string;
  route: string;
  isDone: boolean;
};

/** What a lesson teaches, where its move is, and whether it has been made. */
export type LessonStatus = {
  name: string;
  summary: string;
  task: string;
  over: Array<Shape>;
  focus: string | null;
  isLearnt: boolean;
  isTriedWrongly: boolean;
  praise: string;
  aside: PageLink | null;
};

/** One line of text, which stands on its point. */
export type Lettering = {
  text: string;
  x: number;
  y: number;
  size: number;
  face: "text" | "bold" | "display";
  anchor: "start" | "middle" | "end";
  colour: string;
};

/** The choice of a new puzzle. */
export type Maker = {
  chosen: PuzzleKind;
  sides: Array<number>;
  squares: Array<number>;
  offers: Array<GradeOffer>;
  offerAt: Array<Array<number>>;
};

/** What a merge would write, and what to say if there is room for all of it. */
export type MergeReply = {
  proposal: Array<Write>;
  text: string;
};

/** A backup. A lean merge leaves out its finished boards. */
export type MergeRequest = {
  text: string;
  lean?: boolean;
};

/** One move of that. */
export type MomentReply = {
  heading: string;
  frame: Frame;
};

/** A tool, used on cells that are named as `row,col`. */
export type MoveRequest = {
  route: string;
  savedAs?: string;
  tool: string;
  cells: Array<string>;
  manner?: "plain" | "tap" | "stroke";
  tidies?: boolean;
  stroke?: number;
};

/** A line of a chart's table. */
export type NamedTime = {
  name: string;
  time: string;
  label: string;
};

/** Asks for a blank draft. */
export type NewDraftRequest = {
  game: string;
  width: number;
  height: number;
};

/** Asks for an unseen puzzle. Without a grade, it is one of the game's numbered ones. */
export type NewPuzzleRequest = {
  game: string;
  size: string;
  grade: string;
  isSymmetric?: boolean;
  entropy: number;
};

/** Some puzzles to make. The same order gives the same ones, until another is given. */
export type NewPuzzles = {
  game: string;
  size: string;
  grade: string;
  isSymmetric: boolean;
  count: number;
  entropy: number;
};

/** How the puzzle in play stands, if that has changed. */
export type NewsReply = {
  state?: PlayState;
};

/** A request or a reply that says nothing more. */
export type NoFields = {
};

/** An address to go to. */
export type OpenRequest = {
  route: string;
  savedAs?: string;
  isOnScreen?: boolean;
};

/** What is said of a win. */
export type Outcome = {
  praise: string;
  headline: string;
  remark?: string;
  detail: string | null;
  card?: Card;
  daily?: DailyResult;
};

/** A path, with SVG's presentation attributes. */
export type Outline = {
  d: string;
  style: Record<string, string>;
};

/** A pack, wherever it is offered. */
export type PackCard = {
  route: string;
  title: string;
  byline: string | null;
  stock: string;
  done: number;
  total: number;
  picture: Picture;
};

/** A set as a file. */
export type PackFileReply = {
  name: string;
  text: string;
  caution: string | null;
};

/** The puzzles of a pack or a set. */
export type PackScreen = {
  kind: "pack";
  route: string;
  back: string;
  name: string;
  byline: string | null;
  description: string;
  set: SetDetails | null;
  done: number;
  total: number;
  suggestion: Suggestion | null;
  shelves: Array<Shelf>;
  hasProgress: boolean;
};

/** A way on. */
export type PageLink = {
  label: string;
  route: string;
};

/** An outline, in SVG's path syntax. */
export type Path = {
  paint: string;
  d: string;
};

/** A run of a sentence, with the paint of what it mentions, if anything. */
export type Phrase = {
  words: string;
  key: string;
};

/** A board to look at, not to play. */
export type Picture = {
  width: number;
  height: number;
  margin: number;
  shapes: Array<Shape>;
};

/** Names a cell, or the two ends of a link. Where it only steers help, it may name none. */
export type PlaceRequest = {
  route: string;
  savedAs?: string;
  cells: Array<string>;
};

/** A puzzle, with all that is needed to play it. */
export type PlayScreen = {
  kind: "play";
  route: string;
  savedAs: string;
  storedUnder: Array<string>;
  outOn: string | null;
  back: string;
  atlas: string | null;
  credit: string | null;
  next: PageLink | null;
  share: string;
  embed: Record<string, string>;
  help: string;
  intro: string | null;
  game: string;
  name: string;
  noun: string;
  caption: string;
  goal: string;
  stakes: string;
  afterRestart: string;
  rules: Array<string>;
  link: string;
  maker: Maker;
  controls: Controls;
  layout: Layout;
  keepsFullSize: boolean;
  state: PlayState;
};

/** The part of the play screen that a move changes. */
export type PlayState = {
  clock?: ClockReading;
  runStatus?: string;
  helpCost?: string;
  outcome?: Outcome;
  records?: Records;
  lesson?: LessonStatus;
  route: string;
  board: BoardPatch;
  fault: string | null;
  solved: boolean;
  canUndo: boolean;
  canRedo: boolean;
  canFill: boolean;
  isFullButWrong: boolean;
  isOnTrial: boolean;
  offer: string | null;
  hasVariants: boolean;
  verdict: string | null;
  awaitsVerdict: boolean;
  canReview: boolean;
  score: number | null;
};

/** The times of one size and grade, over the weeks. */
export type Plot = {
  name: string;
  points: Array<PlotPoint>;
  weeks: Array<PlotTick>;
  times: Array<PlotTick>;
};

/** A week's times. Places are in hundredths of the plot, from its top left. */
export type PlotPoint = {
  week: string;
  count: number;
  median: string;
  best: string;
  x: number;
  medianY: number;
  bestY: number;
};

/** A label on an axis. */
export type PlotTick = {
  at: number;
  label: string;
};

/** The board with the player's marks, as our address and as a puzz.link link. */
export type PositionReply = {
  position: SharedPosition | null;
};

/** A booklet that is going to the printer. */
export type PrintBookletRequest = {
  puzzles: string | NewPuzzles;
  paper: "a4" | "letter";
  perPage?: 1 | 2 | 4 | 6;
  publisher: string;
  hasAnswers: boolean;
};

/** Asks for a sheet, perhaps with the answer key. */
export type PrintRequest = {
  route: string;
  savedAs?: string;
  key?: boolean;
};

/** A puzzle to print. */
export type PrintSheet = {
  title: string;
  caption: string;
  rules: Array<string>;
  puzzle: Picture;
  key: Picture | null;
};

/** A shelf, a pack or a set. */
export type Printable = {
  value: string;
  label: string;
};

/** What a new puzzle is to be like. */
export type PuzzleKind = {
  game: string;
  width: number;
  height: number;
  grade: string;
  isSymmetric: boolean;
};

/** A chart's times. */
export type Records = {
  first: string | null;
  later: Array<string>;
  times: Array<NamedTime>;
  canClaim: boolean;
  terms: string;
  name: string | null;
};

/** All that closed pages left unanswered on one puzzle, in order. */
export type RecoverRequest = {
  route: string;
  savedAs?: string;
  requests: Array<UnansweredRequest>;
};

/** Why a request was refused. */
export type Refusal = {
  code: string;
  message: string;
};

/** Names a puzzle of a set by its clues, since another tab may have changed the numbers. */
export type RemovalRequest = {
  id: string;
  clues: string;
};

/** Gives a set its title and its author. */
export type RenameRequest = {
  id: string;
  title: string;
  author: string;
};

/** What is known of a draft. One without views is soon followed by another. */
export type Report = {
  status: "blank" | "none" | "unique" | "multiple" | "undecided";
  headline: string;
  views?: Array<DraftView>;
  notes?: Array<string>;
  techniques?: Array<UsedTechnique>;
};

/** The latest on the draft that was last sent. */
export type ReportReply = {
  report?: Report;
};

/** A finished solve, in outline. */
export type Review = {
  summary: string;
  moves: Array<ReviewedMove>;
};

/** A finished solve. */
export type ReviewReply = {
  review: Review;
};

/** A change of a finished solve. */
export type ReviewedMove = {
  took: number;
  kind: "move" | "pause" | "slip" | "help";
};

/** Names a page, or the puzzle that is meant: a restarted engine must open it first. */
export type RouteRequest = {
  route: string;
  savedAs?: string;
};

/** A screen to show, or what must be known first. */
export type ScreenReply = {
  screen?: Screen;
  question?: GameQuestion;
};

/** A set that a draft could be added to. */
export type SetChoice = {
  id: string;
  title: string;
  total: number;
};

/** What it takes to change a set. */
export type SetDetails = {
  id: string;
  author: string;
  members: Array<SetMember>;
};

/** A puzzle of a set, in a list. */
export type SetMember = {
  clues: string;
  caption: string;
};

/** Names a set. */
export type SetRequest = {
  id: string;
};

/** A position to pass on. */
export type SharedPosition = {
  share: string;
  link: string;
};

/** The charts of one size, or a stretch of a pack. */
export type Shelf = {
  name: string;
  charts: Array<ChartCard>;
};

/** The techniques of a tier. */
export type Stage = {
  name: string;
  drills: Array<DrillCard>;
};

/** When the player acted. The page adds it to every request. */
export type Stamp = {
  now?: number;
  tick?: number;
  today?: string;
  utcOffset?: number;
};

/** How the puzzle stands now. */
export type StateReply = {
  state: PlayState;
};

/** The player's totals, times and streaks. */
export type StatisticsScreen = {
  kind: "statistics";
  route: string;
  totals: Array<Total>;
  games: Array<GameStatistics>;
  calendar: string;
};

/** All of storage at the start, or writes that the engine did not make itself. */
export type StoredRequest = {
  entries: Record<string, string | null>;
  embedded?: boolean;
  unsaved?: Record<string, string>;
  catalogue?: Catalogue;
  files?: Record<string, string>;
};

/** The chart to play next, and why. */
export type Suggestion = {
  chart: ChartCard;
  caption: string;
  reason: string;
};

/** A cell that the player can pick, with its centre. */
export type Target = {
  cell: string;
  x: number;
  y: number;
  arrows: Partial<Record<Direction, string>>;
  links?: Partial<Record<Direction, string>>;
  fixed?: boolean;
};

/** Text centred on a point. */
export type Text = {
  paint: string;
  text: string;
  x: number;
  y: number;
};

/** A board in characters, or a backup. */
export type TextReply = {
  text: string;
};

/** A quicker way, in the words for each kind of pointer. */
export type Tip = {
  touch: string;
  mouse: string;
};

/** A button on the rail. */
export type Tool = {
  id: string;
  label: string;
  icon: Array<Shape>;
  ghost?: Array<Shape>;
  action?: string;
  key?: string;
  pencil?: string;
  opposite?: string;
  again?: string;
  tone?: number;
  flick?: Direction;
  sweeps?: boolean;
};

/** A figure, and what it counts. */
export type Total = {
  figure: string;
  label: string;
};

/** A move that a closed page left behind. */
export type UnansweredRequest = {
  op: string;
  now: number;
  tick: number;
  tool?: string;
  cells?: Array<string>;
  manner?: "plain" | "tap" | "stroke";
  tidies?: boolean;
  stroke?: number;
  overtaken?: boolean;
};

/** A puzzle to continue. */
export type UnfinishedCard = {
  route: string;
  name: string;
  caption: string;
  isTicking: boolean;
  hasVariants: boolean;
  picture: Picture;
};

/** A technique in a draft's proof. */
export type UsedTechnique = {
  name: string;
  grade: string;
  tier: number;
  count: number;
  route: string;
};

/** Something to read while a link waits for the engine. Only the build makes it. */
export type WaitingScreen = {
  kind: "waiting";
  name: string;
  goal: string;
  rules: Array<WorkedRule>;
  elsewhere: Array<PageLink>;
};

/** A solve to watch. */
export type Walkthrough = {
  backdrop: Backdrop;
  frames: Array<Frame>;
};

/** A small board that keeps a rule or breaks it. */
export type WorkedDiagram = {
  picture: Picture;
  caption: string;
  isRight: boolean;
};

/** A rule, with its diagrams. */
export type WorkedRule = {
  text: string;
  diagrams: Array<WorkedDiagram>;
};

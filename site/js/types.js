// The data that Python sends. py/engines/lamplit/api/screens/ builds it.

/**
 * @typedef {"up" | "right" | "down" | "left"} Direction
 * @typedef {{x: number, y: number}} Point In hundredths of a cell.
 * @typedef {{paint: string, d: string} | {paint: string, text: string, x: number, y: number}} Shape
 * @typedef {{width: number, height: number, margin: number, shapes: Shape[]}} Picture
 */

/**
 * @typedef {object} Target A cell that can be picked.
 * @property {string} cell
 * @property {number} x
 * @property {number} y
 * @property {Partial<Record<Direction, string>>} arrows
 * @property {Partial<Record<Direction, string>>} [links]
 * @property {boolean} [fixed]
 */

/**
 * @typedef {object} Backdrop The part of a board that no move changes.
 * @property {number} width
 * @property {number} height
 * @property {number} margin
 * @property {number} reach How wide a target looks.
 * @property {Shape[]} below
 * @property {Shape[]} above
 */

/** @typedef {Backdrop & {targets: Target[]}} Layout */

/**
 * @typedef {{name: string, time: string, label: string}} NamedTime
 * @typedef {{first: string | null, times: NamedTime[], canClaim: boolean, terms: string, name: string | null}} Records
 * @typedef {{headline: string, detail: string, card?: Card}} Outcome
 * @typedef {{name: string, summary: string, task: string, over: Shape[], focus: string, isLearnt: boolean}} Lesson
 */

/**
 * @typedef {object} Position The part that a move changes.
 * @property {string} route
 * @property {Shape[]} shapes
 * @property {string[]} labels One for each target.
 * @property {{text: string, cells: string[]}[]} broken
 * @property {Shape[]} flags Drawn over the cells that break a rule.
 * @property {boolean} solved
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {boolean} canFill
 * @property {{elapsed: number, now: number, tick: number} | null} clock
 * @property {string} standing
 * @property {string | null} helpCost What taking help would lose, if anything.
 * @property {string | null} offer Of another version of the board.
 * @property {boolean} hasVariants
 * @property {string | null} verdict
 * @property {boolean} awaitsVerdict
 * @property {number | null} score The latest one earned.
 * @property {Outcome | null} outcome
 * @property {Records | null} records
 * @property {Lesson | null} lesson
 */

/**
 * @typedef {object} Frame A sentence, and how the board looks while it is read.
 * @property {string} text
 * @property {string} spoken The same, with rows and columns.
 * @property {{words: string, key: string}[]} [phrases] The text in runs. A key is the paint of what a run mentions.
 * @property {Shape[]} over
 * @property {Shape[]} [shapes] In place of the position's.
 * @property {string | null} [focus] A cell to bring into view.
 * @property {string} [technique]
 * @property {string} [lesson]
 * @property {boolean} [isSupposed]
 * @property {{sample: Shape, meaning: string}[]} [legend]
 */

/**
 * @typedef {object} Explanation
 * @property {"steps" | "mistake" | "stalled"} kind
 * @property {Frame} look
 * @property {Frame[]} [frames]
 * @property {number} [groundwork] How many of them come before the step that `look` points to.
 * @property {string} [edits]
 */

/**
 * @typedef {object} Tool
 * @property {string} id
 * @property {string} label
 * @property {Shape[]} icon
 * @property {Shape[]} [ghost]
 * @property {string} [action]
 * @property {string} [key]
 * @property {string} [pencil]
 * @property {string} [opposite]
 */

/**
 * @typedef {{action: "move" | "sweep", direction: Direction}
 *   | {action: "link", direction: Direction, tool: string}
 *   | {action: "fill" | "checkpoints" | "zoom-in" | "zoom-out" | "fit"}
 *   | {action: "use" | "hold", tool: string}
 *   | {action: "activate" | "pencil" | "pan" | "next-tool" | "previous-tool" | "undo" | "redo"}
 *   | {action: "restart" | "explain" | "menu" | "settings" | "rules" | "let-go" | "back"}} Command
 */

/**
 * @typedef {object} Controls
 * @property {"pick" | "stroke" | "link"} gesture
 * @property {Tool[]} tools
 * @property {Record<string, Command>} keys
 * @property {Record<string, Command>} buttons
 * @property {{from: string, nowhere: string}} [link_words]
 * @property {string} how_to
 * @property {[string, string][]} key_help
 * @property {[string, string][]} button_help
 */

/**
 * @typedef {object} Maker The choice of a new puzzle.
 * @property {string} game
 * @property {{size: number, grades: {value: string, label: string, remark: string}[], usual: string}[]} sizes
 * @property {number} size
 * @property {string} grade
 */

/**
 * @typedef {object} PlayScreen
 * @property {"play"} kind
 * @property {string} route
 * @property {string} saveKey
 * @property {string} back
 * @property {{label: string, route: string} | null} next Null if another like it is to be made.
 * @property {string} share
 * @property {string} help
 * @property {string} game
 * @property {string} name
 * @property {string} noun
 * @property {string} caption
 * @property {string} goal
 * @property {string} stakes
 * @property {string} afterRestart What a restart does not undo, while a time or a score is at stake.
 * @property {string[]} rules
 * @property {string} link
 * @property {Maker} maker
 * @property {Controls} controls
 * @property {Layout} layout
 * @property {Position} position
 */

/**
 * @typedef {object} HomeScreen
 * @property {"home"} kind
 * @property {string} route
 * @property {{route: string, name: string, tagline: string, stock: string, picture: Picture}[]} games
 * @property {{route: string, name: string, caption: string, isDone: boolean, streak: number}[]} today
 * @property {string} calendar
 * @property {{route: string, name: string, caption: string, isTicking: boolean, hasVariants: boolean, picture: Picture}[]} unfinished
 * @property {boolean} hasProgress
 */

/**
 * @typedef {object} ChartCard
 * @property {string} route
 * @property {number} number
 * @property {string} grade
 * @property {number} tier
 * @property {"fresh" | "begun" | "finished"} state
 * @property {boolean} isTicking
 * @property {string | null} time
 * @property {{name: string, time: string, isOwn: boolean} | null} best
 * @property {Picture} picture
 */

/**
 * @typedef {object} AtlasScreen
 * @property {"atlas"} kind
 * @property {string} route
 * @property {string} name
 * @property {string} tagline
 * @property {string} help
 * @property {Maker} maker
 * @property {{name: string, charts: ChartCard[]}[]} shelves
 * @property {boolean} hasProgress
 */

/**
 * @typedef {object} HelpScreen
 * @property {"help"} kind
 * @property {string} route
 * @property {string} back
 * @property {string} name
 * @property {string} goal
 * @property {string} ending
 * @property {{text: string, diagrams: {picture: Picture, caption: string, isRight: boolean}[]}[]} rules
 * @property {{backdrop: Backdrop, frames: Frame[]}} walkthrough
 * @property {string[]} records
 * @property {Controls} controls
 * @property {string[]} tips
 * @property {{name: string, grade: string, route: string, isDone: boolean}[]} lessons
 * @property {[string, string][]} questions
 * @property {string} about
 */

/**
 * @typedef {{route: string, size: string, grade: string, isDone: boolean, time: string | null}} Daily
 * @typedef {object} CalendarScreen
 * @property {"calendar"} kind
 * @property {string} route
 * @property {{name: string, streak: number}[]} games
 * @property {{name: string, puzzles: Daily[]}[]} days
 * @property {string} earlier
 */

/**
 * @typedef {object} InvitationScreen
 * @property {"invitation"} kind
 * @property {string} route
 * @property {string} title
 * @property {string} figure
 * @property {string} claim
 * @property {string[]} terms
 * @property {string | null} caution
 * @property {NamedTime[]} times
 * @property {string} puzzle
 * @property {"challenge" | "started" | "chart"} action
 */

/**
 * @typedef {object} Card A time or a score to pass on.
 * @property {"record" | "challenge"} kind
 * @property {string} name
 * @property {string} caption
 * @property {string} figure
 * @property {string[]} lines
 * @property {string} route
 * @property {Picture} picture
 */

/**
 * @typedef {{title: string, caption: string, rules: string[], puzzle: Picture, key: Picture | null}} Sheet
 * @typedef {HomeScreen | PlayScreen | AtlasScreen | HelpScreen | CalendarScreen | InvitationScreen} Screen
 * @typedef {{op: string} & Record<string, unknown>} Request
 * @typedef {{tool: string, cells: string[]}} Intent
 * @typedef {[key: string, text: string | null]} Write
 */

/**
 * @typedef {object} Reply
 * @property {Screen} [screen]
 * @property {Position} [position]
 * @property {Explanation} [explanation]
 * @property {Frame} [hint]
 * @property {{shapes: Shape[], labels: string[]}} [answer]
 * @property {Sheet} [sheet]
 * @property {Card} [card]
 * @property {Picture[]} [checkpoints]
 * @property {Picture[]} [variants]
 * @property {Write[]} [proposal] What a merge would write.
 * @property {Record<string, string>} [boards] The finished ones, by key.
 * @property {string} [text]
 * @property {{code: string, message: string}} [error]
 * @property {string} [warning]
 * @property {Write[]} [writes]
 * @property {true} [deferred] The real reply will be that of a later `work` request.
 * @property {string} [progress] Of the deferred request, for as long as it lasts.
 * @property {true} [working] The engine wants `work` requests.
 */

export {};

// The data that Python sends. py/engines/lamplit/api/screens.py builds it.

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
 * @typedef {object} Layout The part of a board that no move changes.
 * @property {number} width
 * @property {number} height
 * @property {number} margin
 * @property {number} reach How wide a target looks.
 * @property {Shape[]} below
 * @property {Shape[]} above
 * @property {Target[]} targets
 */

/**
 * @typedef {object} Position The part that a move changes.
 * @property {string} route
 * @property {Shape[]} shapes
 * @property {string[]} labels One for each target.
 * @property {{text: string, cells: string[]}[]} broken
 * @property {boolean} solved
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 */

/**
 * @typedef {object} Tool
 * @property {string} id
 * @property {string} label
 * @property {Shape[]} icon
 * @property {Shape[]} [ghost]
 * @property {string} [key]
 * @property {string} [pencil]
 * @property {string} [opposite]
 */

/**
 * @typedef {{action: "move" | "link", direction: Direction}
 *   | {action: "use" | "hold", tool: string}
 *   | {action: "activate" | "pencil" | "pan" | "undo" | "redo" | "restart" | "back"}} Command
 */

/**
 * @typedef {object} Controls
 * @property {"pick" | "stroke" | "link"} gesture
 * @property {Tool[]} tools
 * @property {Record<string, Command>} keys
 * @property {string} how_to
 * @property {[string, string][]} key_help
 */

/**
 * @typedef {object} PlayScreen
 * @property {"play"} kind
 * @property {string} route
 * @property {string} back
 * @property {string} game
 * @property {string} name
 * @property {string} caption
 * @property {string[]} rules
 * @property {string} link
 * @property {{sizes: number[], size: number} | null} seeded
 * @property {Controls} controls
 * @property {Layout} layout
 * @property {Position} position
 */

/**
 * @typedef {object} HomeScreen
 * @property {"home"} kind
 * @property {string} route
 * @property {{route: string, name: string, tagline: string, picture: Picture}[]} games
 * @property {{route: string, name: string, caption: string, picture: Picture}[]} unfinished
 */

/**
 * @typedef {HomeScreen | PlayScreen} Screen
 * @typedef {{op: string} & Record<string, unknown>} Request
 * @typedef {{tool: string, cells: string[]}} Intent
 * @typedef {[key: string, text: string | null]} Write
 */

/**
 * @typedef {object} Reply
 * @property {Screen} [screen]
 * @property {Position} [position]
 * @property {{code: string, message: string}} [error]
 * @property {string} [warning]
 * @property {Write[]} [writes]
 */

export {};

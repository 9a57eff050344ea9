// What the server sends. docs/appendix/protocols.md describes the fields.

/** @typedef {{id: number, kind: string, text: string, sentence: string, [field: string]: any}} Action */
/** @typedef {{seat: number, resource: string, amount: number, cause: string | null}} Change */
/**
 * @typedef {object} Preview
 * @property {Action} action
 * @property {string | null} piece
 * @property {Change[]} changes
 * @property {string} label
 * @property {string[]} forced_labels
 * @property {string[]} matches
 * @property {string[]} follows
 * @property {string[]} wastes
 * @property {boolean} converts
 * @property {boolean} continues
 * @property {boolean} energizes
 * @property {Refusal[]} unusable
 * @property {string | null} forced_piece
 * @property {string} price
 * @property {number[]} markers
 * @property {boolean} [confirms] the page has moved it to its `forced_piece`, to be picked there
 */
/** @typedef {{action: Action, piece: string | null, kind: string, text: string, halves?: number[]}} Refusal */
/** @typedef {{have: number, need: number, text: string}} ContractProgress */
/** @typedef {{met: boolean, seat: number | null, words: string, text: string}} EndProgress */
/** @typedef {{kind: string, name: string, words: string}} Face */
/**
 * @typedef {object} Entry
 * @property {number} turn
 * @property {number | null} seat
 * @property {string} kind
 * @property {string} text
 * @property {string | null} rule
 * @property {number} start
 * @property {number} end
 * @property {Change[]} changes
 * @property {string[]} pieces
 * @property {Change[]} tracks
 * @property {number[]} actions
 * @property {(string | Face)[]} parts
 * @property {string[]} [handling] what to do with the pieces, at a real table
 */
/** @typedef {{id: string, markup: string, x: number, y: number, width: number, height: number, angle: number}} Piece */
/** @typedef {{width: number, height: number, pieces: Piece[], networks?: string[][][]}} MapPicture without `networks`, those of the state on show */
/** @typedef {{carries: string, pieces: string[]}} Route */
/** @typedef {{actions: number[], win: number, margin: number, error: number, cut_short: boolean, log: Entry[], pieces: Piece[], networks: string[][][]}} Line */
/** @typedef {{action: number, seat: number, step: number, draws: boolean}} HintChoice */
/** @typedef {{win: number, margin: number, error: number, cut_short: boolean, log: Entry[], choices: HintChoice[]}} Hint */
/**
 * @typedef {object} Player
 * @property {number} seat
 * @property {string | null} experiment
 * @property {number} thaler
 * @property {number} workers
 * @property {number} reserve
 * @property {number} uranium
 * @property {number} achievements
 * @property {number} vp
 * @property {Record<string, number>} income
 * @property {string[]} pool
 * @property {string[]} played
 * @property {number} followers
 * @property {string[]} technologies
 * @property {string[][]} contracts
 * @property {string[]} fulfilled
 * @property {number[]} markers
 * @property {number[]} rows
 * @property {{building: string, site: string, energized: boolean}[]} buildings
 * @property {{row: number, site: string, uranium: number}[]} mines
 * @property {{row: number, site: string}[]} turbines
 * @property {{slot: number | null, site: string}[]} coal_mines
 * @property {string[]} boats
 * @property {string[]} energized_on_board
 * @property {number} technology_points
 * @property {number} special_vp
 * @property {number} potential
 * @property {number} bid
 * @property {boolean} patron_used
 * @property {{queue: string[], specializations: string[], park: string | null} | null} baron
 */
/**
 * @typedef {object} View
 * @property {number | "chance" | null} current_player
 * @property {number} turn
 * @property {number} turn_player
 * @property {number} moves
 * @property {string} phase
 * @property {boolean} is_over
 * @property {number[]} scores
 * @property {number[]} winners
 * @property {Record<string, any> | null} action
 * @property {Record<string, any>[]} pending
 * @property {Record<string, any> | null} solo
 * @property {Player[]} players
 * @property {Record<string, any>} board
 * @property {Record<string, number>[]} breakdown
 * @property {string[][][]} networks
 * @property {{contracts: Record<string, ContractProgress>[], end: EndProgress[]}} progress
 */
/**
 * The fields from `bot` on come only with a game in play.
 * @typedef {object} State
 * @property {string} name
 * @property {string} version
 * @property {string} edition
 * @property {boolean} explicit
 * @property {{spec: string, title: string, name: string, resigned: boolean}[]} seats
 * @property {View} view
 * @property {MapPicture} map
 * @property {boolean} last_turn of the seat whose turn it is
 * @property {number} since
 * @property {Entry[]} log
 * @property {boolean} bot
 * @property {string} stamp
 * @property {number | null} seat that of this page's link; null for the owner
 * @property {number[]} linked the seats that have a link
 * @property {Preview[]} previews
 * @property {Refusal[]} reasons
 * @property {Record<string, Preview[]>} shortcuts
 * @property {Action[]} outcomes
 */
/** @typedef {Record<string, any>} Faces the reply to `components` */

export {};

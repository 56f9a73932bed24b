// The API's answers, as the scripts read them. /api/openapi.json has them in full.

/**
 * @typedef {[number, number]} Pair
 * @typedef {{ figure: string, tint: string }} Likeness
 * @typedef {{ name: string, sides: number, face?: number | null }} Die
 * @typedef {{ kind: string, who?: string, whom?: string, amount?: number, side?: string }} Cue
 * @typedef {{ text: string, kind?: string, why?: string, tone?: string, detail?: boolean, chapter?: string, cue?: Cue }} Told
 * @typedef {{ number: number, label: string, dice: Die[], events: Told[] }} Played
 * @typedef {{ label: string, value: string, help: string, meter: Pair | null }} Row
 * @typedef {{ text: string, label: string, state: string, strokes: string }} Chip
 * @typedef {{ title: string, rows: Row[], glance: boolean, board: Chip[][] }} Panel
 * @typedef {{ id: string, label: string, offered: boolean, path: Pair[] }} Place
 * @typedef {{ kind: string, cells: Pair[], action: string }} Trace
 * @typedef {{ friends: Fighter[], foes: Fighter[] }} Stage
 * @typedef {{ id: string, label: string, help: string, likeness: Likeness | null }} Option
 * @typedef {{ id: string, game: string, heading: string, outcome: string | null, position: string, moves: number,
 *   saved_at: number, problem: string, is_record: boolean }} SaveInfo
 * @typedef {{ lines?: Told[], action?: string, values?: object, place?: string, command?: string, rest?: string }}
 *   Understood
 */

/**
 * @typedef {object} Action
 * @property {string} id
 * @property {string} label
 * @property {string} warning
 * @property {object[]} fields
 * @property {string} key
 * @property {string} actor
 * @property {string[]} also
 * @property {string} pad
 * @property {boolean} aside
 * @property {boolean} errand
 * @property {Likeness | null} likeness
 */

/**
 * @typedef {object} Fighter
 * @property {string} id
 * @property {string} name
 * @property {Likeness} likeness
 * @property {Pair | null} health
 * @property {number} rank
 * @property {number | null} file
 * @property {boolean} is_acting
 * @property {string} intent
 * @property {string} note
 * @property {string | null} action
 */

/**
 * @typedef {{ x: number, y: number, terrain: string, label: string, edges: string[], mark: string,
 *   action: string | null, place: string | null }} Cell
 * @typedef {{ x: number, y: number, kind: string, label: string, id: string, likeness: Likeness | null,
 *   faces_left: boolean }} Token
 * @typedef {{ kind: string, label: string, glyph: string, role: string, likeness: Likeness | null, texture: string }}
 *   MapSymbol
 * @typedef {{ title: string, grid: string, focus: Pair, cells: Cell[], tokens: Token[], legend: MapSymbol[],
 *   words: string[], traces: Trace[], light: number | null }} Scene
 */

/**
 * @typedef {object} View
 * @property {string} heading
 * @property {string[]} prose
 * @property {string[]} prompt
 * @property {string[]} exits
 * @property {Panel[]} panels
 * @property {Scene | null} scene
 * @property {Place[]} places
 * @property {{ title: string, actions: Action[] }[]} groups
 * @property {string | null} outcome
 * @property {boolean} dashboard
 * @property {Row[]} vitals
 * @property {Stage | null} stage
 */

/**
 * @typedef {{ id: string, game: string, position: string, moves: number, ironman: boolean, pace: string, view: View,
 *   story: Played[], roll: Die | null }} Table
 * @typedef {{ name: string, title: string, blurb: string, duration: string, guide: [string, string][], hints: boolean,
 *   has_dice: boolean, hero_files: boolean, carries: string, referee: Record<string, string>, new_quests: string[],
 *   look: string, has_pace: boolean }} GameInfo
 */

/**
 * Only `delvekit serve` has these.
 * @typedef {{ id: string, name: string, role: string }} Guest
 * @typedef {{ seats: Guest[], here: string[], holders: Record<string, string>, leader: string }} Company
 * @typedef {Table & { you: string, company: Company, characters: string[], is_refereed: boolean }} SharedTable
 * @typedef {Guest & { token: string, link: string, qr: string[], is_local: boolean }} Invitation
 * @typedef {{ position: string, previous: string, by?: string, follows?: boolean, table?: Table, characters?: string[] }}
 *   News
 */

/** @param {View} view */
export const actionsOf = (view) => view.groups.flatMap((group) => group.actions);

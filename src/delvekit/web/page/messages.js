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
 *   saved_at: number, problem: string, is_record: boolean, hero: string, place: string, last_line: string,
 *   daily: string }} SaveInfo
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
 *   words: string[], traces: Trace[], light: number | null, tint: string }} Scene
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
 *   story: Played[], roll: Die | null, daily: string }} Table
 * @typedef {{ name: string, title: string, blurb: string, duration: string, guide: [string, string][], hints: boolean,
 *   has_dice: boolean, hero_files: boolean, carries: string, referee: Record<string, string>, new_quests: string[],
 *   look: string, has_pace: boolean }} GameInfo
 */

/**
 * @typedef {{ id: string, game: string, title: string, adventure: string, hero: string, place: string,
 *   outcome: string, cause: string, moves: number, score: number, aids: string[], ironman: boolean, daily: string,
 *   practice: boolean, challenge: string | null, why_no_challenge: string, ended_at: number,
 *   likeness: Likeness | null, summary: string }} GameRecord
 * @typedef {{ record: GameRecord, maps: Scene[], numbers: Row[], news: string[], share: string[],
 *   has_same_dungeon: boolean, next_adventure: { name: string } | null }} Ending
 * @typedef {{ game: string, title: string, adventure: string, played: number, won: number, score: number,
 *   hero: string, quickest_win: number | null }} Best
 * @typedef {{ game: string, title: string, current: number, longest: number }} Streak
 * @typedef {{ game: string, title: string, creatures: Record<string, number>, places: Record<string, number>,
 *   portraits: Record<string, Likeness> }} Chapter
 * @typedef {{ games: GameRecord[], bests: Best[], streaks: Streak[], book: Chapter[], problems: string[] }} Hall
 * @typedef {{ first: number, last: number, why_no_more: string, chapters: { move: number, title: string }[] }} Reel
 * @typedef {{ move: number, story: Played[], view: View }} Frame
 * @typedef {{ move: number, chance: number, low: number, high: number, trials: number }} Point
 * @typedef {{ move: number, kind: string, before: Point, after: Point, words: string, odds: string }} TurningPoint
 * @typedef {{ points: Point[], turning_points: TurningPoint[], is_exact: boolean, basis: string, rounds: number,
 *   is_done: boolean, otherwise: string }} Findings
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

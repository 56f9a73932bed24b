// The parts of the API's answers that the checked scripts read. /api/openapi.json has them in full.

/**
 * @typedef {{ name: string, sides: number }} Die
 * @typedef {{ id: string, game: string, position: string, moves: number, roll: Die | null }} Table
 * @typedef {{ id: string, game: string, heading: string, outcome: string | null, position: string }} SaveInfo
 * @typedef {object} GameInfo
 * @property {string} name
 * @property {string} title
 * @property {boolean} has_dice
 * @property {boolean} hero_files
 * @property {string} carries
 * @property {Record<string, string>} referee
 */

export {};

// What the preview's server answers: `Proof` of `delvekit.play.draft`.

/** @import { Likeness, Pair, Row, Scene } from "../messages.js" */

/**
 * @typedef {{ source: string[], name: string, prose: string[], facts: Row[], likeness: Likeness | null,
 *   start: object | null }} Card
 * @typedef {{ card: Card, place: string, is_borrowed: boolean }} Entry
 * @typedef {{ text: string, is_fault: boolean, line: number, excerpt: [number, string][], source: string[] }} Finding
 * @typedef {{ start: string[], end: string[], label: string, one_way: boolean }} Link
 * @typedef {{ title: string, nodes: { source: string[], at: Pair | null }[], links: Link[] }} Graph
 * @typedef {{ graphs: Graph[], maps: Scene[], parties: { label: string }[] }} Outline
 * @typedef {{ version: number, title: string, look: string, summary: string, is_stale: boolean, findings: Finding[],
 *   entries: Entry[], outline: Outline | null }} Proof
 */

/** @param {string[]} source */
export const keyOf = (source) => source.join("/");

// This game's own types. What the box sends is generated, in the namespace `GiftsGalore`.

/**
 * @typedef {GameOf<GiftsGalore.GiftsView, GaloreSummary>} Galore
 * @typedef {{ variant: string, turn: string | null, players: GalorePlayer[] }} GaloreSummary
 */

/**
 * @typedef {object} GalorePlayer
 * @property {string} name
 * @property {string} status
 * @property {string} position
 * @property {number} laps
 * @property {number} presents_left
 * @property {number[]} gifts
 * @property {number[]} wrapped
 * @property {number} tiles
 * @property {{ open: boolean }} [primary]
 */

/**
 * @typedef {number[]} Point
 * @typedef {{ places: Record<string, Point>, joined: boolean, ringSize: number, pathSize: number }} TreeLayout
 * @typedef {{ x: number, y: number, lean: number, standOff: number, size: number }} Stance
 */

// Pawns on the tree, hopping from space to space.

import { redraw, reducedMotion } from "../../lib/app.js";
import { h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { looks } from "../../lib/people.js";
import { pawnSize, standPawns } from "./stances.js";
import { route } from "./tree-shape.js";
import { tree } from "./tree.js";

const HOP_MS = 240;

/** @typedef {{ game: number, at: string, goal: string, hops: string[], timer: number }} Walk */
/** By name: where the pawn is drawn, and the hops that it has left. @type {Map<string, Walk>} */
const walks = new Map();

/** @param {Galore} game @param {(count: number) => number} [sizeFor] The pawns' size, given how many there are. */
export function treeWithPawns(game, sizeFor = pawnSize) {
  const pawns = game.view.pawns.filter((pawn) => pawn.status !== "left");
  const sentences = [_("The tree."), ...pawns.map(({ name, where }) => _("{name} is on {where}.", { name, where }))];
  /** @param {TreeLayout} layout */
  const over = ({ places }) => {
    const spots = pawns.map((pawn) => places[drawnAt(game, pawn)] || places[pawn.position]);
    const stances = standPawns(spots, places, sizeFor(pawns.length));
    return h(
      "g",
      pawns.map((pawn, seat) => tether(game, pawn, stances[seat])),
      pawns.map((pawn, seat) => pawnView(game, pawn, stances[seat])),
    );
  };
  return tree(game.view.board, { label: sentences.join(" "), over });
}

/** @param {Galore} game @param {GiftsGalore.PawnView} pawn */
function drawnAt(game, { name, position }) {
  let walk = walks.get(name);
  if (!walk || walk.game !== game.id || reducedMotion.matches) {
    walk = { game: game.id, at: position, goal: position, hops: [], timer: 0 };
    walks.set(name, walk);
  }
  if (walk.goal !== position) {
    clearTimeout(walk.timer);
    walk.hops = route(game.view.board, walk.goal, position);
    walk.goal = position;
    hop(walk);
  }
  return walk.at;
}

/** @param {Walk} walk */
function hop(walk) {
  walk.at = walk.hops.shift() || walk.goal;
  if (!walk.hops.length) return;
  walk.timer = setTimeout(() => {
    hop(walk);
    redraw();
  }, HOP_MS);
}

/** From its space to a pawn that stands off. @param {Galore} game @param {GiftsGalore.PawnView} pawn @param {Stance} stance */
function tether(game, { name }, { x, y, lean, standOff, size }) {
  const transform = `translate(${x}px, ${y}px) rotate(${lean}deg)`;
  const line = standOff ? `M0-18V${-standOff - 24 * size}` : "";
  return h("path.tether", { key: `to ${name}`, d: line, stroke: looks(game, name).colour, style: { transform } });
}

/** @param {Galore} game @param {GiftsGalore.PawnView} pawn @param {Stance} stance */
function pawnView(game, pawn, { x, y, lean, standOff, size }) {
  const { colour, ink, letters } = looks(game, pawn.name);
  const isMover = pawn.name === game.summary.turn && !game.over;
  const transform = `translate(${x}px, ${y}px) rotate(${lean}deg) scale(${size}) translateY(${-18 - standOff / size}px)`;
  return h(
    "g.pawn",
    { key: pawn.name, class: pawn.status !== "playing" && "away", style: { transform }, "data-at": pawn.position },
    isMover && h("circle.halo", { cy: -44, r: 39 }),
    h("path", {
      d: "M0 0L-20-25a28 28 0 1 1 40 0z",
      fill: colour,
      stroke: "#0c2029",
      "stroke-width": 4,
      "stroke-linejoin": "round",
    }),
    h(
      "text",
      { y: -33, fill: ink, "font-size": 32, transform: `rotate(${-lean} 0 -44)`, ...squeezed(letters) },
      letters,
    ),
  );
}

/** Letters too wide for a pawn's head are narrowed, and keep their height. @param {string} letters */
function squeezed(letters) {
  const count = Array.from(letters).length;
  const isWide = count > 2 || (count === 2 && /[mw\u0400-\uffff]/i.test(letters));
  return isWide ? { textLength: 46, lengthAdjust: "spacingAndGlyphs" } : {};
}

// Pawns on the tree, hopping from space to space.

import { calm, redraw } from "./app.js";
import { h } from "./dom.js";
import { looks } from "./people.js";
import { standPawns } from "./stances.js";
import { route } from "./tree-shape.js";
import { tree } from "./tree.js";

const HOP_MS = 240;
const walks = new Map(); // by name: where the pawn is drawn, and the hops that it has left

export function treeWithPawns(game) {
  const pawns = game.pawns.filter((pawn) => pawn.status !== "left");
  const label = `The tree. ${pawns.map((pawn) => `${pawn.name} is on ${pawn.where}.`).join(" ")}`;
  const over = ({ places }) => {
    const spots = pawns.map((pawn) => places[drawnAt(game, pawn)] || places[pawn.position]);
    const stances = standPawns(spots, places);
    return h(
      "g",
      pawns.map((pawn, seat) => pawnView(game, pawn, stances[seat])),
    );
  };
  return tree(game.board, { label, over });
}

function drawnAt(game, { name, position }) {
  let walk = walks.get(name);
  if (!walk || walk.game !== game.id || calm.matches) {
    walks.set(name, (walk = { game: game.id, at: position, goal: position, hops: [] }));
  }
  if (walk.goal !== position) {
    clearTimeout(walk.timer);
    walk.hops = route(game.board, walk.goal, position);
    walk.goal = position;
    hop(walk);
  }
  return walk.at;
}

function hop(walk) {
  walk.at = walk.hops.shift();
  if (!walk.hops.length) return;
  walk.timer = setTimeout(() => {
    hop(walk);
    redraw();
  }, HOP_MS);
}

function pawnView(game, pawn, { x, y, lean, size }) {
  const { colour, ink, letters } = looks(game, pawn.name);
  const isMover = pawn.name === game.turn && !game.over;
  const transform = `translate(${x}px, ${y}px) rotate(${lean}deg) scale(${size}) translateY(-18px)`;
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
      { y: -33, fill: ink, "font-size": 39 - 6 * [...letters].length, transform: `rotate(${-lean} 0 -44)` },
      letters,
    ),
  );
}

// The board editor: the tree is drawn as its ornaments are tapped in.

import { ask, say } from "../app.js";
import { icon, space } from "../art.js";
import { h } from "../dom.js";
import { at, tree } from "../tree.js";
import { counted, sentence } from "../words.js";
import { choices, loadChoices } from "./choices.js";

export const title = "Board";

const USUAL_RING = 28;
const LONGEST = { ring: 100, path: 30 };
let board = null;
let area = "ring";
let picked = null; // the index being changed; null adds to the end
let isChanged = false;

export function enter() {
  if (!isChanged) load(choices.board);
}

function load({ ring, path }) {
  board = { ring: [...ring], path: [...path] };
  picked = null;
}

function change(job) {
  return () => {
    job();
    isChanged = true;
  };
}

function put(name) {
  if (picked !== null) board[area][picked] = name;
  else if (board[area].length < LONGEST[area]) board[area].push(name);
}

function remove() {
  const index = picked ?? board[area].length - 1;
  if (area === "path" || index > 0) board[area].splice(index, 1);
  picked = null;
}

function forget() {
  isChanged = false;
  load(choices.board);
}

function save() {
  ask("SaveBoard", board, (remark) => {
    isChanged = false;
    loadChoices();
    say(`Saved, for the next game that you set up. ${remark}`);
  });
}

function handles({ places, ringSize, pathSize }) {
  const handle = (which, size) => (name, index) => {
    const pick = () => {
      picked = area === which && picked === index ? null : index;
      area = which;
    };
    const isPicked = area === which && picked === index;
    return h("circle.handle", {
      r: 36,
      transform: at(places[`${which}:${which === "ring" ? index : index + 1}`], size),
      class: isPicked && "picked",
      role: "button",
      tabindex: 0,
      "aria-label": `${sentence(which)} ${index + 1}: ${name}`,
      "aria-pressed": isPicked,
      onclick: pick,
      onkeydown: (event) => {
        if (!["Enter", " "].includes(event.key)) return;
        event.preventDefault();
        pick();
      },
    });
  };
  return h("g", board.path.map(handle("path", pathSize)), board.ring.map(handle("ring", ringSize)).slice(1));
}

export function view() {
  if (!board) return null;
  const names = area === "ring" ? choices.ornaments : choices.symbols;
  const part = (which, label) =>
    h("button", { "aria-pressed": area === which, onclick: () => ([area, picked] = [which, null]) }, label);
  const slots =
    isChanged && picked === null && area === "ring" ? Math.max(USUAL_RING, board.ring.length) : board.ring.length;
  const clear = () => {
    board[area] = area === "ring" ? ["purple"] : [];
    picked = null;
  };
  return h(
    ".columns.editor",
    h("section.stage", { "aria-label": "The board" }, tree(board, { slots, role: "group", over: handles })),
    h(
      "section.card.stack",
      h(
        ".row",
        part("ring", `Ring: ${counted(board.ring.length, "ornament")}`),
        part("path", `Path: ${counted(board.path.length, "step")}`),
      ),
      h(
        ".palette",
        Object.entries(names).map(([name, words]) =>
          h(
            "button",
            { key: name, onclick: change(() => put(name)) },
            icon(space(name)),
            sentence(words.replace("the ", "")),
          ),
        ),
      ),
      h("p.quiet", { "aria-live": "polite" }, hint()),
      h(
        ".row",
        h("button", { onclick: change(clear) }, `Start the ${area} afresh`),
        h("button", { onclick: change(remove) }, picked === null ? "Remove the last" : "Remove this one"),
        picked !== null &&
          h(
            "button",
            { onclick: change(() => board[area].splice(picked, 0, board[area][picked++])) },
            "Add one after it",
          ),
      ),
      h(
        ".row",
        h("button.primary", { disabled: !isChanged, onclick: save }, "Save the board"),
        isChanged && h("button.plain", { onclick: forget }, "Forget changes"),
        h("button.plain", { onclick: change(() => load(choices.built_in_board)) }, "Use the built-in layout"),
      ),
    ),
  );
}

function hint() {
  if (picked !== null) return `Tap what number ${picked + 1} should be. Tap it again on the tree to go back to adding.`;
  const way = area === "ring" ? "clockwise from the purple above the trunk" : "from the bottom up to the star";
  return `To copy your printed board, start afresh and tap in each space, ${way}. To change one, tap it on the tree.`;
}

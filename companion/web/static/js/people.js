// Each player's colour, and the letters that say the same without it.

import { h } from "./dom.js";

const PAWNS = [
  "#ff8a70",
  "#7fd4ff",
  "#ffd866",
  "#d3adff",
  "#8fe8ae",
  "#ffb0d4",
  "#ffffff",
  "#ffb45e",
  "#a5b8ff",
  "#d6ec7a",
];
const BAGS = {
  red: "#ff7b72",
  blue: "#79b8ff",
  green: "#72dc94",
  yellow: "#ffdf5e",
  orange: "#ffab52",
  purple: "#c9a0ff",
  pink: "#ffb0d4",
  white: "#ffffff",
  black: "#1b1b1f",
  brown: "#c79a6d",
};

export function looks(game, name) {
  const names = game.players.map((player) => player.name);
  const bag = game.bags?.[name];
  const colour = BAGS[bag] || PAWNS[Math.max(names.indexOf(name), 0) % PAWNS.length];
  return { colour, ink: bag === "black" ? "#fff" : "#14222b", letters: letters(name, names) };
}

function letters(name, names) {
  const start = (word, count) => [...word].slice(0, count).join("");
  const alike = (count) =>
    names.filter((other) => start(other, count).toLowerCase() === start(name, count).toLowerCase());
  if (alike(1).length < 2) return start(name, 1);
  return alike(2).length < 2 ? start(name, 2) : start(name, 1) + (alike(1).indexOf(name) + 1);
}

export function badge(game, name, more = {}) {
  const { colour, ink, letters } = looks(game, name);
  const style = { "background-color": colour, color: ink, ...more.style };
  return h("span.badge", { "aria-hidden": true, ...more, style }, letters);
}

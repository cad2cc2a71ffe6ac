// Past games, and their recaps.

import { ask } from "../app.js";
import { h } from "../dom.js";
import { sentence } from "../words.js";
import { downloadButton, section } from "./forms.js";

export const title = "Past games";

let games = null;

export function enter() {
  ask("History", {}, (found) => (games = found.reverse()));
}

export function view() {
  const line = ({ id, started, title, players, result }) =>
    h(
      "li.line.wraps",
      { key: id },
      h("p", h("b", title), ` · ${sentence(result)}`, h("small", `${started} · ${players.join(", ")}`)),
      h("a.button", { href: `/host/recap/${id}.html`, "aria-label": `Recap of game ${id}` }, "Recap"),
      downloadButton("Spreadsheet", `/host/recap/${id}.csv`),
    );
  return (
    games &&
    h(".narrow", section("Past games", games.length ? h("ul.lines", games.map(line)) : h("p.quiet", "None yet.")))
  );
}

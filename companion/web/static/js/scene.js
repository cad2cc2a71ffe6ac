// The open game, whichever it is, in three pieces that each page arranges in its own way.

import { die } from "./art.js";
import { h } from "./dom.js";
import { holdings, tilesLeft } from "./galore.js";
import { treeWithPawns } from "./pawns.js";
import { badge } from "./people.js";
import { tracks, trapBoard, verdict } from "./trap.js";

const VERDICT_FACTS = ["headline", "gift"];

export const isTrap = (game) => game.game === "gifttrap";

export function stage(game) {
  if (isTrap(game)) return h("section.stage", { key: "trap", "aria-label": "The gifts" }, trapBoard(game));
  const { board } = game;
  return h(
    "section.stage.with-tree",
    { key: "tree", "aria-label": "The board" },
    treeWithPawns(game),
    tilesLeft(game),
    board.built_in && h("p.aside", "Our own layout, not the printed board's"),
  );
}

export function standings(game) {
  return isTrap(game) ? tracks(game) : holdings(game);
}

// What just happened, and what to do now. `prompt` is a seat's own, where it has one.
export function instruction(game, prompt = game.prompt, ...controls) {
  const turned = isTrap(game) && !prompt?.secret && verdict(game);
  const news = prompt?.secret ? [] : game.news.filter((fact) => !(turned && VERDICT_FACTS.includes(fact.kind)));
  const rolled = news.filter((fact) => fact.die).pop();
  const { title, text } = game.ending || prompt || secretly(game.secret);
  return h(
    "section.instruction",
    { "aria-label": "What to do now", class: [!title && "only-news", (text + title).length > 110 && "wordy"].filter(Boolean).join(" ") },
    h(
      ".words",
      { "aria-live": "polite", "aria-atomic": true },
      turned,
      news.length > 0 && h(".news", rolled && die(rolled.die, game.serial), h("ul", news.map((fact) => h("li", { class: fact.cue }, fact.text)))),
      title && h("h2", title),
      text && !(isTrap(game) && isOnTheBoard(game, prompt)) && h("p.text", text),
      !prompt && game.secret && handedIn(game),
    ),
    controls,
  );
}

// The panel has to spell these out, and a page has them drawn already.
function isOnTheBoard(game, prompt) {
  return !prompt?.secret && (game.over || prompt?.id === "standings" || (prompt?.id === "shop" && game.grid[0]?.text));
}

function secretly({ title, holder }) {
  return { title: `${title}, in secret`, text: holder ? `${holder} has the box. No peeking!` : "Choose on your phone, or pass the box." };
}

function handedIn(game) {
  const seat = (name) => {
    const isDone = !game.secret.waiting.includes(name);
    return h("li", { key: name, class: isDone && "done" }, badge(game, name), name, h("small", isDone ? "✓ ready" : "choosing…"));
  };
  return h("ul.handed-in", game.names.map(seat));
}

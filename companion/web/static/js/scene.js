// The open game, whichever it is, in three pieces that each page arranges in its own way.

import { die } from "./art.js";
import { h } from "./dom.js";
import { holdings, tilesLeft } from "./galore.js";
import { treeWithPawns } from "./pawns.js";
import { badge } from "./people.js";
import { nextGiver, tracks, trapBoard, verdict } from "./trap.js";

const MOST_OFFERED = 8;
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
    game.die > 0 && h(".last-roll", h("p", "Last roll"), die(game.die, game.turns_played)),
    board.built_in && h("p.aside", "Our own layout, not the printed board's"),
  );
}

export function standings(game) {
  return isTrap(game) ? tracks(game) : holdings(game);
}

// What just happened, and what to do now. `prompt` is a seat's own, where it has one.
export function instruction(game, prompt = game.prompt, controls = null) {
  const turned = isTrap(game) && !prompt?.secret && verdict(game);
  const news = prompt?.secret ? [] : game.news.filter((fact) => !(turned && VERDICT_FACTS.includes(fact.kind)));
  const rolled = news.filter((fact) => fact.die).pop();
  const { title, text } = game.ending || (prompt ? worded(game, prompt) : secretly(game.secret));
  return h(
    "section.instruction",
    {
      "aria-label": "What to do now",
      class: [!title && "only-news", (text + title).length > 110 && "wordy"].filter(Boolean).join(" "),
    },
    h(
      ".words",
      { "aria-live": "polite", "aria-atomic": true },
      turned,
      news.length > 0 &&
        h(
          ".news",
          rolled && die(rolled.die, game.serial),
          h(
            "ul",
            news.map((fact) => h("li", { class: fact.cue }, fact.text)),
          ),
        ),
      title && h("h2", title),
      text && h("p.text", text),
      !controls && prompt?.kind === "choose" && offered(prompt.options),
      !prompt && game.secret && handedIn(game),
    ),
    controls,
  );
}

// The panel has to spell out what a page has drawn, and to cut short what a page has room for.
function worded(game, prompt) {
  if (!isTrap(game)) return prompt;
  if (prompt.id === "standings") return { title: "Scores", text: "" };
  if (prompt.id === "shop" && game.grid[0]?.text) return { ...prompt, text: "Have a good look at the gifts." };
  if (prompt.id === "verdict") return { title: `How was ${prompt.player}'s gift to ${game.receiver}?`, text: "" };
  if (prompt.id === "unwrap") return { title: `What did ${nextGiver(game)} give ${prompt.player}?`, text: "" };
  return prompt;
}

function offered(options) {
  return (
    options.length <= MOST_OFFERED &&
    h(
      "ul.offered",
      options.map(({ label }) => h("li", label)),
    )
  );
}

function secretly({ title, holder, box_for: next }) {
  const text = holder
    ? `${holder} has the box. No peeking!`
    : next
      ? `Pass the box to ${next}.`
      : "Choose on your phones.";
  return { title: `${title}, in secret`, text };
}

function handedIn(game) {
  const seat = (name) => {
    const isDone = !game.secret.waiting.includes(name);
    return h(
      "li",
      { key: name, class: isDone && "done" },
      badge(game, name),
      name,
      h("small", isDone ? "✓ ready" : "choosing…"),
    );
  };
  return h("ul.handed-in", game.names.map(seat));
}

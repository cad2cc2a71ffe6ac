// The host page: a tab for each job.

import { redraw, start, state } from "./app.js";
import { dialog } from "./dialogs.js";
import { h } from "./dom.js";
import * as board from "./host/board.js";
import * as box from "./host/box.js";
import * as cards from "./host/cards.js";
import { choices, loadChoices } from "./host/choices.js";
import * as game from "./host/game.js";
import * as history from "./host/history.js";
import * as setUp from "./host/set-up.js";
import * as tags from "./host/tags.js";

// Each has a `title` and a `view`, and may have `enter` and `leave`.
const TABS = { game, new: setUp, board, tags, cards, history, box };
let tab;

function follow() {
  tab?.leave?.();
  const wanted = location.hash.slice(1);
  tab = Object.keys(TABS).includes(wanted) ? TABS[wanted] : state.table.game ? game : setUp;
  loadChoices(() => tab.enter?.());
  redraw();
}

addEventListener("hashchange", () => {
  if (state.table) follow();
  scrollTo(0, 0);
});

start("host", view, (_, isFirst) => isFirst && follow());

function view() {
  const link = ([key, each]) => h("a", { href: `#${key}`, "aria-current": each === tab && "page" }, each.title);
  return [
    h(
      "header.top",
      h("h1", h("img", { src: "/static/icon.svg", alt: "" }), "Host"),
      h("nav", { "aria-label": "Host's jobs" }, Object.entries(TABS).map(link), h("a", { href: "/print" }, "Print")),
    ),
    h("main.desk", { key: tab?.title }, tab && choices.variants && tab.view()),
    dialog(),
  ];
}

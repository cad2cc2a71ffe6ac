// The simulator: the box, a tray of tags, and the table.

import { start, state } from "./app.js";
import { h } from "./dom.js";
import { confetti, finale } from "./finale.js";
import { invitation } from "./invitation.js";
import { instruction, stage, standings } from "./scene.js";
import { box, listenToKeys } from "./sim/box.js";
import { hear, soundSwitches } from "./sim/sound.js";
import { tray } from "./sim/tray.js";

listenToKeys();
start("sim", view, hear);

function view() {
  const { game } = state.table;
  return [
    h(
      "header.top",
      h("h1", h("img", { src: "/static/icon.svg", alt: "" }), "Gift Companion"),
      soundSwitches(),
      links(),
    ),
    h(
      "main.bench",
      h(".hardware", box(), tray()),
      game
        ? [
            game.over ? finale(game) : stage(game),
            h(".side", !game.over && instruction(game), standings(game), invitation(state.table)),
          ]
        : noGame(),
      game?.over && confetti(game.id),
    ),
  ];
}

function links() {
  const link = (page, name) =>
    h("a", { href: `/h/${state.tray.host_code}?to=${page}`, target: `companion-${page}` }, name);
  return h(
    "nav",
    { "aria-label": "Other pages" },
    link("host", "Host page"),
    link("table", "TV view"),
    link("play", "Phone"),
    link("print", "Print"),
  );
}

function noGame() {
  return h(
    "section.stage.empty",
    { key: "none" },
    h("h2", "No game yet"),
    h("p.quiet", "Set one up with the big button, or on the host page."),
  );
}

// The table view, for a TV or a tablet.

import { start, state } from "./app.js";
import { h } from "./dom.js";
import { confetti, finale } from "./finale.js";
import { invitation } from "./invitation.js";
import { instruction, stage, standings } from "./scene.js";

start("table", () => {
  const { game } = state.table;
  if (!game) {
    return h(
      "main.doorstep",
      { key: "empty" },
      h("img", { src: "/static/icon.svg", alt: "" }),
      h("h1", "Gather round!"),
      h("p.quiet", "Set up a game on the box, or on the host page."),
      invitation(state.table),
    );
  }
  return h(
    "main.room",
    { key: "game", class: game.over && "over" },
    h("header", h("h1", game.title), game.variant && game.variant !== "standard" && h("p.quiet", game.variant_title)),
    game.over ? finale(game) : stage(game),
    h(".side", !game.over && instruction(game), standings(game), h("footer", invitation(state.table), fullScreen())),
    (game.over || game.prompt?.id === "prize") && confetti(game.id),
  );
});

function fullScreen() {
  const isOffered = document.fullscreenEnabled && !document.fullscreenElement;
  const enter = () => document.documentElement.requestFullscreen().catch(() => {});
  return isOffered && h("button.plain", { onclick: (event) => enter(event.currentTarget.blur()) }, "Full screen");
}

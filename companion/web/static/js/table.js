// The table view, for a TV or a tablet.

import { doorstep, redraw, start, state } from "./app.js";
import { h } from "./dom.js";
import { confetti, finale } from "./finale.js";
import { invitation } from "./invitation.js";
import { instruction, stage, standings } from "./scene.js";

const SMALLEST_FIT = 40;

addEventListener("resize", redraw);
start("table", () => {
  const { game } = state.table;
  if (!game)
    return doorstep("Gather round!", "Set up a game on the box, or on the host page.", invitation(state.table));
  return h(
    "main.room",
    {
      key: "game",
      drawn: (room) => room.querySelectorAll(".side, .stage:not(.with-tree), .finale-frame").forEach(shrinkToFit),
      class: game.over && "over",
    },
    h("header", h("h1", game.title), game.variant && game.variant !== "standard" && h("p.quiet", game.variant_title)),
    game.over ? h(".finale-frame", finale(game)) : stage(game),
    h(".side", !game.over && instruction(game), standings(game), h("footer", invitation(state.table), fullScreen())),
    (game.over || game.prompt?.id === "prize") && confetti(game.id),
  );
});

// Nobody scrolls a TV, so a long card or a big family gets smaller type.
function shrinkToFit(part) {
  for (let fit = 100; fit >= SMALLEST_FIT; fit -= 6) {
    part.style.fontSize = `${fit}%`;
    if (part.scrollHeight <= part.clientHeight + 1) return;
  }
}

function fullScreen() {
  const isOffered = document.fullscreenEnabled && !document.fullscreenElement;
  const enter = () => document.documentElement.requestFullscreen().catch(() => {});
  return isOffered && h("button.plain", { onclick: enter }, "Full screen");
}

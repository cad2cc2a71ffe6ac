// How long the party in the form will take.

import { redraw } from "../app.js";
import { h } from "../dom.js";
import { counted, sentence } from "../words.js";
import { post } from "./forms.js";
import { inFormWords } from "./rules.js";

const SETTLE_MS = 500;
const WIDE = matchMedia("(min-width: 900px)");
let asked, timer, found;

export function estimate(party) {
  const question = JSON.stringify(party);
  if (question !== asked) {
    asked = question;
    found = found?.minutes ? { ...found, isOld: true } : null;
    clearTimeout(timer);
    const note = (answer) => {
      if (question === asked) found = answer;
      redraw();
    };
    if (party.players.length)
      timer = setTimeout(
        () => post("/host/estimate", question).then(note, ({ message }) => note({ problem: message })),
        SETTLE_MS,
      );
  }
  return h(
    ".estimate",
    { "aria-live": "polite" },
    party.players.length ? words() : h("p.quiet", "Add names to see how long it will take."),
  );
}

function words() {
  if (!found) return h("p.quiet", "Working out how long it will take…");
  if (found.problem) return h("p.problem", sentence(found.problem));
  return [
    h("p.length", { class: found.isOld && "quiet" }, `About ${duration(found.minutes)}`, found.isOld && "…"),
    h("p.quiet", `${counted(found.turns, found.turn_word)}; a long game takes ${duration(found.long_minutes)}.`),
    h(
      "details.advice",
      { open: WIDE.matches },
      h("summary", "What the bots found"),
      h(
        "ul",
        found.advice.map((line) => h("li", inFormWords(line))),
      ),
    ),
  ];
}

function duration(minutes) {
  return minutes < 90 ? counted(minutes, "minute") : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

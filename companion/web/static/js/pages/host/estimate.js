// How long the party in the form will take.

import { redraw } from "../../lib/app.js";
import { choicesVersion } from "../../lib/choices.js";
import { h } from "../../lib/dom.js";
import { post } from "../../lib/files.js";
import { _, ngettext } from "../../lib/i18n.js";

const SETTLE_MS = 500;
const RETRY_MS = [1000, 3000, 10000, 30000];
const WIDE = matchMedia("(min-width: 900px)");

let askedFor = "";
let timer = 0;
/** @type {Estimate | null} */
let found = null;
let problem = "";

/** @param {Draft} party */
export function estimate(party) {
  let words;
  if (!party.players.length) words = h("p.quiet", _("Add names to see how long it will take."));
  else {
    keepUpWith(party);
    words = foundWords();
  }
  return h(".estimate", { "aria-live": "polite" }, words);
}

/** The length depends on the board and the cards too, which `choicesVersion` follows. @param {Draft} party */
function keepUpWith(party) {
  const wanted = JSON.stringify([party, choicesVersion()]);
  if (wanted === askedFor) return;
  [askedFor, found, problem] = [wanted, null, ""];
  clearTimeout(timer);
  timer = setTimeout(() => fetchEstimate(JSON.stringify(party), wanted, 0), SETTLE_MS);
}

/** @param {string} body @param {string} wanted @param {number} failures */
async function fetchEstimate(body, wanted, failures) {
  try {
    const answer = await post("/host/estimate", body);
    if (wanted === askedFor) [found, problem] = [answer, ""];
  } catch (error) {
    if (wanted !== askedFor) return;
    problem = /** @type {Error} */ (error).message;
    timer = setTimeout(
      () => fetchEstimate(body, wanted, failures + 1),
      RETRY_MS[Math.min(failures, RETRY_MS.length - 1)],
    );
  }
  redraw();
}

function foundWords() {
  if (problem) return h("p.problem.sentence", problem);
  if (!found) return h("p.quiet", _("Working out how long it will take…"));
  return h(
    "div",
    h("p.length", ngettext("About {count} minute", "About {count} minutes", found.minutes)),
    h(
      "p.quiet",
      ngettext("A long game takes {count} minute.", "A long game takes {count} minutes.", found.long_minutes),
    ),
    found.advice.length > 0 &&
      h(
        "details.advice",
        { open: WIDE.matches },
        h("summary", _("From practice games")),
        h(
          "ul",
          found.advice.map((line) => h("li", line)),
        ),
      ),
  );
}

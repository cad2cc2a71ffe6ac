// The gifts on the table, with the tokens that have been turned on them.

import { presentIcon } from "../../lib/art.js";
import { h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { badge } from "../../lib/people.js";
import { range } from "../../lib/util.js";
import { POINTS, signed, VERDICTS } from "./pieces.js";

const PHASES = {
  deal: _("Deal"),
  shop: _("Shop"),
  give: _("Give"),
  get: _("Get"),
  reveal: _("Reveal"),
  scores: _("Scores"),
};
const WRAPPINGS = ["#e2524a", "#3f8fe0", "#35a853", "#9457d6"];

/** @param {Trap} game */
export function stage(game) {
  const { receiver, pack, phase } = game.view;
  const title = receiver ? _("For {name}", { name: receiver }) : _("Round {number}", { number: game.summary.round });
  const phases = Object.entries(PHASES).map(([key, name]) =>
    h("li", { "aria-current": key === phase && "step" }, name),
  );
  return h(
    "section.stage",
    { key: "trap", "aria-label": _("The gifts") },
    h(
      ".trap-board",
      h(".round", h("p.whole", h("b", title), " ", pack && pack.name), h("ol.phases", phases)),
      grid(game),
    ),
  );
}

/** @param {Trap} game */
function grid(game) {
  const blanks = range(game.names.length + 1, 1).map((gift) => ({ gift, text: "", trapped: false }));
  const dealt = game.view.grid.length ? game.view.grid : blanks;
  const props = { class: dealt.length > (dealt[0].text ? 6 : 4) && "three", "aria-label": _("The gifts") };
  return h(
    "ul.grid",
    props,
    dealt.map((gift) => giftCard(game, gift)),
  );
}

/** @param {Trap} game @param {Gifttrap.GiftView} dealt */
function giftCard(game, { gift, text, trapped }) {
  const { turned, shown } = game.view;
  const latest = turned[turned.length - 1];
  const receiver = game.view.receiver || (latest && latest.receiver);
  const wishes = shown[receiver] || {};
  const verdict = Object.keys(wishes).find((token) => wishes[token] === gift);
  const given = turned.filter((token) => token.receiver === receiver && token.gift === gift);
  return h(
    "li.gift-card",
    { key: gift, class: [!game.view.grid.length && "undealt", given.includes(latest) && "just-turned"] },
    h("b.number", gift),
    text ? h("p.whole", text) : presentIcon(WRAPPINGS[gift % WRAPPINGS.length]),
    h(
      "p.tokens",
      trapped && h("span.token.trapped", VERDICTS.trapped),
      verdict && h("span.token", { class: verdict }, VERDICTS[verdict], " ", signed(POINTS[verdict])),
      given.map(({ giver }) => h("span.from", badge(game, giver), h("span.unseen", _("from {name}", { name: giver })))),
    ),
  );
}

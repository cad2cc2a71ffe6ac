// A label for each listed present: who it is for and from, its number, and room for a tag sticker.

import { h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { giverList, list } from "../../lib/present-list.js";
import { inPages } from "../../lib/sheets.js";

const LABELS_A_PAGE = 12;

/** @type {Sheet} */
export const giftLabels = { key: "presents", title: _("Gift labels"), pages };

function pages() {
  const view = list.get();
  const presents = view ? view.entries.filter(({ to }) => to) : [];
  const byNumber = new Map(presents.map((present) => [present.number, present]));
  const from = (/** @type {EntryView} */ { givers }) => [...givers].sort().join();
  // Each giver's labels come together, since it is the giver who sticks them on.
  const inOrder = Array.from(byNumber.values()).sort(
    (one, other) => from(one).localeCompare(from(other)) || one.number - other.number,
  );
  return inPages("ul.gift-labels", inOrder.map(label), LABELS_A_PAGE);
}

/** @param {EntryView} present */
function label({ number, to, givers }) {
  return h(
    "li",
    h(
      "div",
      h("b", { class: to.length > 14 && "long" }, _("For {name}", { name: to })),
      givers.length > 0 && h("p", _("From {givers}", { givers: giverList(givers) })),
    ),
    h("span.sticker", number),
  );
}

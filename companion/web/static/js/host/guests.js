// The people at the table, clockwise.

import { h } from "../dom.js";
import { sentence } from "../words.js";
import { choices } from "./choices.js";
import { numberInput, section, select, textInput } from "./forms.js";

const MOST = { "gifts-galore": 40, gifttrap: 8 };
const READERS = [
  ["reads", "Reads"],
  ["listens", "Can't read"],
  ["little", "Little One"],
];
let wantsFocus = null;

export function guestList(form) {
  const { players } = form;
  const isGalore = form.game === "gifts-galore";
  const hasPresents = isGalore && choices.variants.find(({ key }) => key === form.variant).has_presents;
  const add = () => {
    if (players.length >= MOST[form.game]) return;
    wantsFocus = { name: "", presents: players[players.length - 1]?.presents ?? 3, reads: true };
    players.push(wantsFocus);
  };
  const row = (guest, seat) => {
    const who = guest.name || `player ${seat + 1}`;
    const onkeydown = (event) => {
      if (event.key !== "Enter") return;
      if (players[seat + 1]) wantsFocus = players[seat + 1];
      else add();
    };
    const drawn = (input) => {
      if (guest !== wantsFocus) return;
      wantsFocus = null;
      input.focus();
    };
    const earlier = () => players.splice(seat - 1, 0, ...players.splice(seat, 1));
    return h(
      "li.guest",
      { key: guest },
      textInput(guest, "name", {
        "aria-label": `Player ${seat + 1}`,
        placeholder: "Name",
        maxlength: 40,
        enterkeyhint: "next",
        onkeydown,
        drawn,
      }),
      h(
        ".about",
        hasPresents &&
          h("label.inline", numberInput(guest, "presents", 0, 99, { "aria-label": `Presents for ${who}` }), "presents"),
        isGalore ? select(reader(guest), "kind", READERS, { "aria-label": `Reading, for ${who}` }) : bag(guest, who),
      ),
      h("button.small", { "aria-label": `Move ${who} up`, disabled: !seat, onclick: earlier }, "↑"),
      h("button.small", { "aria-label": `Remove ${who}`, onclick: () => players.splice(seat, 1) }, "✕"),
    );
  };
  return section(
    "Who is playing",
    h("p.quiet", "In seat order, clockwise. Enter moves on to the next name."),
    h("ol.guests", players.map(row)),
    h(".row", h("button", { disabled: players.length >= MOST[form.game], onclick: add }, "Add a player")),
  );
}

function reader(guest) {
  return {
    get kind() {
      return guest.little_one ? "little" : guest.reads ? "reads" : "listens";
    },
    set kind(kind) {
      Object.assign(guest, { little_one: kind === "little", reads: kind !== "listens" });
    },
  };
}

function bag(guest, who) {
  return select(guest, "bag", [[null, "Any bag"], ...choices.bags.map((bag) => [bag, `${sentence(bag)} bag`])], {
    "aria-label": `Bag for ${who}`,
  });
}

// Setting up a game. The form holds a party in the shape of a party file.

import { ask, move, say, state } from "../app.js";
import { confirm } from "../dialogs.js";
import { h } from "../dom.js";
import { choices, loadChoices } from "./choices.js";
import { estimate } from "./estimate.js";
import { field, filePicker, radios, section, textInput, upload } from "./forms.js";
import { guestList } from "./guests.js";
import { galoreRules, trapRules } from "./rules.js";

export const title = "New game";

const GAMES = [
  ["gifts-galore", "Gifts Galore", "2 to 40 players, with real presents"],
  ["gifttrap", "GiftTRAP", "3 to 8 players, with imaginary gifts"],
];
const SHARED = ["game", "players", "first", "cards"];
const KEYS = {
  "gifts-galore": [...SHARED, "variant", "mystery_gifts", "little_ones_deck", "real_tiles", "house_rules", "board"],
  gifttrap: [...SHARED, "track", "entry", "expert_cards"],
};
const GUEST_KEYS = { "gifts-galore": ["name", "presents", "pawn", "reads", "little_one"], gifttrap: ["name", "bag"] };

let form = null;
const group = { name: "" };

export function enter() {
  if (!form) fill({ ...choices.party, board: null });
}

function fill(party) {
  const copy = JSON.parse(JSON.stringify(party));
  form = {
    game: "gifts-galore",
    variant: "standard",
    cards: "box",
    entry: "verdict",
    track: 15,
    house_rules: {},
    players: [{}, {}, {}],
    ...copy,
  };
  form.players = form.players.map((guest) => ({ name: "", presents: 3, reads: true, ...guest }));
}

function use(party) {
  fill(party);
  scrollTo(0, 0);
}

function party() {
  const only = (object, keys) =>
    Object.fromEntries(Object.entries(object).filter(([key, value]) => keys.includes(key) && value !== null));
  const players = form.players.filter((guest) => guest.name.trim()).map((guest) => only(guest, GUEST_KEYS[form.game]));
  const first = players.some((guest) => guest.name === form.first) ? form.first : null;
  return only({ ...form, players, first }, KEYS[form.game]);
}

function startGame() {
  const { game } = state.table;
  const go = () =>
    move("Start", { party: party(), replacing: game ? game.id : null }, () => {
      form = null;
      location.hash = "#game";
    });
  if (game && !game.over)
    confirm(
      "Start a new game?",
      "The game in play is kept. To go back to it on the box: New game, then Reopen the last game.",
      "Start the new game",
      go,
    );
  else go();
}

export function view() {
  if (!form) return null;
  const isGalore = form.game === "gifts-galore";
  return h(
    ".columns.set-up",
    h(
      ".stack",
      section("The game", radios(form, "game", "The game", GAMES)),
      guestList(form),
      isGalore ? galoreRules(form) : trapRules(form),
      saved(isGalore),
    ),
    h(
      "aside.card.stack.summary",
      { "aria-label": "Start" },
      estimate(party()),
      h("button.primary.large", { onclick: startGame }, "Start the game"),
    ),
  );
}

function saved(isGalore) {
  const save = (event) => {
    event.preventDefault();
    ask("SaveGroup", { name: group.name, party: party() }, () => loadChoices(() => say(`${group.name} is saved`)));
  };
  const line = ([name, party]) =>
    h(
      "li.line",
      { key: name },
      h("p", name, h("small", party.players.map((guest) => guest.name).join(", "))),
      h("button", { "aria-label": `Use ${name}`, onclick: () => use(party) }, "Use"),
      h("button.plain", { "aria-label": `Delete ${name}`, onclick: () => forget(name) }, "Delete"),
    );
  const forget = (name) =>
    confirm(`Delete ${name}?`, "", "Delete", () => ask("DeleteGroup", { name }, () => loadChoices()));
  return section(
    "Saved groups",
    choices.groups.length > 0 && h("ul.lines", choices.groups.map(line)),
    isGalore &&
      h(
        "form.row.ends-level",
        { onsubmit: save },
        field("Save these people as", textInput(group, "name", { required: true, maxlength: 40 })),
        h("button", "Save"),
      ),
    h(
      ".row",
      filePicker("Open a party file", (file) => upload("/host/party", file, use)),
    ),
  );
}

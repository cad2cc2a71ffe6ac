// Running the open game: answering, undoing and correcting.

import { answers } from "../answers.js";
import { move, say, state } from "../app.js";
import { act, closeDialog, confirm, showDialog } from "../dialogs.js";
import { h } from "../dom.js";
import { finale } from "../finale.js";
import { badge } from "../people.js";
import { instruction, isTrap, stage, standings } from "../scene.js";
import { check, field, numberInput, section, select, textInput } from "./forms.js";

export const title = "Game";

export function view() {
  const { game } = state.table;
  if (!game) return section("No game yet", h("a.button.primary", { href: "#new" }, "Set one up"));
  const answer = (value) => move("Answer", { value, serial: game.serial });
  return h(
    ".columns",
    h(
      ".stack",
      game.over
        ? ending(game)
        : instruction(game, game.prompt, game.prompt && answers(game, game.prompt, game.serial, answer)),
      undo(game),
      standings(game),
      corrections(game),
    ),
    h(".stack", stage(game), seats(game)),
  );
}

function ending(game) {
  const links = [
    h("a.button.primary", { href: "#new" }, "Play again"),
    h("a.button", { href: `/host/recap/${game.id}.html` }, "Read the recap"),
  ];
  return h(".card.stack", finale(game), h(".row.centred", links));
}

function undo(game) {
  const { undo: label, turn_word: turn } = state.host;
  const send = (wholeTurn) => move("Undo", { serial: game.serial, whole_turn: wholeTurn }, say);
  const text = game.secret
    ? "Everyone's secret picks will be lost."
    : `The game goes back to the start of the ${turn}.`;
  return h(
    ".row.undo",
    h("button", { disabled: !label, onclick: () => send(false) }, label ? `Undo ${label}` : "Nothing to undo"),
    label &&
      h(
        "button",
        { onclick: () => confirm(`Undo this ${turn}?`, text, "Undo it all", () => send(true)) },
        `Undo this ${turn}`,
      ),
  );
}

function corrections(game) {
  const { actions } = state.host;
  const menus = [...new Set(actions.map(({ menu }) => menu))];
  const button = (action) =>
    h(
      "button",
      { key: action.name, onclick: () => (action.name === "join" ? askNewcomer(game) : act(action)) },
      action.label,
    );
  const group = (menu) => [
    h("h3", menu || "This game"),
    h(".row", actions.filter((action) => action.menu === menu).map(button)),
  ];
  return actions.length > 0 && section("Put it right", menus.map(group));
}

function askNewcomer(game) {
  const newcomer = { player: "", after: game.names[game.names.length - 1] };
  if (game.has_presents) newcomer.presents = 3;
  const onsubmit = (event) => {
    event.preventDefault();
    move("Join", { arguments: newcomer, serial: state.table.game.serial }, closeDialog);
  };
  showDialog(() =>
    h(
      "form.card.stack",
      { onsubmit },
      h("h2", { id: "asked" }, "Someone joins"),
      field("Name", textInput(newcomer, "player", { required: true, maxlength: 40 })),
      field(
        "Plays after",
        select(
          newcomer,
          "after",
          game.names.map((name) => [name, name]),
        ),
      ),
      game.has_presents && field("Presents", numberInput(newcomer, "presents", 0, 99)),
      !isTrap(game) && check(newcomer, "little_one", "A Little One"),
      h(".row", h("button.primary", "Join"), h("button.plain", { type: "button", onclick: closeDialog }, "Cancel")),
    ),
  );
}

function seats(game) {
  const { taken } = state.table;
  const seat = (name) =>
    h(
      "li.line",
      { key: name },
      badge(game, name),
      h("p", name, h("small", state.host.online.includes(name) ? "phone connected" : "phone asleep or away")),
      h("button", { "aria-label": `Free ${name}'s seat`, onclick: () => move("FreeSeat", { name }) }, "Free the seat"),
    );
  return section(
    "Phones",
    taken.length ? h("ul.lines", taken.map(seat)) : h("p.quiet", "Nobody has taken a seat on a phone. Nobody has to."),
    h(
      ".row",
      h("a.button", { href: "/play" }, "Take a seat"),
      h("a.button", { href: "/table" }, "TV view"),
      h("a.button", { href: "#box" }, "Join code"),
    ),
  );
}

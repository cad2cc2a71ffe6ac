// The family's own questions, Stocking Stuffers and gifts.

import { ask, say } from "../app.js";
import { closeDialog, confirm, showDialog } from "../dialogs.js";
import { h } from "../dom.js";
import { sentence } from "../words.js";
import { choices } from "./choices.js";
import { downloadButton, field, filePicker, section, select, textInput, upload } from "./forms.js";

export const title = "Cards";

const STUFFERS = "blue";
const shown = { deck: "green" };
let cards = { own: [], built_in: [] }; // each is [deck, text, answer, effect]

export function enter() {
  ask("Cards", {}, (found) => (cards = found));
}

const isGifts = (deck) => deck.endsWith("-pack");

function edit(old, [deck, text, answer, effect] = old) {
  const card = { text, answer, effect };
  const onsubmit = (event) => {
    event.preventDefault();
    ask("ChangeCard", { old, new: [deck, card.text, card.answer, card.effect] }, () => {
      closeDialog();
      enter();
    });
  };
  const effects = [["", "Ask the table"], ...Object.entries(choices.effects)];
  showDialog(() =>
    h(
      "form.card.stack",
      { onsubmit },
      h("h2", { id: "asked" }, sentence(choices.decks[deck])),
      field(
        isGifts(deck) ? "Gift" : "Text",
        h("textarea", { ...textInput(card, "text").props, rows: 3, required: true, maxlength: 300 }),
      ),
      deck === STUFFERS && field("What it does", select(card, "effect", effects)),
      deck !== STUFFERS &&
        !isGifts(deck) &&
        field("Answer", textInput(card, "answer", { required: true, maxlength: 300 })),
      h(".row", h("button.primary", "Save"), h("button.plain", { type: "button", onclick: closeDialog }, "Cancel")),
    ),
  );
}

function line([, text, answer, effect], ...buttons) {
  return h("li.line", { key: text }, h("p", text, h("small", answer || choices.effects[effect])), buttons);
}

function ownLine(card) {
  const remove = () =>
    confirm("Delete this card?", card[1], "Delete", () => ask("ChangeCard", { old: card, new: null }, enter));
  return line(
    card,
    h("button", { onclick: () => edit(card) }, "Edit"),
    h("button.plain", { onclick: remove }, "Delete"),
  );
}

export function view() {
  const inDeck = (list, deck = shown.deck) => list.filter((card) => card[0] === deck);
  const decks = Object.entries(choices.decks).map(([deck, name]) => [
    deck,
    `${isGifts(deck) ? "GiftTRAP: " : ""}${sentence(name)} (${inDeck(cards.own, deck).length})`,
  ]);
  const own = inDeck(cards.own);
  return h(
    ".stack.narrow",
    section(
      "Your own cards and gifts",
      h("p.quiet", "The box deals them from the next game that doesn't use the printed cards."),
      h(
        ".row.ends-level",
        field("Deck", select(shown, "deck", decks)),
        h("button.primary", { onclick: () => edit(null, [shown.deck, "", "", ""]) }, "Write one"),
      ),
      own.length ? h("ul.lines", own.map(ownLine)) : h("p.quiet", "None in this deck yet."),
      h(
        ".row",
        downloadButton("Download cards", "/host/cards.csv"),
        filePicker("Upload cards", (file) => upload("/host/cards.csv", file, say).then(enter)),
      ),
    ),
    h(
      "details.card",
      h("summary", `Show the ${inDeck(cards.built_in).length} built-in ones, which are model-written`),
      h(
        "ul.lines",
        inDeck(cards.built_in).map((card) => line(card, h("button", { onclick: () => edit(null, card) }, "Copy"))),
      ),
    ),
  );
}

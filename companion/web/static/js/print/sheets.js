// What is on each sheet. `pages` is given the box's choices.

import { state } from "../app.js";
import { die, icon, presentIcon, space, star } from "../art.js";
import { h } from "../dom.js";
import { tree } from "../tree.js";
import { named, range, sentence } from "../words.js";

const [LABELS_A_PAGE, CARDS_A_PAGE] = [48, 15];
const MARKS = {
  "answer:yes": "✓",
  "answer:no": "✕",
  "answer:nobody": "0",
  "answer:everyone": "All",
  "action:undo": "↶",
  "action:undo-turn": "↶↶",
  "action:menu": "☰",
};
const ON_THE_PATH = {
  penguin: "Take a Stocking Stuffer.",
  present: "Everyone with a present left opens one.",
  "hot-chocolate": "A question for all. The first to get it right opens a present.",
  pinecone: "You may swap a Mystery Gift with anyone.",
  mitten: "Whoever has most presents left opens one.",
  snowman: "Roll again, and go back that far.",
  purple: "Draw a tile for a Mystery Gift.",
};
const ON_THE_RING = {
  green: "Question",
  pink: "Question",
  yellow: "Question",
  blue: "Stocking Stuffer",
  red: "Two to your right opens a present",
  purple: "Mystery Gift",
};

function inPages(selector, cells, count) {
  return range(Math.ceil(cells.length / count)).map((page) =>
    h(selector, cells.slice(page * count, (page + 1) * count)),
  );
}

function items(choices, isWanted) {
  return choices.tag_sets.filter(isWanted).flatMap((set) => set.items);
}

function labels(cells) {
  return inPages(
    "ul.labels",
    cells.map((cell) => h("li", cell)),
    LABELS_A_PAGE,
  );
}

function cards(list, picture) {
  const card = (item) =>
    h(
      "li",
      h("span.mark", { "aria-hidden": true }, picture(item.value)),
      h("b", item.label),
      h("small", "Tap on the box"),
    );
  return inPages("ul.cards", list.map(card), CARDS_A_PAGE);
}

function tileNumbers(choices) {
  const printed = items(choices, ({ key }) => key === "tile").map(({ value }) => Number(named(value)));
  const gifts = (state.table.game?.gifts || []).map(({ number }) => number);
  return [...new Set([...printed, ...gifts])].sort((one, other) => one - other);
}

// A cut-out 6 could be a 9.
const numeral = (number) => h("b.numeral", { class: /^[69]+$/.test(number) && "underlined" }, number);
const currentBoard = (choices) => (state.table.game?.over === false && state.table.game.board) || choices.board;

function reminder(choices) {
  const step = (picture, words) => h("li", icon(picture), words);
  const steps = [...new Set(currentBoard(choices).path)].reverse();
  return h(
    ".reminder",
    h("h3", "The path to the star"),
    h(
      "ul",
      step(star(), "The first one here wins the Surprise Prize."),
      steps.map((symbol) => step(space(symbol), ON_THE_PATH[symbol])),
    ),
    h("small", "For the standard game. In a variant, the box says what changes."),
  );
}

function board(choices) {
  const { ring, path } = currentBoard(choices);
  const isOurs = JSON.stringify({ ring, path }) === JSON.stringify(choices.built_in_board);
  const key = Object.entries(ON_THE_RING).map(([colour, words]) =>
    h("li", icon(space(colour)), h("span", h("b", sentence(choices.ornaments[colour])), words)),
  );
  return [
    tree({ ring, path }),
    h("ul.legend", key),
    h(
      "small",
      `Start on the trunk and go clockwise. ${isOurs ? "This is our own layout, not the printed board's." : ""}`,
    ),
  ];
}

export const SHEETS = {
  tiles: {
    title: "Number tiles",
    pages: (choices) => labels(tileNumbers(choices).map(numeral)),
  },
  gifts: {
    title: "Labels for Mystery Gifts",
    pages: (choices) => labels(tileNumbers(choices).map((number) => [presentIcon("#9457d6"), numeral(number)])),
  },
  tags: {
    title: "Labels for players, decks and GiftTRAP",
    pages: (choices) => {
      const others = items(choices, ({ key }) => /^(player|deck:.*|verdict|expert|pack)$/.test(key));
      const isOrnament = (value) => value.startsWith("deck:") && named(value) in choices.ornaments;
      return labels(others.map(({ value, label }) => [isOrnament(value) && icon(space(named(value))), h("b", label)]));
    },
  },
  give: {
    title: "Labels for GiftTRAP's GIVE tokens",
    pages: (choices) => labels(items(choices, ({ key }) => key.startsWith("give-")).map(({ label }) => h("b", label))),
  },
  answers: {
    title: "Answer cards",
    pages: (choices) =>
      cards(
        items(choices, ({ key }) => key === "answer" || key === "action"),
        (value) => MARKS[value] || die(5),
      ),
  },
  effects: {
    title: "Stocking Stuffer effect cards",
    pages: (choices) =>
      cards(
        Object.entries(choices.effects).map(([value, label]) => ({ value, label })),
        () => icon(space("blue")),
      ),
  },
  board: { title: "The board", pages: (choices) => [board(choices)] },
  path: {
    title: "Reminders of the path",
    pages: (choices) => [
      h(
        ".reminders",
        range(4).map(() => reminder(choices)),
      ),
    ],
  },
};

// The buttons for each kind of prompt.

import { h } from "./dom.js";
import { badge } from "./people.js";
import { named, range, sentence } from "./words.js";

let ticked = { key: null, values: [] };

// `key` tells one asking from the next, and `answer` is given the value.
export function answers(game, prompt, key, answer, ...more) {
  const button = (kind, words, value) =>
    h(`button.${kind}`, { "data-value": JSON.stringify(value), onclick: () => answer(value) }, words);
  const numbers = (values) =>
    h(
      ".numbers",
      values.map((value) => button("number", value, value)),
    );
  const kinds = {
    notice: () =>
      button(
        "go",
        prompt.press === "answer"
          ? prompt.for_reader
            ? "Show everyone"
            : "Show the answer"
          : sentence(prompt.press || "go on"),
        true,
      ),
    yesno: () =>
      h(
        ".pair",
        button("go", sentence(prompt.press || "yes"), true),
        button("no", sentence(prompt.hold || "no"), false),
      ),
    roll: () => [
      button("go", "Roll the die", null),
      h("details", h("summary", "Rolled a real die?"), numbers(range(6, 1))),
    ],
    tile: () => {
      const tiles = numbers(prompt.options.map(({ value }) => Number(named(value))));
      if (prompt.by_hand) return [tiles, button("plain", "Let the box draw one", null)];
      return [button("go", "Draw a tile", null), h("details", h("summary", "Drew a real tile?"), tiles)];
    },
    choose: () => options(game, prompt, (value) => ({ onclick: () => answer(value) })),
    many: () => {
      if (ticked.key !== key) ticked = { key, values: [] };
      const { values } = ticked;
      const everyone = prompt.options.map(({ value }) => value);
      const toggle = (value) => (ticked.values = everyone.filter((each) => values.includes(each) !== (each === value)));
      return [
        options(game, prompt, (value) => ({ "aria-pressed": values.includes(value), onclick: () => toggle(value) })),
        h("button.plain", { onclick: () => (ticked.values = everyone) }, "Everyone"),
        button("go", values.length ? `Done: ${values.length} picked` : "Nobody", values),
      ];
    },
  };
  return h(".answers", { key, drawn: keepFocus }, kinds[prompt.kind](), more);
}

function options(game, prompt, behaviour) {
  const gifts = game?.grid || [];
  const detail = ({ value, detail }) => gifts.find(({ gift }) => value === `gift:${gift}`)?.text || detail;
  const option = (each) => {
    const props = { "data-value": JSON.stringify(each.value), ...behaviour(each.value) };
    const isPlayer = each.value.startsWith("player:") && game?.names.includes(named(each.value));
    return h(
      "button",
      props,
      isPlayer && badge(game, named(each.value)),
      h("span", each.label, detail(each) && h("small", detail(each))),
      props["aria-pressed"] && h("span", { "aria-hidden": true }, "✓"),
    );
  };
  return h(".options", { class: prompt.options.some(detail) && "detailed" }, prompt.options.map(option));
}

// Each prompt's buttons replace the last one's, which would send a keyboard back to the top of the page.
let isKeyboard = false;
addEventListener("click", (event) => (isKeyboard = !event.detail && Boolean(event.target.closest(".answers"))), true);

function keepFocus(element) {
  if (isKeyboard && document.activeElement === document.body) element.querySelector("button").focus();
}

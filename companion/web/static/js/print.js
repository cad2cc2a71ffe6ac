// Things to print. Each sheet fits both A4 and Letter.

import { ask, start } from "./app.js";
import { h } from "./dom.js";
import { SHEETS } from "./print/sheets.js";

const wanted = new Set(["tiles", "answers", "board", "path"]);
let choices = null;

start("host", view, (_, isFirst) => isFirst && ask("Choices", {}, (found) => (choices = found)));

function view() {
  const toggle = ([key, { title }]) => {
    const onchange = () => wanted.delete(key) || wanted.add(key);
    return h("label.check", h("input", { type: "checkbox", checked: wanted.has(key), onchange }), title);
  };
  const sheets = ([key, { title, pages }]) =>
    wanted.has(key) &&
    pages(choices).map((page, at) =>
      h("section.sheet", { key: key + at, class: `${key}-sheet` }, h("h2", title), page),
    );
  return h(
    "main.press",
    h(
      "header.card.stack",
      h("h1", "Things to print"),
      h("p.quiet", "For A4 or Letter, at 100%. Cut along the dotted lines, and put a tag sticker on the back."),
      h("div", Object.entries(SHEETS).map(toggle)),
      h(
        ".row",
        h("button.primary", { disabled: !wanted.size, onclick: () => print() }, "Print"),
        h("a.button", { href: "/host" }, "Back"),
      ),
    ),
    h(".sheets", choices && Object.entries(SHEETS).map(sheets)),
  );
}

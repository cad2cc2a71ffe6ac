// Enrolling tags. The box asks for each in turn, and this page shows the same question.

import { answers } from "../answers.js";
import { ask, move, say, state } from "../app.js";
import { confirm } from "../dialogs.js";
import { h } from "../dom.js";
import { counted } from "../words.js";
import { choices } from "./choices.js";
import { downloadButton, field, filePicker, section, select, upload } from "./forms.js";

export const title = "Tags";

const shown = { key: "tile" };

export function leave() {
  if (state.host.enrolling) ask("StopEnrolling");
}

// A phone that is put away must not leave the box deaf to the game.
document.addEventListener("visibilitychange", () => document.hidden && state.host && leave());

export function view() {
  const { enrolled, enrolling } = state.host;
  const set = choices.tag_sets.find(({ key }) => key === shown.key) || choices.tag_sets[0];
  const done = (each) => each.items.filter(({ value }) => enrolled[value]).length;
  const sets = choices.tag_sets.map((each) => [
    each.key,
    `${each.group && `${each.group}: `}${each.label} (${done(each)} of ${each.items.length})`,
  ]);
  const enrol = (meaning) => move("Enrol", { tag_set: set.key, meaning });
  const item = ({ value, label }) => {
    const forget = () =>
      confirm(`Forget ${label}?`, `${counted(enrolled[value], "tag")} will mean nothing.`, "Forget", () =>
        ask("ForgetTags", { meaning: value }),
      );
    const status = enrolled[value] ? `✓ ${counted(enrolled[value], "tag")}` : "no tag";
    return h(
      "li",
      { key: value, class: enrolled[value] && "done" },
      h("button", { onclick: () => enrol(value) }, label, h("small", status)),
      enrolled[value] && h("button.plain", { "aria-label": `Forget ${label}`, onclick: forget }, "✕"),
    );
  };
  return h(
    ".stack",
    enrolling && asking(enrolling),
    section(
      "Tags",
      h("p.quiet", "Only a tag's number is read; nothing is written to it. Enrol a whole set in order, or pick one."),
      h(
        ".row.ends-level",
        field("Set", select(shown, "key", sets)),
        h("button.primary", { onclick: () => enrol("") }, "Enrol this set"),
      ),
      h("ul.meanings", [...set.items, ...set.further].map(item)),
    ),
    h(
      ".row",
      downloadButton("Download tags", "/host/tags.csv"),
      filePicker("Upload tags", (file) => upload("/host/tags.csv", file, say)),
    ),
  );
}

function asking({ prompt, serial }) {
  return h(
    "section.instruction.wordy.enrolling",
    { key: "asking", "aria-label": "The box is asking" },
    h(
      ".words",
      { "aria-live": "polite" },
      h("h2", prompt.title),
      h("p.text", prompt.text || "Hold it on the box's reader."),
    ),
    answers(null, prompt, serial, (value) => move("AnswerEnrol", { value, serial })),
  );
}

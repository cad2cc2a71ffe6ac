// Adding tags. The box asks for each in turn, and this page shows the same question.

import { answers } from "../../lib/answers.js";
import { ask, command, state } from "../../lib/app.js";
import { choices } from "../../lib/choices.js";
import { confirm } from "../../lib/dialogs.js";
import { h } from "../../lib/dom.js";
import { field, section, select } from "../../lib/forms.js";
import { _, ngettext } from "../../lib/i18n.js";
import { listButtons } from "../../lib/lists.js";

/** @type {HostTab} */
export const tagsTab = { key: "tags", title: _("Tags"), view, leave };

let shownSet = "";

function leave() {
  if (state.host && state.host.enrolling) ask("StopEnrolling");
}

// Otherwise a phone that is put away would leave the box waiting for tags, and not for the game.
document.addEventListener("visibilitychange", () => document.hidden && leave());

function view() {
  const { enrolling } = state.host;
  const set = choices.tag_sets.find(({ key }) => key === shownSet) || choices.tag_sets[0];
  return h(
    ".stack",
    enrolling && tagPrompt(enrolling),
    section(
      _("Tags"),
      h(
        "p.quiet",
        _(
          "Tell the box what each sticker means: a whole set in order, or just one. Nothing is written on the sticker.",
        ),
      ),
      h(
        ".row.ends-level",
        field(
          _("Set"),
          select(set.key, (key) => (shownSet = key), choices.tag_sets.map(setChoice)),
        ),
        h("button.primary", { onclick: () => command("Enrol", { tag_set: set.key }) }, _("Add this set")),
      ),
      h(
        "ul.meanings",
        [...set.items, ...set.further].map((item) => meaningButtons(set, item)),
      ),
    ),
    listButtons({
      key: "tags",
      paste: _("Paste tags"),
      upload: _("Upload tags"),
      download: _("Download tags"),
      help: _("One tag on each line: its number, then what it means."),
    }),
  );
}

/** @param {TagSetView} set */
function setChoice({ key, label, group, items }) {
  const counts = {
    label,
    group,
    done: items.filter(({ value }) => state.host.enrolled[value]).length,
    all: items.length,
  };
  return {
    value: key,
    label: group ? _("{group}: {label} ({done} of {all})", counts) : _("{label} ({done} of {all})", counts),
  };
}

/** @param {TagSetView} set @param {OptionView} item */
function meaningButtons(set, { value: meaning, label }) {
  const count = state.host.enrolled[meaning] || 0;
  const forget = () =>
    confirm(
      _("Forget {label}?", { label }),
      ngettext("The box will no longer know {count} tag.", "The box will no longer know {count} tags.", count),
      _("Forget"),
      () => command("ForgetTags", { meaning }),
    );
  const status = count ? ngettext("✓ {count} tag", "✓ {count} tags", count) : _("no tag");
  return h(
    "li",
    { key: meaning, class: count > 0 && "done" },
    h("button", { onclick: () => command("Enrol", { tag_set: set.key, meaning }) }, label, h("small", status)),
    count > 0 && h("button.plain", { "aria-label": _("Forget {label}", { label }), onclick: forget }, "✕"),
  );
}

/** @param {TagPromptView} asked */
function tagPrompt({ prompt, serial }) {
  if (!prompt) return null;
  return h(
    "section.instruction.wordy.enrolling",
    { key: "asking", "aria-label": _("The box is asking"), "data-covers": true },
    h(
      ".words",
      { "aria-live": "polite" },
      h("h2", prompt.title),
      h("p.text", prompt.text || _("Hold it on the box's reader.")),
    ),
    answers(null, prompt, `tag/${serial}`, (value) => command("AnswerEnrol", { value, serial })),
  );
}

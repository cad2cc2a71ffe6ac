// The host's grid of givers against recipients.

import { command } from "../../lib/app.js";
import { closeDialog, dialogCard, doneButton, showDialog, showForm } from "../../lib/dialogs.js";
import { h } from "../../lib/dom.js";
import { field, textInput } from "../../lib/forms.js";
import { _ } from "../../lib/i18n.js";
import { entryLines } from "../../lib/present-form.js";
import { list, toAndFrom } from "../../lib/present-list.js";
import { Stored } from "../../lib/stored.js";

/** Columns and rows that have no presents yet, which the box doesn't keep. @type {Stored<Record<string, string[]>>} */
export const added = new Stored("present-grid");

/** @param {ListView} view */
export function presentGrid({ people, rows, entries }) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const { row, to } of entries) {
    const key = JSON.stringify([row, to]);
    counts.set(key, (counts.get(key) || 0) + 1);
  }
  const body = rows.map((giver) =>
    h(
      "tr",
      { key: giver },
      h("th", { scope: "row" }, giver || _("Not known")),
      people.map((to) => h("td", cell(giver, to, counts.get(JSON.stringify([giver, to])) || 0))),
    ),
  );
  const head = h(
    "tr",
    h("td", h("small", _("From ↓ For →"))),
    people.map((name) => h("th", { scope: "col" }, h("span", name))),
  );
  const everyone = () => command("EveryoneGives", { people });
  const addGiver = () => askName("givers", _("Add a giver"), _("Someone who won't be there, or two such as Ann & Bo."));
  return [
    people.length > 0 &&
      h(
        ".present-grid",
        { role: "group", "aria-label": _("Who gives to whom"), tabindex: 0 },
        h("table", h("thead", head), h("tbody", body)),
      ),
    h(
      ".row",
      people.length > 1 && h("button", { onclick: everyone }, _("Everyone gives everyone one")),
      h("button", { onclick: () => askName("people", _("Add a person"), "") }, _("Add a person")),
      h("button", { onclick: addGiver }, _("Add a giver")),
    ),
  ];
}

/** A second tap never removes a present, since it may be the first tap's double. @param {string} givers @param {string} to @param {number} count */
function cell(givers, to, count) {
  if (givers === to && !count) return null;
  const label = toAndFrom({ to, givers: givers ? [givers] : [] });
  const onclick = () => (count ? showCell(givers, to, label) : command("AddToGrid", { to, givers, count }));
  return h("button", { "aria-label": label, "aria-pressed": count > 0, onclick }, count || "+");
}

/** @param {string} givers @param {string} to @param {string} title */
function showCell(givers, to, title) {
  showDialog(() => {
    const view = list.value;
    const entries = view ? view.entries.filter((each) => each.to === to && each.row === givers) : [];
    const add = () => command("AddToGrid", { to, givers, count: entries.length });
    const another = h("button", { onclick: add }, _("Add another"));
    return dialogCard(title, "", h(".stack", view && entryLines(view, entries), another, doneButton()));
  });
}

/** @param {"people" | "givers"} kind @param {string} title @param {string} help */
function askName(kind, title, help) {
  let name = "";
  const save = () => {
    const before = added.value || {};
    if (name.trim()) added.set({ ...before, [kind]: [...(before[kind] || []), name.trim()] });
    closeDialog();
  };
  const input = () => textInput(name, (value) => (name = value), { required: true, autocapitalize: "words" });
  showForm(title, () => field(_("Name"), input(), help), save, _("Add"));
}

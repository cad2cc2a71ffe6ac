// The host's grid of givers against recipients.

import { cancelButton, closeDialog, dialogCard, showDialog } from "../../lib/dialogs.js";
import { h } from "../../lib/dom.js";
import { field, submitting, textInput } from "../../lib/forms.js";
import { _ } from "../../lib/i18n.js";
import { Stored } from "../../lib/stored.js";
import { entryLines } from "./present-form.js";
import { changeList, giverList, list, toAndFrom } from "./present-list.js";

/** Rows and columns that have no presents yet, which the box doesn't know. @type {Stored<Record<string, string[]>>} */
const added = new Stored("present-grid");

/** @param {"people" | "givers"} kind */
function addedNames(kind) {
  return (added.value && added.value[kind]) || [];
}

/** @param {string[]} names */
function distinct(names) {
  return names.filter((name, at) => names.findIndex((each) => each.toLowerCase() === name.toLowerCase()) === at);
}

/** Givers as they are typed, which is how the box is sent them. @param {string[]} givers */
function typed(givers) {
  return givers.join(" & ");
}

/** @param {GiftsGalore.ListView} view */
export function presentGrid(view) {
  const people = distinct([...view.people, ...addedNames("people")]);
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const { givers, to } of view.presents) {
    const key = JSON.stringify([typed(givers), to]);
    counts.set(key, (counts.get(key) || 0) + 1);
  }
  const rows = distinct([...people, ...view.presents.map(({ givers }) => typed(givers)), ...addedNames("givers")]).map(
    (giver) =>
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
  const everyone = () => changeList({ request: "everyone", people });
  return [
    people.length > 0 &&
      h(
        ".present-grid",
        { role: "group", "aria-label": _("Who gives to whom"), tabindex: 0 },
        h("table", h("thead", head), h("tbody", rows)),
      ),
    h(
      ".row",
      people.length > 1 && h("button", { onclick: everyone }, _("Everyone gives everyone one")),
      h("button", { onclick: () => askName("people", _("Add a person"), "") }, _("Add a person")),
      h(
        "button",
        {
          onclick: () => askName("givers", _("Add a giver"), _("Someone who won't be there, or two such as Ann & Bo.")),
        },
        _("Add a giver"),
      ),
    ),
  ];
}

/** A second tap never removes a present, since it may be the first tap's double. @param {string} giver @param {string} to @param {number} count */
function cell(giver, to, count) {
  if (giver === to && !count) return null;
  const label = toAndFrom({ to, givers: giver ? [giver] : [] });
  const add = () => changeList({ request: "add", to, givers: giver });
  const onclick = count ? () => showCell(giver, to, add) : add;
  return h("button", { "aria-label": label, "aria-pressed": count > 0, onclick }, count || "+");
}

/** @param {string} giver @param {string} to @param {() => void} add */
function showCell(giver, to, add) {
  showDialog(() => {
    const entries = (list.view ? list.view.presents : []).filter(
      (each) => each.to === to && typed(each.givers) === giver,
    );
    return dialogCard(
      _("For {name}", { name: to }),
      giver && _("From {givers}", { givers: giverList(entries.length ? entries[0].givers : [giver]) }),
      h(
        ".stack",
        entryLines(entries),
        h("button", { onclick: add }, _("Add another")),
        h("button.plain", { onclick: closeDialog }, _("Done")),
      ),
    );
  });
}

/** @param {"people" | "givers"} kind @param {string} title @param {string} text */
function askName(kind, title, text) {
  let name = "";
  const save = () => {
    if (name.trim()) added.set({ ...added.value, [kind]: [...addedNames(kind), name.trim()] });
    closeDialog();
  };
  showDialog(() => {
    const input = textInput(name, (value) => (name = value), { required: true, autocapitalize: "words" });
    const button = h("button.primary", { type: "submit" }, _("Add"));
    return dialogCard(
      title,
      text,
      h("form.stack", { onsubmit: submitting(save) }, field(_("Name"), input), button, cancelButton()),
    );
  });
}

/** Forgets rows and columns that never got a present. */
export function tidyGrid() {
  added.set(null);
}

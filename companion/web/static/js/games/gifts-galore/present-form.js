// Entering a present or a Mystery Gift, and the lines that list what has been entered.

import { say } from "../../lib/app.js";
import { confirm } from "../../lib/dialogs.js";
import { h } from "../../lib/dom.js";
import { checkbox, field, numberInput, submitting, textInput } from "../../lib/forms.js";
import { _ } from "../../lib/i18n.js";
import { Stored } from "../../lib/stored.js";
import { changeList, numbered, toAndFrom } from "./present-list.js";

/** @typedef {{ to: string, givers?: string, what: string, isGift: boolean, number?: number }} PresentDraft */

/** @type {Stored<PresentDraft>} */
const stored = new Stored("present");
let note = "";

/** @returns {PresentDraft} */
function draft() {
  return stored.value || { to: "", what: "", isGift: false };
}

/** @param {Partial<PresentDraft>} changes */
export function fillIn(changes) {
  stored.set({ ...draft(), ...changes });
  note = "";
}

/** @param {GiftsGalore.ListView} view @param {string} usualGiver */
export function presentForm(view, usualGiver) {
  const { to, what, isGift, number, givers = usualGiver } = draft();
  const add = () => {
    const request = isGift ? { request: "add-gift", number } : { request: "add", to };
    changeList({ ...request, givers, what }, (doubt) => {
      fillIn({ to: "", what: "", number: undefined });
      note = doubt || _("Added to the list.");
    });
  };
  const names = { list: "known-people", autocapitalize: "words", spellcheck: "false" };
  const recipient = textInput(to, (value) => fillIn({ to: value }), { ...names, required: true, maxlength: 40 });
  const giftNumber = numberInput(number, (value) => fillIn({ number: value }), { required: true, min: 1, max: 999 });
  return h(
    "form.stack",
    { key: "present", onsubmit: submitting(add) },
    checkbox(isGift, (isOn) => fillIn({ isGift: isOn }), _("It's a Mystery Gift")),
    isGift ? field(_("The number on it"), giftNumber) : field(_("Who is it for?"), recipient),
    field(
      _("Who is it from?"),
      textInput(givers, (value) => fillIn({ givers: value }), names),
      _("For a joint present, write Ann & Bo."),
    ),
    field(
      _("What is inside?"),
      textInput(what, (value) => fillIn({ what: value }), { maxlength: view.longest_description }),
      _("You can leave this out. Nobody else sees it until it is opened."),
    ),
    h(
      "datalist",
      { id: "known-people" },
      view.people.map((name) => h("option", { key: name, value: name })),
    ),
    h("button.primary", { type: "submit" }, _("Add to the list")),
    h("p.quiet", { role: "status" }, note),
  );
}

/** @param {GiftsGalore.EntryView[]} entries */
export function entryLines(entries) {
  return h("ul.present-lines", entries.map(entryLine));
}

/** @param {GiftsGalore.EntryView} entry */
function entryLine(entry) {
  const title = numbered(entry, !entry.to);
  const inside = entry.what || (entry.is_described && _("What is inside is a secret."));
  const remove = () =>
    confirm(_("Take it off the list?"), `${title}. ${toAndFrom(entry)}`, _("Take it off"), () =>
      changeList({ request: "remove", id: entry.id }, say),
    );
  return h(
    "li",
    { key: entry.id },
    h("p", h("b", toAndFrom(entry) || title), h("small", title, inside && [" · ", inside])),
    h("button.plain", { onclick: remove, "aria-label": _("Remove {name}", { name: title }) }, _("Remove")),
  );
}

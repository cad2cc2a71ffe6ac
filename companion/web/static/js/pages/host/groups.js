// Filling the New game form from a saved group or a party file.

import { command, say } from "../../lib/app.js";
import { choices, choicesFor } from "../../lib/choices.js";
import { choose, confirm } from "../../lib/dialogs.js";
import { h } from "../../lib/dom.js";
import { filePicker, upload } from "../../lib/files.js";
import { field, submitting, textInput } from "../../lib/forms.js";
import { _, nameList } from "../../lib/i18n.js";
import { scrollToTop } from "../../lib/tap-guard.js";
import { isSameJson } from "../../lib/util.js";
import { currentForm, formOf, hasDraft, keepChanges, partyOf } from "./party-form.js";

let groupName = "";

/** @param {import("./party-form.js").PartyForm} form */
export function groupChoices(form) {
  const { groups } = choices;
  const save = () =>
    command("SaveGroup", { name: groupName, party: partyOf(form) }, () =>
      say(_("{name} is saved.", { name: groupName })),
    );
  const nameInput = textInput(groupName, (name) => (groupName = name), { required: true, maxlength: 40 });
  return [
    groups.length > 0 && h("ul.lines", groups.map(groupLine)),
    h(
      "form.row.ends-level",
      { onsubmit: submitting(save) },
      field(_("Save these people as"), nameInput),
      h("button", _("Save")),
    ),
    h(
      ".row",
      filePicker(_("Open a party file"), (file) => upload("/host/party", file, (party) => useFile(file.name, party))),
    ),
  ];
}

/** @param {GroupView} group */
function groupLine({ name, party }) {
  const remove = () => confirm(_("Delete {name}?", { name }), "", _("Delete"), () => command("DeleteGroup", { name }));
  return h(
    "li.line",
    { key: name },
    h("p", name, h("small", nameList(party.players.map((/** @type {Values} */ player) => player.name)))),
    h("button", { "aria-label": _("Use {name}", { name }), onclick: () => useGroup(name, party) }, _("Use")),
    h("button.plain", { "aria-label": _("Delete {name}", { name }), onclick: remove }, _("Delete")),
  );
}

/** @param {string} name @param {Draft} party */
function useGroup(name, party) {
  const [form, saved] = [currentForm(), formOf(party)];
  const usePeople = () => show({ ...form, players: saved.players, lobby: undefined });
  if (!hasDraft() && isSameJson([form.game, form.settings], [saved.game, saved.settings])) return usePeople();
  const text = _("Its people take the place of the names in the form. It was saved with settings for {game}.", {
    game: choicesFor(party.game).title,
  });
  return choose(_("Use {name}?", { name }), text, [
    [_("Just the people"), usePeople],
    [_("The people and their settings"), () => show(saved)],
  ]);
}

/** @param {string} name @param {Draft} party */
function useFile(name, party) {
  const use = () => show(formOf(party));
  if (hasDraft())
    confirm(_("Use {name}?", { name }), _("It takes the place of everything in the form."), _("Use the file"), use);
  else use();
}

/** @param {import("./party-form.js").PartyForm} form */
function show(form) {
  keepChanges(form);
  scrollToTop();
}

// Changing someone's name.

import { command } from "./app.js";
import { closeDialog, showForm } from "./dialogs.js";
import { field, nameInput } from "./forms.js";
import { _ } from "./i18n.js";

/** @param {string} title @param {string} name @param {string} type The command that is sent the name. @param {Values} fields */
export function askNewName(title, name, type, fields = {}) {
  showForm(
    title,
    () =>
      field(
        _("New name"),
        nameInput(name, (typed) => (name = typed)),
      ),
    () => command(type, { ...fields, name }, closeDialog),
    _("Change the name"),
  );
}

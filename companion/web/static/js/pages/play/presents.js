// Presents on a phone: those that its owner brought, and saying what the opened ones were.

import { state } from "../../lib/app.js";
import { dialogCard, doneButton, showDialog } from "../../lib/dialogs.js";
import { h } from "../../lib/dom.js";
import { section } from "../../lib/forms.js";
import { _ } from "../../lib/i18n.js";
import { opened, openedLines } from "../../lib/opened.js";
import { entryLines, forgetNote, presentForm, strayNotices } from "../../lib/present-form.js";
import { list } from "../../lib/present-list.js";

export function broughtButton() {
  const open = () => {
    forgetNote();
    showDialog(brought);
  };
  return h("button", { onclick: open }, _("Presents I brought"));
}

function brought() {
  const view = list.get();
  const { game } = state.table;
  const own = (state.seat && state.seat.name) || state.phone.lobby_name || "";
  return dialogCard(
    _("Presents I brought"),
    "",
    view && [
      presentForm(view, own),
      strayNotices(view, game && !game.over ? game.names : []),
      entryLines(view, [...view.entries].reverse()),
    ],
    doneButton(),
  );
}

/** @param {GameView} game */
export function justOpened({ id, opened: latest }) {
  const everything = () => {
    const found = opened.get({ game: id });
    const lines = found && openedLines(found.game, [...found.items].reverse());
    return dialogCard(_("Everything opened"), "", lines, doneButton());
  };
  const all = h("button.plain", { onclick: () => showDialog(everything) }, _("Everything opened"));
  return latest.length > 0 && section(_("Just opened"), openedLines(id, [...latest].reverse()), all);
}

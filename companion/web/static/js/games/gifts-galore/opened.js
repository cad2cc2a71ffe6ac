// What has been opened, and saying what it was.

import { cancelButton, closeDialog, dialogCard, showDialog } from "../../lib/dialogs.js";
import { h } from "../../lib/dom.js";
import { field, submitting, textInput } from "../../lib/forms.js";
import { _ } from "../../lib/i18n.js";
import { changeList, numbered, toAndFrom } from "./present-list.js";

const LONGEST_DESCRIPTION = 80;

/** @param {GiftsGalore.OpenedView[]} items @param {(item: GiftsGalore.OpenedView) => string} detail The small print under each. */
export function openedLines(items, detail = toAndFrom) {
  const lines = items.map((item) => {
    const title = numbered(item, item.is_gift);
    const label = item.what ? _("Change") : _("What was it?");
    return h(
      "li",
      { key: title },
      h("p", h("b", item.what || title), h("small", detail(item))),
      !item.is_withheld &&
        h(
          "button",
          { class: item.what && "plain", onclick: () => askWhat(item), "aria-label": `${label} ${title}` },
          label,
        ),
    );
  });
  return h("ul.present-lines", lines);
}

/** @param {GiftsGalore.OpenedView} item */
function askWhat(item) {
  let what = item.what;
  const save = () => changeList({ request: "describe", number: item.number, is_gift: item.is_gift, what }, closeDialog);
  showDialog(() =>
    dialogCard(
      _("What was it?"),
      toAndFrom(item),
      h(
        "form.stack",
        { onsubmit: submitting(save) },
        field(
          numbered(item, item.is_gift),
          textInput(what, (value) => (what = value), { maxlength: LONGEST_DESCRIPTION }),
        ),
        h("button.primary", { type: "submit" }, _("Save")),
        cancelButton(),
      ),
    ),
  );
}

// The box itself: joining it, each part's health, and backups.

import { say, state } from "../app.js";
import { confirm } from "../dialogs.js";
import { h } from "../dom.js";
import { invitation } from "../invitation.js";
import { sentence } from "../words.js";
import { downloadButton, filePicker, section, upload } from "./forms.js";

export const title = "The box";

export function view() {
  const { health, store_trouble: storeTrouble, network_trouble: networkTrouble } = state.host;
  const part = ({ part, ok, detail }) =>
    h(
      "li.line",
      { key: part },
      h("p", sentence(part), detail && h("small", detail)),
      h("b", { class: ok ? "well" : "problem" }, ok ? "✓ Working" : "✕ Trouble"),
    );
  const restore = (file) =>
    confirm(
      `Restore ${file.name}?`,
      "It replaces every game, tag and card. What is here now is kept on the box.",
      "Restore",
      () => upload("/host/backup", file, say),
    );
  return h(
    ".columns",
    section(
      "Health",
      h("ul.lines", [{ part: "saving", ok: !storeTrouble, detail: storeTrouble }, ...health].map(part)),
    ),
    h(
      ".stack",
      section(
        "Phones and TV",
        invitation(state.table) || h("p.quiet", networkTrouble || "The box is not on a network."),
      ),
      section(
        "Backup",
        h(
          "p.quiet",
          "One file holds every game, tag and card, and the board. It holds the box's codes too, so keep it to yourself.",
        ),
        h(".row", downloadButton("Download a backup", "/host/backup"), filePicker("Restore a backup", restore)),
      ),
    ),
  );
}

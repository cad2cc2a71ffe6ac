// The Presents tab: what is still wrapped, and what was opened in this game or an earlier one.

import { act } from "../../lib/actions.js";
import { ask, command, state } from "../../lib/app.js";
import { h } from "../../lib/dom.js";
import { downloadButton } from "../../lib/files.js";
import { field, notice, section, select } from "../../lib/forms.js";
import { _, ngettext } from "../../lib/i18n.js";
import { listButtons } from "../../lib/lists.js";
import { opened, openedLines } from "../../lib/opened.js";
import { entryLines, presentForm, strayNotices } from "../../lib/present-form.js";
import { list } from "../../lib/present-list.js";
import { flatten } from "../../lib/util.js";
import { added, presentGrid } from "./present-grid.js";

/** @type {HostTab} */
export const presentsTab = { key: "presents", title: _("Presents"), view, enter, leave };

/** Those with a thank-you list, the latest first. @type {SavedGame[]} */
let pastGames = [];
/** @type {number | null} */
let pickedGame = null;

function enter() {
  ask("History", {}, (/** @type {SavedGame[]} */ found) => {
    pastGames = found.filter((game) => game.has_thanks).reverse();
  });
}

function leave() {
  pickedGame = null;
  added.set(null);
}

function view() {
  const found = list.get(added.value || {});
  if (!found) return null;
  const { game } = state.table;
  return h(
    ".stack",
    leftOver(found),
    setAside(),
    strayNotices(found, game && !game.over ? game.names : []),
    section(
      _("Who gives to whom"),
      h("p.quiet", _("Tap a square to add a present. Guests can add their own on their phones, too.")),
      presentGrid(found),
    ),
    h(
      ".columns",
      h(
        ".stack",
        section(_("Add one by name"), presentForm(found, "")),
        section(_("From a spreadsheet"), importButtons()),
      ),
      h(".stack", listSection(found), openedSection()),
    ),
  );
}

/** @param {ListView} found */
function leftOver({ left_over: note }) {
  /** @type {(keep: boolean, label: string) => Child} */
  const button = (keep, label) => h("button", { onclick: () => command("SettleLeftOver", { keep }) }, label);
  return note && notice(note, button(true, _("Keep them")), button(false, _("Clear them")));
}

function setAside() {
  const action = flatten(state.host.menus.map(({ actions }) => actions)).find(({ name }) => name === "use-list");
  const note = _("This game has presents of its own, so those on the box's list are left out.");
  return action && notice(note, h("button", { onclick: () => act(action) }, action.label));
}

/** @param {ListView} found */
function listSection(found) {
  const count = found.entries.length;
  return h(
    "section.card.stack",
    { key: "list" },
    h("h2", ngettext("{count} on the list", "{count} on the list", count)),
    count > 0 && [
      h(
        ".row",
        h("a.button", { href: "/print#presents" }, _("Print gift labels")),
        h("button", { onclick: () => command("ClearPresents") }, _("Clear the list")),
      ),
      h(
        "details",
        { open: Boolean(found.left_over) },
        h("summary", _("Show the list")),
        entryLines(found, found.entries),
      ),
    ],
  );
}

function importButtons() {
  return listButtons({
    key: "presents",
    paste: _("Paste presents"),
    upload: _("Upload presents"),
    download: _("Download presents"),
    help: _("One present on each line: who it is for, who it is from, and what it is."),
  });
}

function openedSection() {
  const { game } = state.table;
  const current = game && game.opened.length ? [{ value: game.id, label: _("This game") }] : [];
  const earlier = pastGames.filter(({ id }) => !game || id !== game.id);
  const games = [...current, ...earlier.map(({ id, started }) => ({ value: id, label: started }))];
  if (!games.length) return null;
  const id = (games.find(({ value }) => value === pickedGame) || games[0]).value;
  const found = opened.get({ game: id });
  return section(
    _("Opened"),
    earlier.length > 0 &&
      field(
        _("Which game?"),
        select(id, (picked) => (pickedGame = picked), games),
      ),
    h(
      ".row",
      h("a.button", { href: `/host/thanks/${id}.html` }, _("Thank-you lists")),
      downloadButton(_("Spreadsheet"), `/host/thanks/${id}.csv`),
    ),
    found && openedLines(found.game, [...found.items].reverse()),
  );
}

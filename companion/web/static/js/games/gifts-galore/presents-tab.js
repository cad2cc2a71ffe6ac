// The host's Presents tab: the list for the next game, and what was opened in this one or an earlier one.

import { ask, state } from "../../lib/app.js";
import { h } from "../../lib/dom.js";
import { downloadButton } from "../../lib/files.js";
import { field, notice, section, select } from "../../lib/forms.js";
import { _, ngettext } from "../../lib/i18n.js";
import { listButtons } from "../../lib/lists.js";
import { openedLines } from "./opened.js";
import { entryLines, presentForm } from "./present-form.js";
import { presentGrid, tidyGrid } from "./present-grid.js";
import { changeList, followList, list, markListStale } from "./present-list.js";

/** @type {HostTab} */
export const presentsTab = { key: "presents", title: _("Presents"), view, enter, leave };

/** @type {SavedGame[]} */
let pastGames = [];

function enter() {
  markListStale();
  ask("History", {}, (/** @type {SavedGame[]} */ found) => {
    pastGames = found.filter((game) => game.has_thanks).reverse();
  });
}

function leave() {
  list.gameId = null;
  tidyGrid();
}

function view() {
  const { game, lobby } = state.table;
  followList([state.host.revision, lobby.names, game && [game.id, game.view && game.view.descriptions]]);
  const found = list.view;
  if (!found) return null;
  const entries = [...found.presents, ...found.gifts];
  return h(
    ".stack",
    strangers(found),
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
      h(
        ".stack",
        openedSection(found),
        section(
          ngettext("{count} on the list", "{count} on the list", entries.length),
          entries.length > 0 && h("a.button", { href: "/print#presents" }, _("Print gift labels")),
          entries.length > 0 && h("details", h("summary", _("Show the list")), entryLines(entries)),
        ),
      ),
    ),
  );
}

function importButtons() {
  return listButtons({
    key: "presents",
    paste: _("Paste presents"),
    upload: _("Upload presents"),
    download: _("Download presents"),
    help: _("One present on each line: who it is for, who it is from, and what it is."),
    imported: markListStale,
  });
}

/** Recipients whose names look like slips. @param {GiftsGalore.ListView} found */
function strangers({ presents }) {
  const meant = new Map(presents.map(({ to, meant: other }) => [to, other]));
  return Array.from(meant, ([name, other]) => {
    const correct = () => changeList({ request: "redirect", old: name, new: other });
    return (
      other &&
      notice(
        _("Nobody here is called {name}. Did you mean {other}?", { name, other }),
        h("button", { onclick: correct }, _("Change it to {name}", { name: other })),
      )
    );
  });
}

/** @param {GiftsGalore.ListView} found */
function openedSection({ opened }) {
  const { game } = state.table;
  const openId = game && game.key === "gifts-galore" ? game.id : null;
  const earlier = pastGames.filter(({ id }) => id !== openId).map(({ id, started }) => ({ value: id, label: started }));
  if (!opened.length && !earlier.length) return null;
  const id = list.gameId || openId;
  const games = [{ value: null, label: openId ? _("This game") : "" }, ...earlier];
  return section(
    _("Opened"),
    earlier.length > 0 &&
      field(
        _("Which game?"),
        select(list.gameId, (picked) => (list.gameId = picked), games),
      ),
    opened.length > 0 &&
      h(
        ".row",
        h("a.button", { href: `/host/thanks/${id}.html` }, _("Thank-you lists")),
        downloadButton(_("Spreadsheet"), `/host/thanks/${id}.csv`),
      ),
    openedLines([...opened].reverse()),
  );
}

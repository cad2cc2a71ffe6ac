// Gifts Galore on a phone: the presents that its owner brought, naming what is opened, and the thank-you list.

import { state } from "../../lib/app.js";
import { closeDialog, dialogCard, showDialog } from "../../lib/dialogs.js";
import { h } from "../../lib/dom.js";
import { downloadButton } from "../../lib/files.js";
import { section } from "../../lib/forms.js";
import { _ } from "../../lib/i18n.js";
import { register } from "../../lib/registry.js";
import { openedLines } from "./opened.js";
import { entryLines, presentForm } from "./present-form.js";
import { followList, giverList, list, markListStale } from "./present-list.js";

register("gifts-galore", { phonePanel, phoneTools });

function phoneTools() {
  const { game, lobby } = state.table;
  if (game && game.key !== "gifts-galore" && !game.over && !lobby.is_shown) return null;
  return h("button", { onclick: () => showWithList(_("Presents I brought"), brought) }, _("Presents I brought"));
}

/** The whole list is fetched only while it is shown, since it can be long. */
function keepUp() {
  const { game } = state.table;
  followList(game && [game.id, game.over, game.view && game.view.descriptions]);
}

/** @param {string} title @param {(view: GiftsGalore.ListView) => Child} content */
function showWithList(title, content) {
  markListStale();
  showDialog(() => {
    keepUp();
    const done = h("button.plain", { key: "done", onclick: closeDialog }, _("Done"));
    return dialogCard(title, "", h(".stack", list.view && content(list.view), done));
  });
}

/** @param {GiftsGalore.ListView} view */
function brought(view) {
  const own = (state.seat && state.seat.name) || state.phone.lobby_name || "";
  return [presentForm(view, own), entryLines([...view.presents, ...view.gifts].reverse())];
}

/** @param {Galore} game @param {SeatView} seat */
function phonePanel(game, seat) {
  const { latest, gifts } = game.view;
  if (!latest.length && !gifts.some(({ open }) => open)) return null;
  const showAll = () => showWithList(_("Everything opened"), ({ opened }) => openedLines([...opened].reverse()));
  const all = h("button.plain", { onclick: showAll }, _("Everything opened"));
  if (game.over) return thankYouList(seat.name, all);
  return section(_("Just opened"), openedLines([...latest].reverse()), all);
}

/** @param {string} name @param {Child} more */
function thankYouList(name, more) {
  keepUp();
  const own = list.view ? list.view.opened.filter(({ to }) => to === name) : [];
  /** @type {Map<string, GiftsGalore.OpenedView[]>} */
  const byGivers = new Map();
  for (const item of [...own.filter(({ givers }) => givers.length), ...own.filter(({ givers }) => !givers.length)]) {
    const givers = giverList([...item.givers].sort());
    byGivers.set(givers, [...(byGivers.get(givers) || []), item]);
  }
  const groups = Array.from(byGivers, ([givers, items]) =>
    h(
      "div",
      { key: givers },
      h("h3", givers ? _("From {givers}", { givers }) : _("Giver not known")),
      openedLines(items, () => ""),
    ),
  );
  const keep = [
    downloadButton(_("Keep a copy"), "/thanks?keep"),
    h("a.button", { href: "/thanks" }, _("Open it to print")),
  ];
  return section(_("Your thank-you list"), groups, own.length > 0 && h(".row", keep), more);
}

// The host page: a tab for each job.

import { logo, redraw, start, state } from "../../lib/app.js";
import { keepAwake } from "../../lib/awake.js";
import { areChoicesStale, choices, loadChoices } from "../../lib/choices.js";
import { h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { allModules } from "../../lib/registry.js";
import { scrollToTop } from "../../lib/tap-guard.js";
import { flatten } from "../../lib/util.js";
import { boxTab } from "./box.js";
import { cardsTab } from "./cards.js";
import { gameTab } from "./game.js";
import { historyTab } from "./history.js";
import { peopleTab } from "./people.js";
import { presentsTab } from "./presents.js";
import { seatRequests } from "./seats.js";
import { setUpTab } from "./set-up.js";
import { tagsTab } from "./tags.js";
import { hotspotWarning } from "./wifi.js";

const gamesTabs = flatten(allModules().map(({ hostTabs }) => hostTabs || []));
const TABS = [gameTab, setUpTab, presentsTab, peopleTab, ...gamesTabs, tagsTab, cardsTab, historyTab, boxTab];

/** @type {HostTab | undefined} */
let tab;

start("host", view, (parts, isFirst) => {
  if (isFirst) openTab();
  else if (tab !== gameTab && areChoicesStale()) loadChoices(enterTab);
  keepAwake(Boolean(state.table.game && !state.table.game.over));
});

addEventListener("hashchange", () => {
  if (state.table) openTab();
  scrollToTop();
});

// The tab changes only once its choices have come, so it never shows old ones.
function openTab() {
  loadChoices(() => {
    const usual = state.table.lobby.is_shown ? setUpTab : gameTab;
    const wanted = TABS.find(({ key }) => `#${key}` === location.hash) || usual;
    if (tab && tab !== wanted && tab.leave) tab.leave();
    tab = wanted;
    history.replaceState(null, "", `#${tab.key}`); // so that a reload comes back here
    enterTab();
    redraw();
  });
}

function enterTab() {
  if (tab && tab.enter) tab.enter();
}

function view() {
  const links = TABS.map((each) =>
    h("a", { href: `#${each.key}`, "aria-current": each === tab && "page" }, each.title),
  );
  return [
    h(
      "header.top",
      h("h1", logo(), _("Host")),
      h("nav", { "aria-label": _("Host's jobs") }, links, h("a", { href: "/print" }, _("Print"))),
    ),
    h("main.desk", { key: tab }, seatRequests(), hotspotWarning(), tab && choices.games.length > 0 && tab.view()),
  ];
}

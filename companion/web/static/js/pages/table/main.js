// The table view, for a TV or a tablet.

import { start, state } from "../../lib/app.js";
import { keepAwake } from "../../lib/awake.js";
import { h } from "../../lib/dom.js";
import { confetti, finale } from "../../lib/finale.js";
import { _, ngettext } from "../../lib/i18n.js";
import { invitation } from "../../lib/invitation.js";
import { guestList } from "../../lib/lobby.js";
import { moduleOf } from "../../lib/registry.js";
import { instruction, stage, standings } from "../../lib/scene.js";
import { timeLeft } from "../../lib/time-left.js";
import { fitToScreen } from "./fit.js";

const MOST_BESIDE_A_BIG_PICTURE = 6;

start("table", view, () => {
  const { game, lobby } = state.table;
  keepAwake(lobby.is_shown ? lobby.names.length > 0 : Boolean(game && !game.over));
});

function view() {
  const { game, lobby } = state.table;
  return game && !lobby.is_shown ? gameView(game) : lobbyView(lobby);
}

/** @param {GameView} game */
function gameView(game) {
  const { subtitle, celebrates, footnote } = moduleOf(game.key);
  const picture = game.over ? h(".finale-frame", finale(game)) : stage(game);
  const isCrowded =
    !picture || game.standings.length > (moduleOf(game.key).mostBesideStage || MOST_BESIDE_A_BIG_PICTURE);
  return h(
    "main.room",
    { key: "game", drawn: fitToScreen, class: [game.over && "over", isCrowded && "crowded"] },
    h("header", h("h1", game.title), subtitle && h("p.quiet", subtitle(game)), timeLeft(game), joinLine(), tools()),
    h(".now", !game.over && [instruction(game), lastNamed(game), footnote && footnote(game)]),
    h(".scene", picture),
    h(".people", standings(game)),
    (game.over || (celebrates && celebrates(game))) && confetti(game),
  );
}

/** The last present opened that anyone has named. @param {GameView} game */
function lastNamed({ opened }) {
  const presents = opened.filter(({ is_gift: isGift }) => !isGift);
  const named = presents.filter(({ what }) => what).pop();
  if (!named) return null;
  const words = { name: named.to, what: named.what };
  const isLatest = named === presents.pop();
  return h("p.latest", isLatest ? _("{name} got: {what}", words) : _("Earlier, {name} got: {what}", words));
}

/** In play a late arrival needs only these words, so the QR code is put away. */
function joinLine() {
  const { origin, join_code: code } = state.table;
  return origin && h("p.join-line", _("Join at {address}, code {code}", { address: new URL(origin).host, code }));
}

/** @param {LobbyView} lobby */
function lobbyView(lobby) {
  const { origin } = state.table;
  const count = lobby.names.length;
  return h(
    "main.room.lobby",
    { key: "lobby", drawn: fitToScreen },
    h(
      "header",
      h("h1", _("Gather around!")),
      count > 0 && h("p.quiet", ngettext("{count} player", "{count} players", count)),
      tools(),
    ),
    h(
      ".welcome",
      invitation(state.table),
      origin && h("p", _("Scan the code and type your name. Go clockwise around the table.")),
      h("p.quiet", _("Start the game on the box, or on the host page.")),
    ),
    h(".people", count ? guestList(lobby) : h("p.nobody", _("Your names will appear here."))),
  );
}

function tools() {
  return h(".tools", backLink(), fullScreenButton());
}

function backLink() {
  return h("a.button.plain", { href: "/play" }, _("Not the TV?"));
}

function fullScreenButton() {
  // newer-api: a browser without it gets no button.
  const isOffered = document.fullscreenEnabled && !document.fullscreenElement;
  // newer-api: a browser without it gets no button.
  const enter = () => document.documentElement.requestFullscreen().catch(() => {});
  return isOffered && h("button.plain", { onclick: enter }, _("Full screen"));
}

// The present list and what has been opened, as far as this browser may see them.

import { ask, command, say } from "../../lib/app.js";
import { _, isolated } from "../../lib/i18n.js";

const GAME = "gifts-galore";

/** @type {{ view: GiftsGalore.ListView | null, gameId: number | null }} `gameId` is an earlier game that the host is looking at. */
export const list = { view: null, gameId: null };
let loadedFor = "";

/** Fetches the list, unless it was last fetched for the same `version`. @param {unknown} version */
export function followList(version) {
  const wanted = JSON.stringify([version, list.gameId]);
  if (wanted === loadedFor) return;
  loadedFor = wanted;
  ask("GameRequest", fields({ request: "show" }), ({ view }) => (list.view = view));
}

export function markListStale() {
  loadedFor = "";
}

/** @param {Values} request @param {(message: string) => void} then */
export function changeList(request, then = say) {
  command("GameRequest", fields(request), (/** @type {GameReply} */ { message, view }) => {
    list.view = view;
    then(message);
  });
}

/** Only `show` and `describe` concern an earlier game. @param {Values} request */
function fields(request) {
  const isAboutGame = ["show", "describe"].includes(request.request);
  return { game: GAME, arguments: request, game_id: isAboutGame ? list.gameId : null };
}

/** @param {{ number: number }} item @param {boolean} isGift */
export function numbered({ number }, isGift) {
  return isGift ? _("Mystery Gift {number}", { number }) : _("Present {number}", { number });
}

/** As on a gift label. @param {string[]} givers */
export function giverList(givers) {
  return givers.map(isolated).join(" & ");
}

/** @param {{ to: string, givers: string[] }} item */
export function toAndFrom({ to, givers }) {
  if (!givers.length) return to && _("For {name}", { name: to });
  const from = giverList(givers);
  return to ? _("For {name}, from {givers}", { name: to, givers: from }) : _("From {givers}", { givers: from });
}

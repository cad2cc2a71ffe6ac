// The board that the box keeps for new games.

import { choicesFor } from "../../lib/choices.js";
import { isSameJson } from "../../lib/util.js";

/** @returns {GiftsGalore.HostView} */
export function hostView() {
  return choicesFor("gifts-galore").host_view;
}

/** @param {GiftsGalore.Board} one @param {GiftsGalore.Board} other */
export function isSameBoard(one, other) {
  return isSameJson([one.ring, one.path], [other.ring, other.path]);
}

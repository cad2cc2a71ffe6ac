// What the box keeps between games, as the host's forms and the print page need it.

import { ask, state } from "./app.js";

/** @type {ChoicesView} */
export const choices = { games: [], next_party: null, groups: [], known: [], tag_sets: [] };
let loadedFor = "";

/** Changes whenever `choices` may have. */
export function choicesVersion() {
  const { game } = state.table;
  return JSON.stringify([state.host.revision, game && [game.id, game.names, game.over]]);
}

/** @param {() => void} then */
export function loadChoices(then = () => {}) {
  loadedFor = choicesVersion();
  ask("Choices", {}, (found) => {
    Object.assign(choices, found);
    then();
  });
}

export function areChoicesStale() {
  return loadedFor !== choicesVersion();
}

/** @param {string} key */
export function choicesFor(key) {
  return choices.games.find((game) => game.key === key) || choices.games[0];
}

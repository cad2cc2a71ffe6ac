// Keeps the New game form and the lobby in step. Guests' changes reach the form, and the host's reach the TV.

import { ask, command, redraw, state } from "../../lib/app.js";
import { h } from "../../lib/dom.js";
import { setValueAt } from "../../lib/fields.js";
import { section } from "../../lib/forms.js";
import { _ } from "../../lib/i18n.js";
import { invitation } from "../../lib/invitation.js";
import { isSameJson } from "../../lib/util.js";
import {
  currentForm,
  dropDraft,
  hasDraft,
  isSameName,
  isSamePerson,
  keepChanges,
  renamePlayer,
  settingsOf,
  tidy,
} from "./party-form.js";
import { isBeingTyped } from "./players.js";

/** @typedef {import("./party-form.js").PartyForm} PartyForm */

/** @typedef {import("./party-form.js").FormPlayer} FormPlayer */

let lastSent = "";
/** What the lobby will hold if it takes each change sent since it last changed. @type {{ rows: FormPlayer[], names: string[] }[]} */
let expected = [];

/** @param {PartyForm} form */
export function followLobby(form) {
  const { lobby, game } = state.table;
  if (!lobby.is_shown) return;
  const id = game ? game.id : 0;
  if (!form.lobby || form.lobby.after !== id) {
    for (const player of form.players) delete player.guest;
    form.lobby = { after: id, names: game ? game.names : [] };
  }
  const seen = form.lobby.names;
  linkByName(form, seen);
  if (!isSameJson(seen, lobby.names)) {
    // The host may have typed on since sending, so the form's own change only links its rows.
    const own = expected.find(({ names }) => isSameJson(names, lobby.names));
    if (own) own.rows.forEach((row, seat) => (row.guest = own.names[seat]));
    else takeChanges(form, seen, lobby.names);
    expected = [];
    form.lobby.names = lobby.names;
    if (hasDraft()) keepChanges(form);
  }
  if (!document.hidden) sendChanges(form, lobby.names); // another tab shares the draft, half-typed names included
}

/** A name waits until the host has left its field, so the TV never shows half of one. @param {PartyForm} form @param {string[]} seen */
function sendChanges({ players }, seen) {
  const finished = players.filter((player) => !isBeingTyped(player));
  for (const player of finished) if (isReplaced(player)) delete player.guest;
  const typed = finished.filter(({ guest, name }) => !guest && tidy(name));
  /** @param {FormPlayer} row */
  const isNew = (row) =>
    row === typed.find(({ name }) => isSameName(name, row.name)) && !seen.some((name) => isSameName(name, row.name));
  const rows = players.filter((row) => row.guest || isNew(row));
  const names = rows.map(({ guest, name }) => guest || tidy(name));
  const corrected = correctedNames({ players: finished });
  const request = JSON.stringify([names, seen, corrected]);
  if (isSameJson(names, seen) && !Object.keys(corrected).length) lastSent = "";
  else if (request !== lastSent) {
    lastSent = request;
    const renamed = new Map(Object.entries(corrected));
    expected.push({ rows, names: names.map((name) => renamed.get(name) || name) });
    ask("ArrangeLobby", { names, seen, corrected });
  }
}

/** Someone else has been typed over a guest who has no phone. @param {FormPlayer} player */
function isReplaced(player) {
  const { guest, name } = player;
  return guest && tidy(name) && guest !== tidy(name) && !isSamePerson(player) && !hasPhone(player);
}

/** @param {FormPlayer} player */
function hasPhone({ guest }) {
  return state.table.lobby.on_phones.includes(guest || "");
}

/** Goes back to all of the last game's people, even those who were taken off the lobby's list. Guests with phones stay. */
export function startAfresh() {
  const { lobby, game } = state.table;
  dropDraft();
  const names = lobby.names.filter((name) => (game && game.names.includes(name)) || !lobby.on_phones.includes(name));
  currentForm().lobby = { after: game ? game.id : 0, names };
  expected = [];
}

/** A guest whom the host has typed in too gets one row. @param {PartyForm} form @param {string[]} names */
function linkByName({ players }, names) {
  for (const name of names.filter((each) => !players.some(({ guest }) => guest === each))) {
    const row = players.find((each) => !each.guest && isSameName(each.name, name));
    if (row) row.guest = name;
  }
}

/** @param {PartyForm} form @param {string[]} seen @param {string[]} names */
function takeChanges(form, seen, names) {
  const added = names.filter((name) => !seen.includes(name));
  linkByName(form, added);
  for (const name of added.filter((each) => !form.players.some(({ guest }) => guest === each))) {
    // A new name in the place of one that has gone is the same person, who keeps their details.
    const old = seen[names.indexOf(name)];
    const renamed = old && !names.includes(old) && form.players.find(({ guest }) => guest === old);
    const row = renamed || form.players.find((each) => !each.guest && !each.name);
    if (row) {
      renamePlayer(form, row, name);
      row.guest = name;
    } else form.players.push({ name, guest: name, details: {} });
  }
  form.players = form.players.filter(({ guest }) => !guest || names.includes(guest));
  /** @param {FormPlayer} player */
  const seat = ({ guest }) => names.indexOf(guest || "");
  const inOrder = form.players.filter(({ guest }) => guest).sort((one, other) => seat(one) - seat(other));
  form.players = form.players.map((player) => (player.guest && inOrder.shift()) || player);
}

/** With phones at the table, a game that has no settings yet starts from its preset for them. @param {PartyForm} form @param {Form} declared */
export function preferPhones(form, { presets }) {
  const preset = presets.find(({ key }) => key === "phones");
  const settings = settingsOf(form);
  if (!preset || !state.table.lobby.on_phones.length || Object.keys(settings).length) return;
  Object.entries(preset.values).forEach(([key, value]) => setValueAt(settings, key, value));
  if (hasDraft()) keepChanges(form);
  redraw();
}

/** The guests whose names the host has corrected, so that their phones still find their seats. @param {Pick<PartyForm, "players">} form */
export function correctedNames({ players }) {
  /** @type {Record<string, string>} */
  const corrected = {};
  for (const { name, guest } of players.filter((player) => !isReplaced(player))) {
    if (guest && tidy(name) && tidy(name) !== guest) corrected[guest] = tidy(name);
  }
  return corrected;
}

export function lobbySection() {
  const { lobby, game, origin } = state.table;
  if (!origin) return null;
  const toggle = () => command("ShowLobby", { is_shown: !lobby.is_shown });
  return section(
    _("Guests add themselves"),
    lobby.is_shown && invitation(state.table),
    h("p.quiet", _("Each guest scans the code and types their name. You can type in anyone who has no phone.")),
    game &&
      h(
        ".row",
        h(
          "button",
          { key: lobby.is_shown, onclick: toggle },
          lobby.is_shown ? _("Show the game on the TV again") : _("Invite guests"),
        ),
      ),
  );
}

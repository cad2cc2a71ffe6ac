// The people at the table, clockwise.

import { choices } from "../../lib/choices.js";
import { choose } from "../../lib/dialogs.js";
import { h } from "../../lib/dom.js";
import { settingControl, shownValue } from "../../lib/fields.js";
import { checkbox, section, textInput } from "../../lib/forms.js";
import { _, nameList, ngettext } from "../../lib/i18n.js";
import { listButtons } from "../../lib/lists.js";
import { groupChoices } from "./groups.js";
import { addName, detailsOf, isSameName, isSamePerson, keepChanges, knownAs, renamePlayer } from "./party-form.js";

/** @typedef {import("./party-form.js").PartyForm} PartyForm */
/** @typedef {import("./party-form.js").FormPlayer} FormPlayer */

/** @type {FormPlayer | null} */
let wantsFocus = null;
/** @type {FormPlayer | null} */
let beingTyped = null;
/** The seat whose details are in view. */
let openSeat = -1;
/** What happens once the pasted list's dialogs have closed. */
let afterPasting = () => {};

/** @param {number} seat */
export function showDetails(seat) {
  openSeat = seat;
}

/** @param {FormPlayer} player */
export function isBeingTyped(player) {
  return player === beingTyped;
}

/** @param {PartyForm} form @param {Form | null} declared */
export function playerList(form, declared) {
  const fields = declared ? declared.player_fields : [];
  const isFull = Boolean(declared && form.players.length >= declared.most);
  const add = () => {
    if (!isFull) addPlayer(form, fields);
  };
  return section(
    _("Who is playing"),
    h("p.quiet", _("In the order that they sit, clockwise. Enter moves on to the next name.")),
    h(
      "ol.players",
      form.players.map((player, seat) => row(form, seat, fields, add)),
    ),
    h(".row", h("button", { disabled: isFull, onclick: add }, _("Add a player"))),
    !isFull && listedPeople(form),
    h(
      "details",
      { key: "more" },
      h("summary", _("Use a list, a saved group or a party file")),
      h(
        ".stack",
        listButtons({
          key: "people",
          paste: _("Paste names"),
          upload: _("Upload names"),
          help: _("One name on each line, or with commas between them."),
          take: (names, replace) => takeNames(form, declared, names, replace),
          imported: () => afterPasting(),
        }),
        groupChoices(form),
      ),
    ),
  );
}

/** Those who give or get a present, and are not on the form. @param {PartyForm} form */
function listedPeople(form) {
  const absent = choices.known.filter(
    ({ id, name, is_listed }) =>
      is_listed && !form.players.some((each) => isSameName(each.name, name) || (each.id === id && isSamePerson(each))),
  );
  /** @param {KnownView} person */
  const offer = ({ id, name }) =>
    h("button", { key: id, "aria-label": _("Add {name}", { name }), onclick: () => addName(form, name) }, `+ ${name}`);
  return absent.length > 0 && [h("h3", _("On the present list")), h(".row", { key: "listed" }, absent.map(offer))];
}

/**
 * Whoever is on the form already keeps their details.
 * @param {PartyForm} form @param {Form | null} declared @param {string[]} names @param {boolean} replace
 */
function takeNames(form, declared, names, replace) {
  const named = form.players.filter(({ name }) => name.trim());
  const fields = declared ? declared.player_fields : [];
  const most = declared ? declared.most : Infinity;
  if (names.length > most) throw new Error(_("A game can have at most {most} players. Shorten the list.", { most }));
  const listed = names.map(
    (name) => named.find((each) => isSameName(each.name, name)) || newPlayer(form, fields, name),
  );
  const others = named.filter((player) => !listed.includes(player));
  /** @param {FormPlayer[]} players */
  const use = (players) => () => {
    form.players = players;
    keepChanges(form);
  };
  const everyone = named.concat(listed.filter((player) => !named.includes(player)));
  /** @type {[string, () => void][]} */
  const ways = [[_("Only the new list"), use(listed)]];
  if (everyone.length <= most) ways.push([_("Everyone"), use(everyone)]);
  const text = ngettext("The form also has {names}.", "The form also has these {count}: {names}.", others.length, {
    names: nameList(others.map(({ name }) => name)),
  });
  afterPasting = replace || !others.length ? use(listed) : () => choose(_("Who is playing?"), text, ways);
}

/**
 * A new row starts with the last one's numbers, since most families give everyone the same.
 * @param {PartyForm} form @param {Setting[]} fields @param {string} name
 */
function newPlayer(form, fields, name) {
  const last = form.players[form.players.length - 1];
  const player = { name, details: {} };
  for (const { key, kind } of fields) {
    if (last && kind === "number") detailsOf(form, player)[key] = detailsOf(form, last)[key];
  }
  return player;
}

/** @param {PartyForm} form @param {Setting[]} fields */
function addPlayer(form, fields) {
  wantsFocus = newPlayer(form, fields, "");
  form.players.push(wantsFocus);
  keepChanges();
}

/** @param {PartyForm} form @param {number} seat @param {Setting[]} fields @param {() => void} add */
function row(form, seat, fields, add) {
  const { players } = form;
  const player = players[seat];
  const place = _("Player {number}", { number: seat + 1 });
  const name = player.name || place;
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    if (event.key !== "Enter") return;
    beingTyped = null;
    if (players[seat + 1]) wantsFocus = players[seat + 1];
    else add();
  };
  /** @param {HTMLElement} input */
  const drawn = (input) => {
    if (player !== wantsFocus) return;
    wantsFocus = null;
    input.focus();
  };
  /** @param {string} typed */
  const rename = (typed) => {
    renamePlayer(form, player, typed);
    beingTyped = player;
    keepChanges();
  };
  const moveUp = () => {
    players.splice(seat - 1, 0, ...players.splice(seat, 1));
    openSeat = seat - 1;
    keepChanges();
  };
  const remove = () => {
    players.splice(seat, 1);
    openSeat = -1;
    keepChanges();
  };
  const isOpen = seat === openSeat;
  const known = isSamePerson(player) && player.was ? knownAs(player.was) : knownAs(player.name);
  const settings = fields.map((each) =>
    known && each.key in known.details ? { ...each, default: known.details[each.key] } : each,
  );
  const details = () =>
    settings.map((setting) =>
      settingControl(
        setting,
        detailsOf(form, player),
        keepChanges,
        _("{setting}: {name}", { setting: setting.label, name }),
      ),
    );
  const unusual = settings
    .map((each, at) => inWords(each, fields[at].default, detailsOf(form, player)))
    .filter(Boolean);
  /** @param {boolean} isSame */
  const setSame = (isSame) => {
    player.isSame = isSame;
    keepChanges();
  };
  const isChanged = player.was && player.name.trim() && !isSameName(player.name, player.was);
  return h(
    "li.player",
    { key: player },
    textInput(player.name, rename, {
      "aria-label": place,
      placeholder: _("Name"),
      maxlength: 40,
      enterkeyhint: "next",
      onkeydown,
      onblur: () => (beingTyped = null),
      drawn,
    }),
    h(
      "button.small",
      {
        "aria-label": _("More about {name}", { name }),
        "aria-expanded": String(isOpen),
        onclick: () => showDetails(isOpen ? -1 : seat),
      },
      "⋯",
    ),
    !isOpen && unusual.length > 0 && h("small.about", { key: "summary" }, unusual.join(" · ")),
    isChanged &&
      h(
        ".about",
        { key: "same" },
        checkbox(
          isSamePerson(player),
          setSame,
          _("This is {name}, who keeps their presents", { name: String(player.was) }),
        ),
      ),
    isOpen && [
      h(".about", { key: "details" }, details()),
      h(
        "ul.about",
        { key: "help" },
        fields.map(({ label, help }) => help && h("li", _("{setting}: {help}", { setting: label, help }))),
      ),
      h(
        ".row.about",
        { key: "buttons" },
        h("button", { "aria-label": _("Move {name} up", { name }), disabled: !seat, onclick: moveUp }, _("Move up")),
        h("button", { "aria-label": _("Remove {name}", { name }), onclick: remove }, _("Remove")),
      ),
    ],
  );
}

/** A detail that is not the usual one, for a row that is closed. @param {Setting} setting @param {unknown} usual @param {Values} values */
function inWords(setting, usual, values) {
  const value = shownValue(setting, values);
  if (value === usual || value === null || value === "") return "";
  if (value === true) return setting.label;
  const choice = setting.choices.find((each) => each.value === value);
  const words = value === false ? _("no") : choice ? choice.label : value;
  return _("{setting}: {value}", { setting: setting.label, value: words });
}

// Each game's variants and house rules.

import { h } from "../dom.js";
import { choices } from "./choices.js";
import { check, field, numberInput, radios, section, select } from "./forms.js";

const CARDS = [
  ["box", "The printed ones"],
  ["built-in", "The box's, and ours"],
  ["own", "Our own"],
];
const TILES = [
  [null, "Real, if any are tagged"],
  [true, "We draw real tiles"],
  [false, "The box draws"],
];
const STAR = [
  ["reach", "Reach or pass it"],
  ["exact", "With an exact roll"],
  ["bounce", "Bounce back from it"],
];
const SWITCHES = [
  ["sprint", "Sprint", "When the last present is open, pawns jump to the foot of the path"],
  ["last_gift_safe", "A last gift is safe", "Nobody's only Mystery Gift can be stolen"],
  ["wait_for_star", "Wait for the star", "Open gifts end the game only once someone is on it"],
  ["share_prize", "Share the prize", "Tied winners don't roll for it"],
];

// Advice names a house rule as a party file would.
export function inFormWords(advice) {
  return SWITCHES.reduce((words, [key, label]) => words.replace(`${key} = true`, `“${label}”`), advice);
}

function first(form, label) {
  const names = form.players.map(({ name }) => name).filter((name) => name.trim());
  return field(label, select(form, "first", [[null, "Ask at the start"], ...names.map((name) => [name, name])]));
}

export function galoreRules(form) {
  const rules = form.house_rules;
  const variant = choices.variants.find(({ key }) => key === form.variant);
  const usual = variant.gifts_a_player * form.players.filter(({ name }) => name.trim()).length;
  const numbered = Array.isArray(form.mystery_gifts) && `Numbers ${form.mystery_gifts.join(", ")}`;
  return section(
    "How to play",
    radios(
      form,
      "variant",
      "Variant",
      choices.variants.map(({ key, title, detail }) => [key, title, detail]),
    ),
    h(
      ".fields",
      field(
        "Mystery Gifts wrapped",
        numberInput(form, "mystery_gifts", 0, 999, {
          placeholder: numbered || String(usual),
          ...(numbered && { value: "" }),
        }),
      ),
      first(form, "Who starts"),
      field("Cards", select(form, "cards", CARDS)),
      field("Tiles", select(form, "real_tiles", TILES)),
    ),
    form.cards === "box" && check(form, "little_ones_deck", "We have the Little Ones deck"),
    h(
      "details",
      h("summary", "House rules"),
      h(
        ".stack",
        SWITCHES.map(([key, label, detail]) => check(rules, key, label, detail)),
        h(
          ".fields",
          field("The star", select(rules, "star", STAR)),
          field(
            "Laps, where two are printed",
            select(rules, "laps", [
              [2, "Two"],
              [1, "One"],
            ]),
          ),
          field("Tiles, where all are used", numberInput(rules, "tiles", 1, 36, { placeholder: "36" })),
        ),
      ),
    ),
  );
}

export function trapRules(form) {
  return section(
    "How to play",
    radios(
      form,
      "entry",
      "What the box is told",
      Object.entries(choices.entries).map(([key, words]) => [key, ...words]),
    ),
    h(
      ".fields",
      field("Steps from GO to GIFTED", numberInput(form, "track", 1, 99)),
      first(form, "Who deals first"),
      field("Gifts", select(form, "cards", CARDS)),
    ),
    check(form, "expert_cards", "Expert cards", "Give More, Get More and GiftTRAP"),
  );
}

// Tags to tap on the reader.

import { ask, state } from "../app.js";
import { presentIcon } from "../art.js";
import { h } from "../dom.js";
import { named } from "../words.js";

const salt = 1 + Math.random() * 1000;
const shuffled = (number) => Math.sin(number * salt);
let onReader = null;

function tag(selector, uid, label, face = label) {
  const tap = (event) => {
    if (event.detail) event.currentTarget.blur(); // so that Space is the big button again
    onReader = uid;
    ask("Tap", { uid }).finally(() => (onReader = null));
  };
  return h(
    `button.${selector}`,
    { key: uid, class: onReader === uid && "tapped", "aria-label": label, onclick: tap },
    face,
  );
}

export function tray() {
  const { tags, blanks } = state.tray;
  const game = state.table.game;
  const number = ({ meaning }) => Number(named(meaning));
  const tiles = tags
    .filter(({ meaning }) => meaning.startsWith("tile:"))
    .sort((one, other) => number(one) - number(other));
  const faceDown = tiles
    .filter((tile) => game?.pool?.includes(number(tile)))
    .sort((one, other) => shuffled(number(one)) - shuffled(number(other)));
  const isWanted = game?.prompt?.kind === "tile";
  return h(
    "section.tray",
    { "aria-label": "Tags to tap" },
    faceDown.length > 0 &&
      h(
        ".draw",
        { class: isWanted && "wanted" },
        h("h2", isWanted ? "Draw a tile: tap one!" : "Tiles under the tree"),
        h(
          ".tags",
          faceDown.map(({ uid }, at) => tag("tile.face-down", uid, `Face-down tile ${at + 1}`, presentIcon())),
        ),
      ),
    h(
      "details",
      { open: faceDown.length === 0 },
      h("summary", "All tags"),
      h(
        ".tags",
        tags.filter((each) => !tiles.includes(each)).map(({ uid, label }) => tag("sticker", uid, label)),
      ),
      h(
        ".tags",
        tiles.map((tile) => tag("tile", tile.uid, tile.label, number(tile))),
      ),
      h(
        ".tags",
        blanks.map((uid) => tag("sticker.blank", uid, "Blank sticker")),
      ),
    ),
  );
}

// Gifts Galore away from the tree: who holds what, and the tiles that are left.

import { icon, presentIcon, star } from "./art.js";
import { h } from "./dom.js";
import { badge } from "./people.js";
import { counted, range } from "./words.js";

const MOST_DRAWN = 5;

export function holdings(game) {
  const players = game.players.filter((player) => player.status !== "left" || player.gifts.length);
  const crowd = players.length > 21 ? "throng" : players.length > 12 ? "crowd" : players.length > 6 ? "many" : "";
  return h(
    "ul.roster",
    { class: crowd, "aria-label": "Who holds what" },
    players.map((player) => holding(game, player)),
  );
}

function holding(game, player) {
  const isMover = player.name === game.turn && !game.over;
  const notes = [
    player.status !== "playing" && player.status.replace("-", " "),
    game.laps_needed > 1 && player.position.startsWith("ring") && `lap ${Math.min(player.laps + 1, game.laps_needed)}`,
  ].filter(Boolean);
  return h(
    "li.holder",
    { key: player.name, class: isMover ? "mover" : player.status !== "playing" && "away", "aria-current": isMover },
    badge(game, player.name),
    h(
      "p.who",
      h("b", player.name),
      game.winners.includes(player.name) && labelled("won the prize", icon(star(), 31)),
      notes.length > 0 && h("small", notes.join(", ")),
    ),
    h(
      "p.haul",
      game.has_presents && !(game.over && !player.presents_left) && presents(player.presents_left),
      player.primary && h("span.chip", presentIcon("#4fa3e8"), player.primary.open ? "open" : "wrapped"),
      game.tiles_score && h("span.chip", counted(player.tiles, "tile")),
      player.gifts.map((gift) => giftTag(gift, player.wrapped.includes(gift))),
    ),
  );
}

function labelled(label, ...pictures) {
  return h("span.pictured", { role: "img", "aria-label": label }, pictures);
}

function presents(count) {
  const label = `${counted(count, "present")} left`;
  if (!count) return h("span.none", "all opened");
  const drawn = h(
    "span.drawn",
    range(Math.min(count, MOST_DRAWN)).map(() => presentIcon()),
  );
  return h(
    "span.presents",
    { class: count > MOST_DRAWN && "lots" },
    labelled(label, drawn, h("span.count", presentIcon(), count)),
  );
}

function giftTag(number, isWrapped) {
  const label = `Mystery Gift ${number}${isWrapped ? ", still wrapped" : ""}`;
  return h("span.gift", { key: number, class: isWrapped && "wrapped", role: "img", "aria-label": label }, number);
}

export function tilesLeft({ pool }) {
  return h(
    ".pool",
    h("p", h("b", pool.length || "No"), pool.length === 1 ? " tile left" : " tiles left"),
    h(
      "p.backs",
      { "aria-hidden": true, class: pool.length > 18 && "lots" },
      pool.slice(0, 36).map(() => h("span.back")),
    ),
  );
}

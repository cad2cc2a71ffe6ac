// GiftTRAP: the grid of gifts, the reveal, and the two tracks.

import { presentIcon } from "./art.js";
import { h } from "./dom.js";
import { badge, looks } from "./people.js";
import { range } from "./words.js";

const PHASES = { deal: "Deal", shop: "Shop", give: "Give", get: "Get", reveal: "Reveal", scores: "Scores" };
const WRAPPINGS = ["#e2524a", "#3f8fe0", "#35a853", "#9457d6"];
const POINTS = { great: "+3", good: "+2", ok: "+1", "no-way": "−4" };

const verdictName = (verdict) => verdict.replace("-", " ").toUpperCase();
const signed = (points) => (points < 0 ? `−${-points}` : `+${points}`);

export function trapBoard(game) {
  return h(
    ".trap-board",
    h(
      ".round",
      h(
        "p",
        h("b", game.receiver ? `For ${game.receiver}` : `Round ${game.round}`),
        game.pack && ` ${game.pack.colour} pack ${game.pack.price}`,
      ),
      h(
        "ol.phases",
        Object.entries(PHASES).map(([phase, name]) =>
          h("li", { "aria-current": phase === game.phase && "step" }, name),
        ),
      ),
    ),
    grid(game),
  );
}

function grid(game) {
  const dealt = game.grid.length ? game.grid : range(game.players.length + 1, 1).map((gift) => ({ gift, text: "" }));
  const receiver = game.receiver || game.last?.receiver;
  const wishes = Object.entries(game.shown[receiver] || {});
  const card = ({ gift, text, trapped }) => {
    const token = wishes.find(([, marked]) => marked === gift)?.[0];
    const givers = game.turned.filter((turned) => turned.receiver === receiver && turned.gift === gift);
    return h(
      "li.gift-card",
      {
        key: gift,
        class: [!game.grid.length && "undealt", givers.includes(game.turned[game.turned.length - 1]) && "latest"]
          .filter(Boolean)
          .join(" "),
      },
      h("b.number", gift),
      text ? h("p", text) : presentIcon(WRAPPINGS[gift % WRAPPINGS.length]),
      h(
        "p.tokens",
        trapped && h("span.token.trapped", "TRAPPED"),
        token && h("span.token", { class: token }, `${verdictName(token)} ${POINTS[token]}`),
        givers.map(({ giver }) => h("span.from", badge(game, giver), h("span.unseen", `from ${giver}`))),
      ),
    );
  };
  return h(
    "ul.grid",
    { class: dealt.length > (dealt[0].text ? 6 : 4) && "three", "aria-label": "The gifts" },
    dealt.map(card),
  );
}

// Tokens are turned clockwise from the receiver's left.
export function nextGiver({ names, receiver, turned }) {
  const done = turned.filter((token) => token.receiver === receiver).length;
  return names[(names.indexOf(receiver) + 1 + done) % names.length];
}

// The token that was turned last.
export function verdict(game) {
  const last = game.last;
  if (!last || game.over || (!game.news.some((fact) => fact.kind === "headline") && game.prompt?.id !== "standings"))
    return null;
  const alike = last.give_points === last.get_points;
  return h(
    "p.verdict",
    { key: `${game.round}/${game.turned.length}`, class: last.verdict },
    h(
      "b",
      verdictName(last.verdict),
      " ",
      alike ? signed(last.give_points) : `${signed(last.give_points)}/${signed(last.get_points)}`,
    ),
    h("span", `${last.giver} gave ${last.receiver} ${last.gift ? `gift ${last.gift}` : "a gift"}`),
  );
}

export function tracks(game) {
  const marker = (name, step) => {
    const { colour, ink } = looks(game, name);
    return h("span.badge", { style: { "background-color": colour, color: ink } }, step);
  };
  const lane = (player, track) =>
    h(
      "td",
      h(
        ".lane",
        {
          class: player[track] === game.track && "gifted",
          style: { "--steps": game.track, "--at": player[track] / game.track },
        },
        marker(player.name, player[track]),
      ),
    );
  const heading = (name) => h("th", { scope: "col" }, h("span.ends", h("b", name), h("small", `GIFTED ${game.track}`)));
  return h(
    "table.tracks",
    { class: game.players.length > 5 && "many" },
    h("thead", h("tr", h("th", { scope: "col" }, h("span.unseen", "Player")), heading("Give"), heading("Get"))),
    h(
      "tbody",
      game.players.map((player) =>
        h(
          "tr",
          { key: player.name },
          h("th", { scope: "row" }, player.name, h("small", notes(game, player))),
          lane(player, "give"),
          lane(player, "get"),
        ),
      ),
    ),
  );
}

function notes(game, { name, bag }) {
  const cards = [
    game.give_more[name] && `Give More to ${game.give_more[name]}`,
    game.get_more[name] && `Get More from ${game.get_more[name]}`,
  ];
  return [bag, name === game.dealer && "dealer", ...cards].filter(Boolean).join(" · ");
}

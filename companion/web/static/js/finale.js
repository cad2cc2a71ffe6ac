// The end of a game.

import { icon, star } from "./art.js";
import { h } from "./dom.js";
import { badge } from "./people.js";
import { listed, range } from "./words.js";

const PAPERS = ["#f6c85a", "#ff8a70", "#7fd4ff", "#8fe8ae", "#ffb0d4", "#ffffff"];
const MOST_HIGHLIGHTS = 4;

// From 0 to 1, and the same at each drawing.
const scatter = (piece, purpose) => Math.abs(Math.sin(piece * 12.9898 + purpose * 78.233) * 43758.5453) % 1;

export function confetti(key) {
  const piece = (at) => {
    const style = {
      left: `${100 * scatter(at, 1)}%`,
      "background-color": PAPERS[at % PAPERS.length],
      "animation-delay": `${6 * scatter(at, 2) - 3}s`,
      "animation-duration": `${4 + 3 * scatter(at, 3)}s`,
    };
    return h("i", { style });
  };
  return h(".confetti", { key: `confetti ${key}`, "aria-hidden": true }, range(90).map(piece));
}

export function finale(game) {
  const { winners, ending } = game;
  return h(
    "section.finale",
    { key: "finale", "aria-label": "The result" },
    h(
      ".medal",
      icon(star(), 32),
      h(
        "p.winners",
        winners.slice(0, 6).map((name) => badge(game, name)),
      ),
    ),
    h("h2", ending.title),
    h("p.prize", game.game === "gifttrap" ? `${listed(winners)} gave and got the best.` : ending.text),
    h(
      "ul.highlights",
      ending.highlights.slice(0, MOST_HIGHLIGHTS).map((line) => h("li", line)),
    ),
  );
}

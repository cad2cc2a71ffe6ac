// Nobody scrolls a TV. What doesn't fit gets smaller type, down to 1rem (18 px at 1280x720), then loses its spare
// details, and then is shown a page at a time.

import { _ } from "../../lib/i18n.js";
import { keepWordsWhole } from "../../lib/whole-words.js";

const SIZES = [1.3, 1.2, 1.1, 1];
const LAST_RESORT = [0.9, 0.8, 0.7, 0.6, 0.5];
const USUAL_SHARE = 0.42; // of the height, for the instruction, unless its type would be too small
const PAGE_MS = 8000;

let turns = 0;
let timer = 0;

/** @param {HTMLElement} room */
export function fitToScreen(room) {
  /** @type {(selector: string) => HTMLElement[]} */
  const all = (selector) => Array.from(room.querySelectorAll(selector));
  clearTimeout(timer);
  for (const part of all(".now")) {
    delete part.dataset.long;
    if (shrink(part, SIZES, USUAL_SHARE * innerHeight)) continue;
    part.dataset.long = ""; // its headings give way before its small print or the picture does
    shrink(part, [1, ...LAST_RESORT]);
  }
  for (const part of all(".scene > :not(.square)")) {
    // The standings repeat the results, and the recap has all the highlights.
    const fits = [false, true].some((isBrief) => {
      all(".results").forEach((results) => (results.hidden = isBrief));
      return fitWithout(part, all(".highlights li"));
    });
    if (!fits) shrink(part, LAST_RESORT);
  }
  for (const list of all(".people")) {
    if (!fitPeople(list)) continue;
    timer = setTimeout(() => {
      turns++;
      fitToScreen(room);
    }, PAGE_MS);
  }
}

/** Hides as few of these lines as it can, from the last. @param {HTMLElement} part @param {HTMLElement[]} spare */
function fitWithout(part, spare) {
  spare.forEach((line) => (line.hidden = false));
  /** @param {HTMLElement} line */
  const fitsWithout = (line) => {
    line.hidden = true;
    return shrink(part, [1]);
  };
  return shrink(part, SIZES.slice(2)) || spare.reverse().some(fitsWithout);
}

/** @param {HTMLElement} part @param {number[]} sizes */
function shrink(part, sizes, tallest = Infinity) {
  return sizes.some((size) => {
    part.style.fontSize = `${size}rem`;
    keepWordsWhole(part);
    const fits = part.scrollHeight <= Math.min(part.clientHeight + 1, tallest);
    return fits && (size <= 1 || !part.querySelector(".who[style*='font-size']"));
  });
}

/** Returns whether it takes more than one page. @param {HTMLElement} list */
function fitPeople(list) {
  const rows = /** @type {HTMLElement[]} */ (Array.from(list.querySelectorAll(".holder, tbody tr")));
  /** @param {HTMLElement[]} shown */
  const show = (shown) => rows.forEach((row) => (row.hidden = !shown.includes(row)));
  show(rows);
  delete list.dataset.page;
  for (const dropped of ["0", "ends", "1", "2"]) {
    list.dataset.dropped = dropped;
    if (shrink(list, SIZES)) return false;
  }
  list.dataset.page = " "; // makes room for the page's number
  const pages = [];
  for (let left = rows; left.length; left = left.slice(pages[pages.length - 1].length)) {
    show(left);
    const bottom = list.getBoundingClientRect().bottom - parseFloat(getComputedStyle(list).paddingBottom);
    pages.push(left.filter((row, at) => !at || row.getBoundingClientRect().bottom <= bottom));
  }
  show(pages[turns % pages.length]);
  list.dataset.page = _("Page {number} of {total}", { number: (turns % pages.length) + 1, total: pages.length });
  return true;
}

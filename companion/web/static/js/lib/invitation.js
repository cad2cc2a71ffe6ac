// How another phone gets in.

import { h } from "./dom.js";
import { _ } from "./i18n.js";

/** @param {SharedView} table */
export function invitation({ origin, join_code: code }) {
  if (!origin) return null;
  return h(
    ".invitation",
    { key: "invitation" },
    h("img", { src: `/join.svg?for=${encodeURIComponent(origin)}`, alt: _("A QR code for joining") }),
    h("p", h("b", _("Scan to join")), h("span", new URL(origin).host), h("b.code", _("Code {code}", { code }))),
  );
}

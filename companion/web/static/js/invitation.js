// How another phone gets in.

import { h } from "./dom.js";

export function invitation({ origin, join_code: code }) {
  if (!origin) return null;
  return h(
    ".invitation",
    { key: "invitation" },
    h("img", { src: `/join.svg?for=${encodeURIComponent(origin)}`, alt: "A QR code for joining" }),
    h("p", h("b", "Scan to join"), h("span", origin.replace("http://", "")), h("span", "code ", h("b.code", code))),
  );
}

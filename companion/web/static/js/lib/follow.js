// Follows the box to a new address, taking this page's seat and rights along. web/moving.py is the other half.

const LOOK_EVERY_MS = 5000;
const PATIENCE_MS = 4000;

/** @type {{ origins: string[], beacon: string, ticket: string } | null} */
let pass = null;
/** @type {string | null | undefined} */
let passOrigin;

/** Call it with each new state. @param {SharedView | undefined} table @param {boolean} isFirst */
export function renewPass(table, isFirst) {
  if (!table || (!isFirst && table.origin === passOrigin)) return;
  passOrigin = table.origin;
  fetch("/moving")
    .then((reply) => reply.json())
    .then(
      (fresh) => (pass = fresh),
      () => {},
    );
}

/** @param {() => boolean} isConnected */
export function followTheBox(isConnected) {
  setInterval(async () => {
    if (!pass || isConnected() || document.hidden) return;
    for (const origin of pass.origins.filter((each) => each !== location.origin)) {
      // A box that has only restarted answers at both.
      if ((await answersAt(origin)) && !(await answersAt(location.origin)) && !isConnected()) moveTo(origin);
    }
  }, LOOK_EVERY_MS);
}

/** Opens this page at another of the box's addresses, signed in. @param {string} origin */
export function moveTo(origin) {
  if (pass) location.replace(`${origin}/moving/ticket/${pass.ticket}?to=${location.pathname.slice(1)}${location.hash}`);
}

/** @param {string} origin @returns {Promise<boolean>} */
export function answersAt(origin) {
  return new Promise((resolve) => {
    const picture = new Image();
    picture.onload = () => resolve(true);
    picture.onerror = () => resolve(false);
    setTimeout(() => resolve(false), PATIENCE_MS);
    if (pass) picture.src = `${origin}${pass.beacon}?${Date.now()}`;
  });
}

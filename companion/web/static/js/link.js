// The socket to the box. It comes back by itself after a sleep, a lost network or a restart.

const RETRY_MS = [200, 500, 1000, 2000];
const PING_EVERY_MS = 10000;
const REPLY_WITHIN_MS = 6000;

export class Link {
  constructor(page, onState, onChange) {
    Object.assign(this, { page, onState, onChange, up: false, failures: 0, waiting: [] });
    this.open();
    setInterval(() => this.check(), PING_EVERY_MS);
    document.addEventListener("visibilitychange", () => this.check());
    addEventListener("online", () => this.check());
  }

  open() {
    const socket = (this.socket = new WebSocket(`ws://${location.host}/${this.page}/socket`));
    this.patience = setTimeout(() => this.drop(), REPLY_WITHIN_MS);
    socket.onclose = () => this.drop();
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
  }

  receive(message) {
    clearTimeout(this.patience);
    if (message.state) {
      this.onState(message.state, !this.up);
      this.up = true;
      this.failures = 0;
    } else {
      const { resolve, reject } = this.waiting.shift();
      if ("error" in message) reject(new Error(message.error));
      else resolve(message.result);
    }
    this.onChange();
  }

  drop() {
    clearTimeout(this.patience);
    this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.up = false;
    this.waiting.splice(0).forEach(({ reject }) => reject(new Error("The box is out of reach")));
    setTimeout(() => this.open(), RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)]);
    fetch(`/${this.page}/check`).then(
      (reply) => reply.status === 403 && location.reload(),
      () => {},
    );
    this.onChange();
  }

  // A socket can die without a word while a phone sleeps.
  check() {
    if (!this.up || document.hidden) return;
    clearTimeout(this.patience);
    this.patience = setTimeout(() => this.drop(), REPLY_WITHIN_MS);
    this.ask("Ping").catch(() => {});
  }

  ask(type, fields = {}) {
    if (!this.up) return Promise.reject(new Error("The box is out of reach"));
    this.socket.send(JSON.stringify({ type, ...fields }));
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }
}

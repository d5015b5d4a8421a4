// Runs in each page ahead of the site, whose worker then leads to warm-engines.js.
window.Worker = class {
  #port = new SharedWorker("/warm-engines.js", { type: "module" }).port;

  constructor() {
    this.#port.onmessage = (event) => this.onmessage(event);
  }

  postMessage(message) {
    this.#port.postMessage(message);
  }

  terminate() {
    this.#port.close();
  }
};

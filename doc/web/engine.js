// Ask the page's engine, the book's C as WebAssembly, which runs in a Worker.
/* exported Cancelled, Engine */
'use strict';

/** The whole of the Worker. It is sent as text, since a file: page cannot load one from a file. */
function serveQuestions() {
  const NOT_SUPPORTED = 52;
  /** @type {WebAssembly.Module} */
  let compiled;
  /** @type {EngineExports | undefined} */
  let instance;

  /**
   * Of the system's calls, the engine really uses only the clock.
   * @returns {EngineExports}
   */
  function instantiate() {
    /** @type {Record<string, Function>} */
    const system = {};
    for (const { name } of WebAssembly.Module.imports(compiled)) system[name] = () => NOT_SUPPORTED;
    /** @param {number} _clock @param {bigint} _precision @param {number} to */
    system.clock_time_get = (_clock, _precision, to) => {
      const nanoseconds = BigInt(Math.round(performance.now() * 1e6));
      new DataView(c.memory.buffer).setBigUint64(to >>> 0, nanoseconds, true);
      return 0;
    };
    const { exports } = new WebAssembly.Instance(compiled, { wasi_snapshot_preview1: system });
    const c = /** @type {EngineExports} */ (/** @type {unknown} */ (exports));
    c._initialize();
    return c;
  }

  /** @param {EngineExports} c @param {number} address @returns {string} */
  function readString(c, address) {
    const bytes = new Uint8Array(c.memory.buffer, address >>> 0);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /** @param {EngineExports} c @param {Question} question @returns {object} */
  function call(c, { name, values }) {
    /** @type {number[]} */
    const copies = [];
    const numbers = values.map(value => {
      if (typeof value === 'number' || typeof value === 'boolean') return Number(value);
      const bytes = typeof value === 'string' ? new TextEncoder().encode(`${value}\0`) : value;
      const address = c.malloc(bytes.length + 1) >>> 0;
      new Uint8Array(c.memory.buffer).set(bytes, address);
      copies.push(address);
      return address;
    });
    const replyAddress = c[`ask_${name}`](...numbers);
    const reply = JSON.parse(readString(c, replyAddress));
    copies.forEach(address => c.free(address));
    return reply;
  }

  /**
   * An engine that has stopped halfway is not used again.
   * @param {Question[]} premises @param {Question} question
   */
  function answer(premises, question) {
    try {
      if (!instance) {
        instance = instantiate();
        for (const premise of premises) call(instance, premise);
      }
      return call(instance, question);
    } catch (error) {
      const limit = instance?.limit_reached();
      let refusal = `The engine failed: ${error}`;
      if (instance && limit) refusal = readString(instance, limit);
      else if (error instanceof RangeError)
        refusal = 'That needs more stack than this browser has.';
      instance = undefined;
      return { refusal };
    }
  }

  onmessage = ({ data }) => {
    if (data instanceof Uint8Array) compiled = new WebAssembly.Module(new Uint8Array(data));
    else postMessage(answer(data.premises, data.question));
  };
}

/** Why a question was not answered, if it was because nobody wants the answer. */
class Cancelled extends Error {}

class Engine {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {{resolve: (reply: any) => void, reject: (why: Error) => void}[]} */
  #waiting = [];
  /**
   * What the engine is asked first whenever it starts again, such as to read the input once more.
   * @type {Question[]}
   */
  premises = [];

  #start() {
    const source = new Blob([`(${serveQuestions})()`], { type: 'text/javascript' });
    const worker = new Worker(URL.createObjectURL(source));
    worker.postMessage(Uint8Array.from(atob(ENGINE_BASE64), letter => letter.charCodeAt(0)));
    worker.onmessage = ({ data }) => {
      const asker = worker === this.#worker ? this.#waiting.shift() : undefined;
      if ('refusal' in data) asker?.reject(new Error(data.refusal));
      else asker?.resolve(data);
    };
    worker.onerror = ({ message }) =>
      this.#stop(new Error(`This browser cannot run the book’s code (${message}).`));
    return worker;
  }

  /** @param {Error} why */
  #stop(why) {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#waiting.splice(0).forEach(asker => asker.reject(why));
  }

  /**
   * Get ready, so that the first question need not wait.
   * @returns {Worker}
   */
  wake() {
    this.#worker ??= this.#start();
    return this.#worker;
  }

  /** End all work that is under way. */
  cancel() {
    if (this.#waiting.length > 0) this.#stop(new Cancelled());
  }

  /**
   * Replies come in the order of their questions. A refusal is an Error with the engine's words.
   * @template {keyof Questions} Name
   * @param {Name} name
   * @param {Parameters<Questions[Name]>} values
   * @returns {Promise<ReturnType<Questions[Name]>>}
   */
  ask(name, ...values) {
    this.wake().postMessage({ premises: this.premises, question: { name, values } });
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }
}

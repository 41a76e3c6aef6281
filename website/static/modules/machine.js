// One replica's WebAssembly, as `inside/replicas.py` calls it.

const PAGE_BYTES = 65_536;

/** @typedef {{ getBuffer: () => { data: Uint8Array, release: () => void } }} PythonBytes */

export class Machine {
  /** @param {BufferSource} code */
  constructor(code) {
    this.exports = new WebAssembly.Instance(new WebAssembly.Module(code)).exports;
    this.memory = /** @type {WebAssembly.Memory} */ (this.exports.memory);
    /** @type {number} Where the memory is free. */
    this.base = /** @type {WebAssembly.Global} */ (this.exports.__heap_base).value;
  }

  /**
   * @param {string} name
   * @param {PythonBytes} block It is put at `base`, and gets what the call leaves there.
   * @param {number} words Where in the block the arguments are.
   * @returns {number} Numba's status.
   */
  call(name, block, words) {
    const { memory, base } = this;
    const lent = block.getBuffer();
    try {
      const lacking = base + lent.data.length - memory.buffer.byteLength;
      if (lacking > 0) memory.grow(Math.ceil(lacking / PAGE_BYTES));
      const inside = new Uint8Array(memory.buffer, base, lent.data.length);
      inside.set(lent.data);
      const status = /** @type {(words: number) => number} */ (this.exports[name])(base + words);
      lent.data.set(inside);
      return status;
    } finally {
      lent.release();
    }
  }
}

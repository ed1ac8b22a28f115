import type { Scope } from './scope.js';

/** A part of our own code that only some pages need. A tag's host asks for the chunks of a tag before it plans it. */
export class Chunk<Code = unknown> {
  #code?: Code;
  #loading?: Promise<Code>;

  constructor(private readonly importCode: () => Promise<Code>) {}

  /** The code, once it is there. */
  get code(): Code | undefined {
    return this.#code;
  }

  /** A failure is forgotten, so that asking again tries again. */
  load(): Promise<Code> {
    this.#loading ??= this.#download();
    return this.#loading;
  }

  /** The code for a plan. As with a file, this gives `undefined` while it loads, and throws once that has failed. */
  use(scope: Scope): Code | undefined {
    return this.#code ?? scope.use(['chunk', this], () => this.load());
  }

  async #download(): Promise<Code> {
    try {
      this.#code = await this.importCode();
      return this.#code;
    } catch (error) {
      this.#loading = undefined;
      throw error;
    }
  }
}

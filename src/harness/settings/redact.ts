// An endpoint may echo the key, and all that it says is stored in the run.
const MASK = '[key]';

/** A shorter key is a local server's placeholder, such as "ollama", and an ordinary word in prose. */
export const SHORTEST_SECRET = 12;

export const redactMessage = (text: string, key: string): string => text.replaceAll(key, MASK);

export const redactProse = (text: string, key: string): string =>
  key.length < SHORTEST_SECRET ? text : redactMessage(text, key);

/** Passes streamed text on, holding back an ending that could be the start of the key. */
export class StreamRedactor {
  #held = '';
  readonly #key: string;
  readonly #emit: (text: string) => void;

  constructor(key: string, emit: (text: string) => void) {
    this.#key = key;
    this.#emit = emit;
  }

  push(piece: string): void {
    const text = redactProse(this.#held + piece, this.#key);
    let cut = Math.max(0, text.length - this.#key.length + 1);
    while (cut < text.length && !this.#key.startsWith(text.slice(cut))) cut++;
    this.#held = text.slice(cut);
    if (cut > 0) this.#emit(text.slice(0, cut));
  }

  flush(): void {
    if (this.#held) this.#emit(this.#held);
    this.#held = '';
  }
}

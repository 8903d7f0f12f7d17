// An endpoint may echo a key, and all that it says is stored in the run.
const MASK = '[key]';

/** A shorter key is a local server's placeholder, such as "ollama", and an ordinary word in prose. */
export const SHORTEST_SECRET = 12;

export const redactMessage = (text: string, key: string): string => text.replaceAll(key, MASK);

export const redactProse = (text: string, key: string): string =>
  key.length < SHORTEST_SECRET ? text : redactMessage(text, key);

/** Keeps the text's length, for a text into which there are offsets. */
export const redactInPlace = (text: string, key: string): string => text.replaceAll(key, MASK.padEnd(key.length));

function startOfKeyIn(text: string, key: string): number {
  let start = Math.max(0, text.length - key.length + 1);
  while (start < text.length && !key.startsWith(text.slice(start))) start++;
  return start;
}

/** Passes streamed text on, holding back an ending that could be the start of a key. */
export class StreamRedactor {
  #held = '';
  readonly #keys: readonly string[];
  readonly #emit: (text: string) => void;

  constructor(keys: readonly string[], emit: (text: string) => void) {
    this.#keys = keys;
    this.#emit = emit;
  }

  push(piece: string): void {
    const text = this.#keys.reduce(redactProse, this.#held + piece);
    const cut = Math.min(text.length, ...this.#keys.map((key) => startOfKeyIn(text, key)));
    this.#held = text.slice(cut);
    if (cut > 0) this.#emit(text.slice(0, cut));
  }

  flush(): void {
    if (this.#held) this.#emit(this.#held);
    this.#held = '';
  }
}

// A small model may say one thing over and over until its context is full, which on a laptop takes many minutes.

/** How much of a reply's end is looked at. */
export const TAIL_CHARS = 1200;
const FEWEST_REPEATS = 4;

/** True only where the whole tail is one stretch repeated exactly, as no table or list with ids is. */
export function isLooping(tail: string): boolean {
  if (tail.length < TAIL_CHARS) return false;
  const period = tail.indexOf(tail.slice(0, tail.length / 2), 1);
  return period > 0 && period * FEWEST_REPEATS <= tail.length && tail.startsWith(tail.slice(period));
}

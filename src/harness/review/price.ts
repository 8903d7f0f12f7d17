import type { Choice } from '../run/gate.ts';

/** A choice's change in length, with `~` where it is an estimate. */
export function priceOf({ delta, instructions }: Choice): string {
  if (!delta) return '';
  const change = Object.values(delta).reduce((sum, part) => sum + part, 0);
  return `${instructions?.length ? '~' : ''}${change < 0 ? '' : '+'}${change}`;
}

import { sha256 } from '../../../../src/harness/hash.ts';
import { figure } from '../../../../src/harness/sensors/figure.ts';
import { pairing } from '../../../../src/harness/sensors/pairing.ts';
import { uncited } from '../../../../src/harness/sensors/uncited.ts';
import { parseManuscript } from '../../../../src/harness/text/manuscript.ts';

export function sourceOf(key, given) {
  const { text, meta = {}, origin = 'file' } = typeof given === 'string' ? { text: given } : given;
  return { key, name: key, origin, text, meta, hash: sha256(text) };
}

export const inputFor = (text, sources = {}, more = {}) => ({
  manuscript: parseManuscript(text),
  lang: 'en',
  author: 'model',
  sources: new Map(Object.entries(sources).map(([key, given]) => [key, sourceOf(key, given)])),
  ...more,
});

export function sense(...args) {
  const input = inputFor(...args);
  return [figure, pairing, uncited].flatMap((sensor) => sensor(input));
}

/** Each finding as `sensor: text`. */
export const found = (...args) => sense(...args).map(({ sensor, text }) => `${sensor}: ${text}`);

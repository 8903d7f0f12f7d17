// The long form, which also looks at time, is `npm run soak -- fuzz`.
import { expect, test } from 'vitest';
import { parseManuscript, sentencesIn } from '../../../src/harness/text/manuscript.ts';
import { fuzz, PARSERS, pumped, pumpsFor } from '../../support/fuzz.js';

const names = Object.keys(PARSERS);

test.each(names)('%s: random text gives a sound result', (name) => {
  expect(() => fuzz(name, 400)).not.toThrow();
});

test.each(names)('%s: so does one piece many times over', (name) => {
  for (const pump of pumpsFor(name, 10))
    expect(() => PARSERS[name].parse(pumped(pump, 2000)), JSON.stringify(pump)).not.toThrow();
});

test('a paragraph that is read in parts keeps every citation and mark, and shows no markup', () => {
  const sentences = sentencesIn(
    parseManuscript('It **rose** [by [half](https://example.org) [@a, p. 4]]{.common}. '.repeat(1500)),
  );
  expect(sentences).toHaveLength(1500);
  const kinds = new Set(sentences.map(({ text, citations, marks }) => `${text} ${citations.length} ${marks.length}`));
  expect([...kinds]).toEqual([expect.stringMatching(/^It rose .*half.* 1 \d$/)]);
});

test.each(['- ', '> ', '1. '])('the words under 100,000 markers %j are still read', (marker) => {
  const last = sentencesIn(parseManuscript(`${marker.repeat(100_000)}Fares rose [@a].`)).at(-1);
  expect(last.text).toMatch(/Fares rose\.$/);
  expect(last.citations).toHaveLength(1);
});

test('a long row of stars is a rule, not a nest of lists', () => {
  expect(parseManuscript(`One.\n\n${'* '.repeat(60)}\n\nTwo.`).length).toBe(2);
});

test.each(['**票价**[@a]。', '[ **fares**[@a] (up) '])(
  '1,000 times %j in one paragraph has 1,000 citations',
  (part) => {
    const sentences = sentencesIn(parseManuscript(part.repeat(1000)));
    expect(sentences.flatMap(({ citations }) => citations)).toHaveLength(1000);
  },
);

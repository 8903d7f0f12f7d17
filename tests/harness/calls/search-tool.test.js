import { expect, test } from 'vitest';
import { lastAnswerIn, newPiece } from '../../support/piece.js';
import { toolUse } from '../../support/stand-in/server.js';

test('a search says which words and which whole queries matched nothing', async () => {
  const search = toolUse('search_sources', { queries: ['keyboard zeppelins', 'quokka'] });
  const piece = await newPiece({ script: ({ index }) => (index === 0 ? [search] : undefined) });
  await piece.run();
  const answer = lastAnswerIn(piece.requests[1]);
  expect(answer).toContain('<passage');
  expect(answer).toContain('so the passages answer only the rest: “zeppelins”.');
  expect(answer).toContain('No passage matches “quokka”.');
});

// Searches that find nothing, and searches that fail.
import { expect, test } from 'vitest';
import { lastAnswerIn } from '../support/piece.js';
import { json } from '../support/site.js';
import { webPiece } from '../support/web-piece.js';

test('with every search empty and no files, nothing is written, and sources are asked for', async () => {
  const piece = await webPiece({ finds: [] });
  const { gate } = await piece.until('outline');
  expect(gate).toMatchObject({ recommendation: 'no-go', message: expect.stringMatching(/no evidence.*Add a source/) });
  expect(lastAnswerIn(piece.calls('research').at(-1))).toContain('worked, and found nothing');
  expect(await piece.approve()).toMatchObject({ ok: false });
  await piece.run();
  expect([piece.calls('narrative'), piece.calls('write')]).toEqual([[], []]);
});

test('a 401 names the provider and cause at once, and results with no URL are a failure, not an empty search', async () => {
  const piece = await webPiece({ finds: [] });
  const { routes, requests } = piece.site;
  routes['/search'] = json({ detail: { error: 'Unauthorized' } }, { status: 401 });
  const refused = await piece.until();
  expect(refused.halt).toEqual({ cause: 'search', message: expect.stringMatching(/Tavily.*refused the key.*401/) });
  expect(requests.length).toBeLessThanOrEqual(piece.calls('research').length);

  routes['/search'] = json({ results: [{ title: 'A lead', content: 'With no address.' }] });
  const { halt, log } = await piece.run();
  expect(halt.message).toMatch(/Tavily failed: its results have no URL/);
  expect(log.filter(({ text }) => text.includes('found nothing'))).toEqual([]);
});

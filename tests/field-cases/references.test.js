// References come from what was stored, whatever a model types.
import { expect, test } from 'vitest';
import { changing, lastAnswerIn, newPiece } from '../support/piece.js';
import { scratch } from '../support/scratch.js';
import { article, serve } from '../support/site.js';
import { toolUse } from '../support/stand-in/server.js';
import { webPiece } from '../support/web-piece.js';

const SHORT = { length: { min: 400, max: 600 } };
const referencesIn = (text) => text.match(/^(\[\d+\]|\d+\\?\.) .*/gm);
const withSentence = (answer, sentence) =>
  changing(answer, 'write', (input) => ({ ...input, content: `${input.content.trim()} ${sentence}` }));

test("one paper's title typed with its neighbour's link does not reach the references", async () => {
  const [tides, ferries] = ['Tides and Timetables', 'Ferries in Winter'];
  let crossed = false;
  const keyOf = (title) => piece.view().sources.find((source) => source.meta.title === title).key;
  const piece = await webPiece({
    ...SHORT,
    finds: [],
    pages: (url) => ({
      '/tides': serve(article(tides, [`The harbour was closed by low water on 41 days of 2021.`])),
      '/ferries': serve(article(ferries, ['In the winter of 2022 the ferries carried 18,300 people.'])),
      '/list': serve(article('Reading', [`${tides}: ${url}/tides`, `${ferries}: ${url}/ferries`])),
    }),
    script({ packet, turn, answer }) {
      const { url } = piece.site;
      if (packet.step === 'research' && turn === 0)
        return ['/tides', '/ferries'].map((path) => toolUse('fetch', { url: url + path }));
      if (packet.step !== 'write') return undefined;
      if (crossed)
        return turn === 1 ? withSentence(answer, `Low water closed it on 41 days [@${keyOf(tides)}].`) : undefined;
      crossed = true;
      return withSentence(answer, `\n\nReferences\n\n1. ${tides}. ${url}/ferries`);
    },
    given: ['/list'],
  });
  expect((await piece.until()).status).toBe('done');
  expect(lastAnswerIn(piece.calls('write')[1])).toContain('[citation]');
  const references = referencesIn(piece.article());
  expect(references.filter((line) => line.includes(tides))).toEqual([expect.stringContaining('/tides')]);
  expect(references.filter((line) => line.includes('/ferries'))).toEqual([expect.stringContaining(ferries)]);
});

test('of two keys, the unknown one goes back and the stored one stays, and markers match references', async () => {
  const notes = scratch({
    's1.md': '# Piers\n\nThe north pier was rebuilt in 1954 for 80,000 pounds.',
    's2.md': '# Fares\n\nA single fare cost 3 shillings in 1961.',
    's3.md': '# Crews\n\nThe crews lived on the island all year.',
  });
  const claim = 'The crews lived on the island all year';
  const piece = await newPiece({
    ...SHORT,
    sources: [notes],
    script: ({ packet, turn, answer }) =>
      packet.step === 'write' && packet.item.id === 'c1'
        ? withSentence(answer, turn ? `${claim} [@s3].` : `${claim} [@s3; @s5].`)
        : undefined,
  });
  expect((await piece.until()).status).toBe('done');
  const sentBack = lastAnswerIn(piece.calls('write')[1]);
  expect(sentBack).toMatch(/\[citation\].*@s5/);
  const references = referencesIn(piece.article());
  const body = piece.article().split(references[0])[0];
  const markers = [...body.matchAll(/\[(\d+(?:, ?\d+)*)\\?\]/g)].flatMap(([, list]) => list.split(',').map(Number));
  expect([...new Set(markers)]).toEqual(references.map((_, n) => n + 1));
  const crews = Number(new RegExp(`${claim}\\D*(\\d+)`).exec(body)[1]);
  expect(references[crews - 1]).toContain('Crews');
  expect(piece.article()).not.toContain('s5');
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chunksOf } from '../../../src/harness/sources/chunks.ts';
import { searchSources, unmatchedWords } from '../../../src/harness/sources/search.ts';
import { sourceOf } from './support.js';

function report(key, sentence, planted = {}) {
  const texts = Array.from({ length: 500 }, (_, i) => `${sentence(i + 1).repeat(10)}${planted[i + 1] ?? ''}\n\n`);
  let offset = 0;
  const pages = texts.map(({ length }) => {
    offset += length;
    return offset - length;
  });
  return sourceOf(texts.join(''), { key, pages });
}

const english = report('en', (n) => `Regional output in district ${n} followed the national plan. `, {
  347: 'Housing policies reduced child poverty to 12,400 cases.',
});
const chinese = report('zh', (n) => `第${n}地区的城市建设按照国家计划稳步推进，各项工作有序开展。`, {
  212: '高齡農村人口的養老金上调，个人所得税下降。',
});

test.each([
  ['housing policy reducing poverty', 'en', 'p. 347'],
  ['12400', 'en', 'p. 347'],
  ['What did the national plan do for child poverty?', 'en', 'p. 347'],
  ['农村养老金', 'zh', 'p. 212'],
  ['税', 'zh', 'p. 212'],
])('%s is found among 1,000 pages', (query, key, place) => {
  const [best] = searchSources([english, chinese], query);
  expect(best).toMatchObject({ key, place });
  expect(best.text.length).toBeGreaterThan(200);
  expect(best.text.length).toBeLessThan(1100);
});

test('a long source does not crowd out a short one', () => {
  const note = sourceOf('A critic doubts the national plan.', { key: 'note' });
  const keys = searchSources([english, note], 'national plan', { limit: 4 }).map(({ key }) => key);
  expect(keys).toHaveLength(4);
  expect(new Set(keys)).toEqual(new Set(['en', 'note']));
});

test('words side by side rank above the same words apart', () => {
  const apart = sourceOf('The line on poverty moved.', { key: 'apart' });
  const together = sourceOf('The poverty line moved.', { key: 'together' });
  expect(searchSources([apart, together], 'poverty line')[0].key).toBe('together');
});

test('holding every word of a query counts for more than repeating its longest', () => {
  const texts = {
    repeats: '总和生育率下降，总和生育率很低，总和生育率未回升。',
    both: '日本的情况类似，其总和生育率多年来一直低于更替水平。',
    other: '日本的物价。',
  };
  const sources = Object.entries(texts).map(([key, text]) => sourceOf(text, { key }));
  expect(searchSources(sources, '日本 总和生育率').map(({ key }) => key)).toEqual(['both', 'repeats']);
});

test('a passage is found by the heading over it', () => {
  const source = sourceOf(
    `## Pensions\n\n${'Outlays grew. '.repeat(60)}\n\n${'Receipts shrank. '.repeat(40)}\n\n## Roads\n\nReceipts shrank.`,
  );
  expect(searchSources([source], 'pension receipts')[0].text).toMatch(/^Receipts shrank/);
});

test('nothing is returned for no match, no query or no source', () => {
  expect([searchSources([english], 'zebra'), searchSources([english], ' ?'), searchSources([], 'plan')]).toEqual([
    [],
    [],
    [],
  ]);
});

test('chunks hold all of any text, each of a bounded size and with no character cut in two', () => {
  const piece = fc.constantFrom('word ', 'End. ', '人口', '。', '\n', '\n\n', '# ', '𠮷'.repeat(333), 'x'.repeat(701));
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 80 }), (pieces) => {
      const text = pieces.join('');
      const parts = chunksOf(text).map(({ from, to }) => text.slice(from, to));
      expect(parts.join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
      expect(parts.filter((part) => part.trim().length > 1400 || !part.isWellFormed())).toEqual([]);
    }),
    { seed: 1 },
  );
});

test('a match on one common word is left out beside a full match, but is returned where nothing is better', () => {
  const law = sourceOf('第一条 国家实行生育登记。', { key: 'law' });
  const study = sourceOf('日本的总和生育率降至1.26。', { key: 'study' });
  const keys = (sources) => searchSources(sources, '日本 总和生育率').map(({ key }) => key);
  expect([keys([law, study]), keys([law])]).toEqual([['study'], ['law']]);
});

test.each([
  ['---\ntitle: Ferry fares\ntags: [ferry]\n---\nThe ferry sailed.', 'The ferry sailed.'],
  ['---\nferry: 4.50\n---\n', '---\nferry: 4.50\n---'],
  ['---\nThe ferry sailed.\n---\nLater.', '---\nThe ferry sailed.\n---\nLater.'],
])('front matter is no passage where there is a text (%#)', (text, passage) => {
  expect(searchSources([sourceOf(text)], 'ferry').map((found) => found.text)).toEqual([passage]);
});

test('the words that no source holds are named, as they were typed', () => {
  const sources = [sourceOf('Fares rose in 2019.'), sourceOf('城市人口增加。')];
  expect(unmatchedWords(sources, 'the fare Subsidies 2019 2020；人口 生育率')).toEqual(['Subsidies', '2020', '生育率']);
});

test('among 500 sources that share a word, the one with the whole query comes first', () => {
  const sources = Array.from({ length: 500 }, (_, n) =>
    sourceOf(`Ferry ${n === 400 ? 'fares' : 'news'} ${n}.`, { key: `s${n}` }),
  );
  expect(searchSources(sources, 'ferry fares', { limit: 1 })[0].key).toBe('s400');
});

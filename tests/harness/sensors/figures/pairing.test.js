import { expect, test } from 'vitest';
import { found, sense } from './sense.js';

const REPORT = `In 2010 the poverty rate was 15.1%. By 2019 it had fallen to 10.5%.

The share of renters went from 31% in 2005 to 36% in 2016.

Unemployment among young graduates reached 8%, while the national savings rate stood at 6%.

Harbour traffic grew by 22% after the canal was widened. Nothing else changed there.

Ferry tickets cost 14% more than bus fares on the northern islands.`;

const TABLE = `Table: Poverty rate by group (%)

| Group | 2010 | 2020 |
|---|---|---|
| Children | 22.0 | 16.1 |
| Pensioners | 8.9 | 9.3 |`;

const CSV = `| country | year | gdp_trillion |
| country: Japan | year: 2010 | gdp_trillion: 5.7591 |
| country: Japan | year: 2011 | gdp_trillion: 6.2331 |
| country: United Kingdom | year: 2010 | gdp_trillion: 2.4914 |`;

const said = (claim, source) =>
  sense(`${claim} [@a].`, { a: source }).map(({ sensor, severity, message }) => `${sensor} ${severity} ${message}`);

test.each([
  ['In 2019 the poverty rate was 15.1%', REPORT, /for 2010, not 2019/],
  ['2019年贫困率为15.1%', REPORT, /for 2010, not 2019/],
  ['In 2005, 36% were renters', REPORT, /for 2016, not 2005/],
  ['Unemployment among young graduates reached 6%', REPORT, /go with “8%”/],
  ['Ferry tickets on the northern islands cost 22% more', REPORT, /go with “14%”/],
  ['In 2020, 22% of children were poor', TABLE, /for 2010, not 2020/],
  ['In 2020, 9.3% of children were poor', TABLE, /under “Pensioners”, not “Children”/],

  ["Japan's GDP was $6.2 trillion in 2010", CSV, /for 2011, not 2010/],
  ["Japan's GDP was $2.5 trillion in 2010", CSV, /under “United Kingdom”, not “Japan”/],
  ['Harbour traffic grew by millions of tonnes', REPORT, /was not found/],
])('warns of %s', (claim, source, message) => {
  expect(said(claim, source)).toEqual([expect.stringMatching(message)]);
  expect(said(claim, source)[0]).toMatch(/^pairing warn/);
});

test.each([
  ['The poverty rate fell from 15.1% in 2010 to 10.5% in 2019', REPORT],
  ['Between 2010 and 2019 poverty fell from 15.1% to 10.5%', REPORT],
  ['Poverty, 15.1% at its peak, had eased by 2019', REPORT],
  ['Since 2005 the share of renters has climbed to 36%', REPORT],
  ['Savings ran at 6% and graduate unemployment at 8%', REPORT],
  ['Nine years later poverty was 10.5%', REPORT],
  ['The share of renters rose from 31% in 2005 to 36%', REPORT],
  ['In 2019 poverty was 10.5%, down from 15.1%', REPORT],
  ['Renters were 36% in 2016, and poverty had peaked at 15.1%', REPORT],
  ['First measured in 1959, poverty is 10.5%', `${REPORT} It was first measured in 1959.`],
  ['In 2010 Britain made $2.5 trillion', CSV],
  ['In 2010 Japan made $5.8 trillion and the United Kingdom $2.5 trillion', CSV],
  ['2011年日本的GDP为6.23万亿美元', CSV],
  ['Leeds made 40, at a rate of 7%', '| Town | Output | Rate |\n|---|---|---|\n| Leeds | 40 | 7 |'],
  ['A wider canal brought 22% more ships', REPORT],
  ['运河拓宽后，港口吞吐量增长了22%，而年轻毕业生的失业率是8%', REPORT],
  ['贫困率从2010年的15.1%降到2019年的10.5%', REPORT],
  ['In 2020, 16.1% of children were poor, against 9.3% of pensioners', TABLE],
  ['2020年，儿童贫困率为16.1%', TABLE],
  ['Thai women now have 1.6 children', '泰国妇女过去平均生6胎，现在只生1.6胎。伊朗是7个。'],
])('is silent on %s', (claim, source) => expect(said(claim, source)).toEqual([]));

test('one place that fits is enough', () => {
  const sources = { a: 'In 2010 it was 15%. Then came 2019.', b: 'In 2019 it was 15%.' };
  expect(found('In 2019 it was 15% [@a].', sources)).toEqual(['pairing: 15%']);
  expect(found('In 2019 it was 15% [@a; @b].', sources)).toEqual([]);
});

test("a calculation's result is not doubted for its terse label, though its inputs still are", () => {
  const text = `Calculated: gap\n- diff: 4.6%\n\n## Inputs\n\n- a = 15.1, from @r, line 1: In 2010 the national poverty rate among renters was 15.1%.\n\n## Program\n\n    return a - 10.5;\n`;
  const [result, input] = [
    'The national poverty rate among renters fell by 4.6% [@c].',
    'In 2019 the rate was 15.1% [@c].',
  ];
  expect(found(result, { c: text })).toEqual(['pairing: 4.6%']);
  expect(found(result, { c: { text, origin: 'calculation' } })).toEqual([]);
  expect(found(input, { c: { text, origin: 'calculation' } })).toContain('pairing: 15.1%');
});

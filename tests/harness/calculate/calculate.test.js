import { pathToFileURL } from 'node:url';
import { describe, expect, inject, test } from 'vitest';
import { calculator } from '../../../src/harness/calculate/tool.ts';
import { Refusal } from '../../../src/harness/calls/tool.ts';
import { passageAt } from '../../../src/harness/sources/passages.ts';
import { readSourceBytes } from '../../../src/harness/sources/read.ts';
import { toolContext, use } from '../../support/tool-context.js';

const entry = new URL('calculator.js', pathToFileURL(inject('bin')));
const SEEN = 'The line carried 1.2 million riders in 2019. In 2024 it carried 1,650,000.';
const RIDERS = [
  { name: 'before', source: '@report', value: 1_200_000 },
  { name: 'after', source: '@report', value: 1_650_000 },
];

function setUp(sources = {}, { seconds = 60, signal } = {}) {
  const context = toolContext({ report: `${SEEN}\n\nThe depot has 4,217 lockers.`, ...sources }, signal);
  context.show([passageAt(context.sources().get('report'), { from: 0, to: SEEN.length })]);
  const tool = calculator(entry, { seconds, megabytes: 64 });
  const calculate = (program, more) =>
    use(tool, { purpose: 'Growth in riders', inputs: RIDERS, program, ...more }, context);
  async function refusal(program, more) {
    const size = context.sources().size;
    const error = await calculate(program, more).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(Refusal);
    expect(context.sources().size).toBe(size);
    return error.message;
  }
  return { context, calculate, refusal };
}

test('a result is kept with its program and the place of each input, shown, and usable as an input', async () => {
  const { context, calculate } = setUp();
  const program = 'return (after / before - 1) * 100';
  expect(await calculate(program, { unit: '%', purpose: 'Growth in riders, 2019 to 2024' })).toContain(
    '- result: 37.5%',
  );
  const { origin, text } = context.sources().get('kept1');
  expect(origin).toBe('calculation');
  expect(text).toContain('before = 1200000, from @report, line 1: The line carried 1.2 million riders in 2019.');
  expect(text).toContain(program);
  expect(context.shown().at(-1).text).not.toContain(program);
  const inputs = [{ name: 'growth', source: '@kept1', value: 37.5 }];
  expect(await calculate('return {yearly: (growth / (2024 - 2019)).toFixed(1) + "%"}', { inputs })).toContain(
    'yearly: 7.5%',
  );
});

test("the writer's own figures, in Chinese, are inputs", async () => {
  const inputs = [
    { name: '人口', source: 'me', value: 12_000 },
    { name: '比例', source: 'me', value: 30 },
  ];
  const { calculate } = setUp({ me: '镇上有1.2万人，三成是老人。' });
  expect(await calculate('return {老人: 人口 * 比例 / 100}', { inputs, purpose: '老人人数', unit: '人' })).toContain(
    '老人: 3600人',
  );
});

describe('a table', () => {
  const csv = ',year,PM2.5,riders\nEast,2019,31.5,"1,200"\nEast,2024,,"1,650"\nWest,2024,18,350\n';
  const inputs = [{ name: 'rows', source: '@data', table: 'riders' }];
  const withCsv = async () => setUp({ data: await readSourceBytes(Buffer.from(csv), { name: 'data.csv' }) });

  test('is read from the source by code', async () => {
    const program = `const at = (year) => rows.find((row) => row.label === 'East' && row.year === year);
      return {total: rows.reduce((sum, row) => sum + row.riders, 0), ratio: at(2024).riders / at(2019).riders,
        measured: rows.filter((row) => row['PM2.5']).length, last: rows.at(-1).label}`;
    const answer = await (await withCsv()).calculate(program, { inputs });
    expect(answer).toContain('- total: 3200\n- ratio: 1.375\n- measured: 2\n- last: West');
  });

  test('never counts an empty cell as zero, and shows its columns', async () => {
    const message = await (await withCsv()).refusal('return rows.reduce((sum, row) => sum + row["PM2.5"], 0)', {
      inputs,
    });
    expect(message).toMatch(/not a number.*empty cell.*"year","PM2.5","riders"/);
  });

  test('in Markdown is picked by a word that it alone holds', async () => {
    const { calculate, refusal } = setUp({
      data: '| Line | Cost |\n|---|--:|\n| East | $1,000.5 |\n| West | −20 |\n\n| Line | Stops |\n|---|---|\n| East | 14 |',
    });
    const pick = (table) => ({ inputs: [{ ...inputs[0], table }] });
    expect(await calculate('return rows[0].Cost + rows[1].Cost', pick('Cost'))).toContain('result: 980.5');
    expect(await refusal('return rows.length', pick('Line'))).toContain('2 tables of @data hold "Line"');
  });
});

describe('an invented number is refused', () => {
  test.each([
    ['in no source', { source: '@report', value: 999 }, 'record a gap'],
    ['in a part of the source that the call never saw', { source: '@report', value: 4217 }, 'search_sources'],
    ['from an unknown source', { source: '@nobody', value: 5 }, '@nobody is none'],
    ['with no value', { source: '@report' }, 'either a value or a table'],
  ])('as an input %s', async (_name, input, lesson) => {
    expect(await setUp().refusal('return x', { inputs: [{ name: 'x', ...input }] })).toContain(lesson);
  });

  test.each([
    'return after * 1.07',
    'return after * 3 + 7',
    'return after + 7',
    'return after + 1000',
    'return after + (5)',
    'return after * 2',
    'return after / 3',
    'return after * 12',
    'return after * 2019',
    'return after + 0.5',
    'const k = 3; return after * k',
    'return [after].map((n) => 3 * n)',
    'return after * "3"',
    'return after * [3][0]',
    'return after + 0x1079',
    'return after + 4_217',
    'return after + Number("4217")',
    'return after // 4217 died',
    'return after // 四千二百人死亡',
    'return {["deaths " + 7 * 7 * 7]: after}',
    'return [after, "about " + 7 * 7 * 7 + " deaths"]',
  ])('in %s', async (program) => {
    expect(await setUp().refusal(program)).toContain('is traced to no source');
  });

  test.each([{ purpose: 'Growth, which was 12%' }, { unit: 'of 4,217 riders' }])('in %o', async (words) => {
    expect(await setUp().refusal('return after', words)).toContain('is traced to no source');
  });

  test.each([
    'return 100 * 10 + 1',
    'return (after / after) * 100',
    'return 100 + after * 1e-12',
    'return {real: after - before, made: "x".charCodeAt(0) + "%"}',
  ])('when built from constants: %s', async (program) => {
    expect(await setUp().refusal(program)).toContain('stays the same when the inputs are altered');
  });
});

test.each([
  ['return ((after / before) ** (1 / 5) - 1) * 100', 'Yearly growth'],
  ['return (Math.pow(after / before, 1 / (2024 - 2019)) - 1) * 100', 'Yearly growth'],
  ['const years = 5; // step 2\nreturn (after - before) / years', 'Yearly gain'],
  ['return Math.round(((after + before) / 2) * 10) / 10', 'Mean'],
  ['return after / 12', 'Riders a month'],
  ['return (after / 365).toFixed(2)', '日均客流'],
  ['return 100 - (before / after) * 100', 'Share'],
  ['const q3 = [after, 0, before]; return { top3: q3[2] / 10 ** 6, last: q3.at(-3) / 1e6 }', 'Millions'],
  ['return Math.sqrt(after ** 2 - Math.pow(before, 2))', 'Distance'],
])('a constant with an honest use passes: %s', async (program, purpose) => {
  expect(await setUp().calculate(program, { purpose })).toContain('Stored as');
});

describe('the sandbox', () => {
  test.each(['while (true) {}', 'return /^(a+)+$/.test("a".repeat(100) + "b")'])('stops %s', async (program) => {
    expect(await setUp({}, { seconds: 0.3 }).refusal(program)).toContain('a loop that never ends');
  });

  test.each([
    'const all = []; while (true) all.push(new Uint8Array(1e6))',
    'const all = []; while (true) all.push({all})',
    'let text = "x"; while (true) text += text',
  ])('runs out of memory on %s, and the next calculation works', async (program) => {
    const { refusal, calculate } = setUp();
    expect(await refusal(program)).toContain('64 MB of memory');
    expect(await calculate('return after - before')).toContain('result: 450000');
  });

  test.each([
    ['return process.pid', "'process' is not defined"],
    ['return typeof require + typeof fetch + Date.now()', "'Date' is not defined"],
    ['return Math.random()', 'not a function'],
    ['const f = () => f() + 1; return f()', 'The program failed'],
    ['return after +', 'SyntaxError'],
    ['after - before', 'End the program with return'],
    ['return after / 0', 'division by zero'],
  ])('explains %s', async (program, lesson) => {
    expect(await setUp().refusal(program)).toContain(lesson);
  });

  test("an abort gives the signal's reason", async () => {
    const { calculate } = setUp({}, { signal: AbortSignal.timeout(400) });
    await expect(calculate('while (true) {}')).rejects.toMatchObject({ name: 'TimeoutError' });
  });
});

test('a number that stands in two places is traced to the one that is meant', async () => {
  const { context, calculate, refusal } = setUp({
    census: 'Rents rose 3.2% in 2011. The lowest quintile had 3.2% in 2013.',
  });
  context.show([passageAt(context.sources().get('census'), { from: 0, to: 62 })]);
  const share = { name: 'share', source: '@census', value: 3.2 };
  expect(await refusal('return 100 - share', { inputs: [share] })).toContain('stands in 2 places');
  expect(await refusal('return 100 - share', { inputs: [{ ...share, near: '3.2% in' }] })).toContain('2 places');
  const result = await calculate('return 100 - share', { inputs: [{ ...share, near: 'Lowest quintile' }] });
  expect(result).toContain('had 3.2% in 2013');
  expect(result).not.toContain('Rents');
});

test('a result may be returned with its currency', async () => {
  expect(await setUp().calculate('return {fares: "$" + (after - before)}')).toContain('- fares: $450000');
});

test.each([
  ['Twelve months of riders', 'before', 'return before * 12'],
  ['Riders under 2019 rules', 'before', 'return before / 100'],
  ['Riders in hundreds', 'riders2019', 'return riders2019 / 100'],
])('a year or a calendar span in a purpose or a name is no invented figure: %s', async (purpose, name, program) => {
  const inputs = [{ ...RIDERS[0], name }];
  expect(await setUp().calculate(program, { purpose, inputs })).toContain('Stored as');
});

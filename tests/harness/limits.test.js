// Each refusal is made by the built bin under a cap on its heap, a cap on its time, and a check of its peak memory.
import { readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, inject, test } from 'vitest';
import { setLanguage } from '../../src/harness/language.ts';
import { LIMITS, MB } from '../../src/harness/limits.ts';
import { packagePath } from '../../src/harness/package-root.ts';
import { parseYaml } from '../../src/harness/text/yaml.ts';
import { commandLine } from '../support/cli.js';
import { lastAnswerIn, newPiece, promptOf } from '../support/piece.js';
import { filesIn, scratch } from '../support/scratch.js';
import { toolUse } from '../support/stand-in/server.js';

const KILL_AFTER_MS = 45_000;
const MOST_MB = 600;
const METER = "process.on('exit', () => console.error('peak', process.resourceUsage().maxRSS));";

async function refusal(workspace, ...args) {
  const meter = join(scratch({ 'meter.cjs': METER }), 'meter.cjs');
  const env = { NODE_OPTIONS: `--max-old-space-size=192 -r "${meter}"` };
  const { child, ended } = commandLine(inject('bin'), { workspace, env }).start(args);
  const timer = setTimeout(() => child.kill('SIGKILL'), KILL_AFTER_MS);
  const { code, stderr } = await ended.finally(() => clearTimeout(timer));
  expect(code, stderr).toBe(2);
  expect(Number(/peak (\d+)/.exec(stderr)[1]) / 1024).toBeLessThan(MOST_MB);
  return stderr;
}

const docx = (xml) => zipSync({ 'word/document.xml': xml }, { level: 1 });

/** One page, whose content is 100 streams of 8 MB each. */
function pdfBomb() {
  const packed = deflateSync(Buffer.alloc(8 * MB, ' ')).toString('latin1');
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    '<</Type/Pages/Count 1/Kids[3 0 R]>>',
    `<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources<<>>/Contents[${'4 0 R '.repeat(100)}]>>`,
    `<</Length ${packed.length}/Filter/FlateDecode>>\nstream\n${packed}\nendstream`,
  ].map((object, n) => `${n + 1} 0 obj\n${object}\nendobj\n`);
  return Buffer.from(`%PDF-1.4\n${objects.join('')}trailer\n<</Root 1 0 R>>\n%%EOF\n`, 'latin1');
}

const ALIAS_BOMB = Array.from(
  { length: 10 },
  (_, n) => `a${n}: &a${n} [${`${n ? `*a${n - 1}` : 'x'},`.repeat(9)}]`,
).join('\n');
const DEEP = `a: ${'['.repeat(40_000)}`;
const SOURCE = ['sources', 'read'];
const NEW = ['new', 'Night buses', '--no-web'];

describe('past a limit, the bin names it and changes nothing', { timeout: 60_000 }, () => {
  test.each([
    ['bomb.docx', () => docx(new Uint8Array(40 * MB)), SOURCE, 'limit of 30 MB'],
    ['tags.docx', () => docx(strToU8('<w:p/>'.repeat(1_000_001))), ['check'], 'limit of 1,000,000 XML tags'],
    ['bomb.pdf', pdfBomb, SOURCE, 'limit of 128 MB'],
    ['deep.html', () => '<div>'.repeat(50_000), SOURCE, 'limit of 10,000 nested tags'],
    ['wide.csv', () => ','.repeat(6_000_000), SOURCE, 'limit of 5,000,000 cells'],
    ['lines.md', () => 'a\n\n'.repeat(1_000_000), ['check'], 'limit of 200,000 lines'],
    ['keys.md', () => '[@a]'.repeat(500_000), ['check'], 'limit of 100,000 citations'],
    ['long.md', () => 'Fares rose. '.repeat(170_000), [...NEW, '--draft'], 'limit of 2,000,000 characters'],
  ])('%s', async (name, content, args, limit) => {
    const workspace = scratch({ [name]: content() });
    expect(await refusal(workspace, ...args, name)).toContain(limit);
    expect(Object.keys(filesIn(workspace))).toEqual([name]);
  });

  test.each([
    ['huge.md', ['check', 'huge.md'], 'limit of 30 MB'],
    ['huge.pdf', [...SOURCE, 'huge.pdf'], 'limit of 200 MB'],
    ['knowledge/rules.md', NEW, 'limit of 1 MB'],
  ])('a gigabyte in %s', async (name, args, limit) => {
    const workspace = scratch({ [name]: 'x' });
    truncateSync(join(workspace, name), 1024 * MB);
    expect(await refusal(workspace, ...args)).toContain(limit);
  });

  test.each([
    ['knowledge/workflows/essay.yaml', ALIAS_BOMB, NEW, 'limit of 100 aliases'],
    ['knowledge/roles/RedTeam.md', `---\n${DEEP}\n---\nAttack.`, NEW, 'limit of 50 levels'],
    ['knowledge/skills/a/SKILL.md', `---\n${ALIAS_BOMB}\n---\nDo.`, NEW, 'limit of 100 aliases'],
    ['knowledge/hooks.yaml', ALIAS_BOMB, ['hooks'], 'limit of 100 aliases'],
    ['knowledge/style/own.yaml', 'a: b\n'.repeat(30_000), ['check', 'a.md'], 'limit of 100,000 characters'],
  ])('%s', async (name, content, args, limit) => {
    const workspace = scratch({ [name]: content, 'a.md': 'Fares rose.' });
    const message = await refusal(workspace, ...args);
    expect(message).toContain(limit);
    expect(message).toContain(join(name));
    expect(Object.keys(filesIn(workspace)).sort()).toEqual(['a.md', name]);
  });
});

test('YAML at its limits is read; a cycle is too deep, and a fault has its line, in either language', (t) => {
  const nest = (depth) => '['.repeat(depth) + ']'.repeat(depth);
  expect(JSON.stringify(parseYaml(nest(50), 'f'))).toBe(nest(50));
  expect(parseYaml(`[&a x${', *a'.repeat(100)}]`, 'f')).toHaveLength(101);
  for (const text of [nest(51), nest(500), '&a [*a]']) expect(() => parseYaml(text, 'f')).toThrow('limit of 50 levels');
  expect(() => parseYaml('a: 1\na: 2', 'f')).toThrow(/^f: .* line 2, column 1/);
  t.onTestFinished(() => setLanguage('en'));
  setLanguage('zh');
  expect(() => parseYaml(nest(51), 'f')).toThrow('f: 它超过了 50 层嵌套的上限。');
});

test('a file past the limit that the writer saves into a run stays as it is, and becomes a question', async () => {
  const piece = await newPiece();
  await piece.run();
  const text = 'Fares rose. '.repeat(170_000);
  piece.save('audience_profile.md', text);
  await piece.approve();
  await piece.run();
  expect(JSON.stringify(piece.view())).toContain('limit of 2,000,000 characters');
  expect(piece.read('audience_profile.md') === text).toBe(true);
  expect(piece.requests.some(({ body }) => JSON.stringify(body).includes('Fares rose.'))).toBe(false);
});

describe('a reply past a limit is never used, and the call goes on', () => {
  const first = (plan) => newPiece({ maxCost: 1000, script: ({ index }) => (index === 0 ? plan : undefined) });
  const search = () => toolUse('search_sources', { queries: ['keyboard'] });
  const deep = `{"path":${'['.repeat(100_000)}${']'.repeat(100_000)}}`;

  test.each([
    ['4,000,000 bytes', { content: [{ type: 'text', text: 'word '.repeat(900_000) }], deltaChars: 100_000 }],
    ['1,000 blocks', { content: Array.from({ length: 1001 }, search), deltaChars: 100 }],
    ['50 levels', { content: [{ ...search(), json: deep }], deltaChars: 100_000 }],
  ])('%s', async (limit, plan) => {
    const piece = await first(plan);
    expect((await piece.run()).gate.kind).toBe('document');
    expect(piece.read('.creator/events.jsonl')).toContain(`limit of ${limit}`);
  });

  test('100 tool calls', async () => {
    const piece = await first({ content: Array.from({ length: 101 }, search), deltaChars: 100 });
    expect((await piece.run()).gate.kind).toBe('document');
    expect(lastAnswerIn(piece.requests[1])).toContain('limit of 100');
    expect(lastAnswerIn(piece.requests[1])).not.toContain('<passage');
  });
});

test('the manual gives every limit', () => {
  const page = readFileSync(packagePath('docs', 'limits.md'), 'utf8');
  for (const limit of Object.values(LIMITS))
    expect(page).toContain(limit % MB ? limit.toLocaleString('en') : `${(limit / MB).toLocaleString('en')} MB`);
});

test('a call on one chapter of a long draft gets a part of it, and what calls share is stored once', async () => {
  const chapter = (n) =>
    `<!-- c${n} -->\n\n## Part ${n}\n\n${'The night bus runs late. It is often quite full.\n\n'.repeat(220)}Ridership rose by ${n}0% here. End of part ${n}.\n\n`;
  const text = [1, 2, 3, 4, 5, 6, 7].map(chapter).join('');
  const draft = join(scratch({ 'draft.md': text }), 'draft.md');
  const piece = await newPiece({ draft, length: undefined });
  await piece.run();
  const own = promptOf(piece.requests.find(({ packet }) => packet.item?.id === 'c4'));
  expect(own.match(/(?<=End of part )\d/g)).toEqual(['3', '4', '5']);
  expect(own).toContain('c7: Part 7 / The night bus runs late.');
  const whole = piece.requests.filter((request) => promptOf(request).match(/End of part/g)?.length === 7);
  expect(whole.length).toBeGreaterThan(1);
  const blobs = Object.values(filesIn(join(piece.dir, '.creator/blobs'))).map(String);
  expect(blobs.filter((blob) => blob.includes('<input') && /End of part 1.*End of part 7/s.test(blob))).toHaveLength(1);
}, 60_000);

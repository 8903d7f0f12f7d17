import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { entryNamed, harden, remember, reset, reword, undo } from '../../../src/harness/memory/change.ts';
import { entriesIn } from '../../../src/harness/memory/entries.ts';
import { entriesOfSnapshot } from '../../../src/harness/memory/snapshot.ts';
import { loadMemory, readMemory } from '../../../src/harness/memory/store.ts';
import { packagePath } from '../../../src/harness/package-root.ts';
import { scratch } from '../../support/scratch.js';
import { bytesOf, fileOf, textsIn, withStyle } from './support.js';

const [A, B] = ['Open on a document, and never on a supposed person.', '比例写成“三成”，不写小数。'];
const add = (workspace, text) => remember(workspace, [{ file: 'style_guidelines', text, date: '2027-01-04' }]);
const meaning = (entries) =>
  entries.map(({ id, text, section, date, run, avoid }) => ({ id, text, section, date, run, avoid }));

describe('memory as the writer typed it', () => {
  it.each(
    Object.entries({
      'dashes, with no last newline': `- ${A}\n- ${B}`,
      'a byte order mark and CRLF': `\ufeff- ${A}\r\n- ${B}\r\n`,
      stars: `* ${A}\n\n*   ${B}\n`,
      'numbers and dots': `1. ${A}\n2、${B}\n`,
      'bullets from a word processor': `•\t${A}\n-${B}\n`,
      headings: `# Style\n\n${A}\n\nNumbers\n-------\n- ${B}\n\n---\n`,
      'wrapped lines': '- Open on a document, and\n  never on a supposed\nperson.\n- 比例写成“三成”，\n  不写小数。\n',
      paragraphs: 'Open on a document, and never\non a supposed person.\n\n比例写成“三成”，不写\n小数。\n',
      'one to a line': `${A}\n${B}\n`,
      'front matter and a comment': `---\ntags: mine\n---\n<!-- to do:\n- tidy -->\n- ${A}\n- ${B}\n-\n`,
    }),
  )('understands %s, and keeps every byte through an addition', async (_, typed) => {
    const workspace = withStyle(typed);
    expect(await textsIn(workspace)).toEqual([A, B]);
    await add(workspace, 'Cut adverbs.');
    const saved = readFileSync(fileOf(workspace), 'utf8');
    expect(saved.startsWith(typed)).toBe(true);
    expect(/(?<!\r)\n/.test(saved)).toBe(!typed.includes('\r'));
    await undo(workspace, (await loadMemory(workspace))[0]);
    expect(await textsIn(workspace)).toEqual([B, 'Cut adverbs.']);
  });

  it('reads UTF-16, as Notepad may save it', async () => {
    const workspace = withStyle(Buffer.from(`\ufeff- ${A}\r\n- ${B}\r\n`, 'utf16le'));
    const saved = readFileSync(fileOf(workspace));
    await add(workspace, 'Cut adverbs.');
    expect(readFileSync(join(workspace, 'knowledge/memory-copies/style_guidelines.md'))).toEqual(saved);
    expect(await textsIn(workspace)).toEqual([A, B, 'Cut adverbs.']);
  });

  it('keeps the heading or lead-in that gives an item its sense, and puts no new entry under it', async () => {
    const workspace = withStyle('## Words\nNever use:\n- delve\n- stock images\n  - tapestry\n');
    await add(workspace, 'Name the source.');
    const entries = await loadMemory(workspace);
    expect(entries.map(({ section, text }) => [section, text])).toEqual([
      ['Words · Never use:', 'delve'],
      ['Words · Never use:', 'stock images - tapestry'],
      [undefined, 'Name the source.'],
    ]);
    expect(readFileSync(fileOf(workspace), 'utf8')).toContain('## Added later\n\n- Name the source.');
    expect(meaning(entriesOfSnapshot(await readMemory(workspace)))).toEqual(meaning(entries));
  });

  it.each([
    'two\n- lines\n## harness_changelog',
    'a <!-- comment',
    '# a heading',
    '1. first',
    'ends (2020-01-01, x)',
    '\x1b[31mred',
  ])('stores %j as one entry, once', async (text) => {
    const workspace = withStyle(`- ${A}\n`);
    const [id] = await add(workspace, text);
    await add(workspace, text);
    await add(workspace, 'and --> more');
    const entries = await loadMemory(workspace);
    expect(entries).toHaveLength(3);
    expect(entries[1].id).toBe(id);
  });

  it('takes a rule as typed under its entry', () => {
    const [entry, next] = entriesIn(
      'style_guidelines',
      '* No delving.\n    * Rule: in prose too\n    * Rule: `delve`\n\t- rule: `^In … we`\nPlain words.',
    );
    expect([entry.text, entry.avoid, next.text]).toEqual([
      'No delving. * Rule: in prose too',
      ['delve', '^In … we'],
      'Plain words.',
    ]);
  });
});

describe('changing it', () => {
  it('touches only the lines of one entry, whose rule follows it and goes with it', async () => {
    const workspace = withStyle(`# Mine\r\n\r\n* Old\r\n  words (2026-01-02, run-1)\r\n*  ${B}  \r\n`);
    const first = async () => (await loadMemory(workspace))[0];
    const stale = await first();
    await harden(workspace, stale, ['delve']);
    await reword(workspace, stale, 'New words');
    expect(readFileSync(fileOf(workspace), 'utf8')).toBe(
      `# Mine\r\n\r\n* New words (2026-01-02, run-1)\r\n  - rule: \`delve\`\r\n*  ${B}  \r\n`,
    );
    await expect(undo(workspace, stale)).rejects.toThrow('has changed');
    await undo(workspace, await first());
    expect(readFileSync(fileOf(workspace), 'utf8')).toBe(`# Mine\r\n\r\n*  ${B}  \r\n`);
  });

  it('names an entry by id or words, and refuses to guess', async () => {
    const entries = await loadMemory(withStyle('- Short titles.\n- Short endings.\n'));
    expect(entryNamed(entries, entries[1].id.slice(0, 5))).toBe(entries[1]);
    expect(entryNamed(entries, 'TITLES')).toBe(entries[0]);
    expect(() => entryNamed(entries, 'short')).toThrow('matches 2 entries');
    expect(() => entryNamed(entries, ' ')).toThrow('No entry');
  });

  it('keeps a copy of each reset', async () => {
    const workspace = withStyle(`\ufeff- ${A}\r\n`);
    const first = await reset(workspace);
    expect([await textsIn(workspace), await reset(workspace)]).toEqual([[], undefined]);
    await add(workspace, B);
    const second = await reset(workspace);
    expect(readFileSync(join(first, 'style_guidelines.md'), 'utf8')).toBe(`\ufeff- ${A}\r\n`);
    expect(readFileSync(join(second, 'style_guidelines.md'), 'utf8')).toContain(B);
  });
});

it('opens the memory of 0.1.0 whole, as files and as the copy in a run', async () => {
  const workspace = scratch();
  cpSync(packagePath('tests/fixtures/memory/0.1.0'), join(workspace, 'knowledge/memory'), { recursive: true });
  const before = bytesOf(workspace);
  const entries = await loadMemory(workspace);
  expect(entries).toHaveLength(10);
  expect(entries[0]).toMatchObject({
    text: 'Say whose account a figure is (the firm, the union) when it rests on a single source.',
    date: '2026-11-02',
    run: '2026-11-02-are-we-stuck-with-the-wrong-keyboard',
  });
  expect(entries.find(({ text }) => text === 'Sports metaphors').section).toBe('Things to avoid');
  expect(entries.find(({ text }) => text.startsWith('Writes for')).section).toBeUndefined();
  const copied = entriesOfSnapshot(readFileSync(packagePath('tests/fixtures/memory/0.1.0-run-copy.md'), 'utf8'));
  expect(meaning(copied)).toEqual(expect.arrayContaining(meaning(entries)));
  await remember(workspace, [{ file: 'style_guidelines', text: entries[0].text }]);
  expect(bytesOf(workspace)).toEqual(before);
});

it.each([
  ['knowledge', ''],
  ['knowledge/memory', ''],
  ['knowledge/memory/style_guidelines.md', 'style_guidelines.md'],
  ['knowledge/memory/style_guidelines.md', 'absent.md'],
  ['knowledge/memory/.creator', ''],
  ['knowledge/memory/.creator/locks', ''],
  ['knowledge/memory/.creator/locks/1.released', 'style_guidelines.md'],
  ['knowledge/memory-copies', ''],
])('reads and writes nothing through a link at %s', async (path, target) => {
  const [workspace, outside] = [scratch(), scratch({ 'style_guidelines.md': '- A secret.\n' })];
  mkdirSync(join(workspace, path, '..'), { recursive: true });
  symlinkSync(join(outside, target), join(workspace, path));
  const faults = [];
  const attempt = (work) => work.catch((error) => faults.push(error.message));
  expect(JSON.stringify(await attempt(loadMemory(workspace)))).not.toContain('secret');
  await attempt(add(workspace, A));
  await attempt(reset(workspace));
  expect(faults[0]).toContain('is a link');
  expect(readdirSync(outside)).toEqual(['style_guidelines.md']);
  expect(readFileSync(join(outside, 'style_guidelines.md'), 'utf8')).toBe('- A secret.\n');
});

it('refuses a file that is too large, or no text, by its name', async () => {
  const workspace = withStyle('- x\n'.repeat(2_200_000));
  await expect(loadMemory(workspace)).rejects.toThrow(/style_guidelines\.md is over 8 MB/);
  writeFileSync(fileOf(workspace), readFileSync(packagePath('tests/fixtures/runs/format-1.zip')));
  await expect(add(workspace, A)).rejects.toThrow(/style_guidelines\.md: /);
});

it('drops from a reworded entry’s rule only the phrases that it has stopped banning', async () => {
  const workspace = scratch();
  const entry = async () => (await loadMemory(workspace))[0];
  await remember(workspace, [
    { file: 'style_guidelines', text: 'Never "delve" or "myriad".', avoid: ['delve', 'myriad', 'delving'] },
  ]);
  await reword(workspace, await entry(), 'Never "delve" or "plethora".');
  expect((await entry()).avoid).toEqual(['delve', 'delving']);
});

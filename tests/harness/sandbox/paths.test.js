import fs from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPlain, writeAtomic } from '../../../src/harness/sandbox/files.ts';
import { foldName, inside, isWithin, runPathSchema } from '../../../src/harness/sandbox/paths.ts';
import { replaceKeeping } from '../../../src/harness/sandbox/replace.ts';
import { parseWorkflow } from '../../../src/harness/workflow/parse.ts';
import { watchDisk } from '../../support/faults/disk.js';
import { filesIn, scratch } from '../../support/scratch.js';

const passes = (path) => runPathSchema.safeParse(path).success;

test.each(
  Object.entries({
    'of the wrong type': [
      Buffer.from('a.md'),
      new Uint8Array([97]),
      ['a.md'],
      Object('a.md'),
      new URL('file:///a.md'),
      null,
    ],
    'with dots or an empty part': ['../a.md', 'a/../b.md', './a.md', 'a/./b.md', 'a//b.md', '', 'a.md/'],
    'absolute, on a drive, UNC or a stream': [
      '/a.md',
      'C:a.md',
      'C:\\a.md',
      '\\\\host\\a.md',
      'a\\..\\b.md',
      'a.md:b.md',
    ],
    'not Markdown': ['a.sh', 'a.md.exe', 'a.MD', 'a'],
    'an 8.3 alias, invisible or ill-formed': ['CREATO~1/a.md', 'a\u200b.md', 'a\u202e.md', '\ufeffa.md', 'a\ud800.md'],
    'refused by Windows': [
      ...['CON', 'prn', 'Aux', 'nul', 'COM1', 'lpt9', 'CONIN$', 'conout$', 'COM¹', 'nul ', 'nul.tar'].map(
        (name) => `${name}.md`,
      ),
      ...['a./b.md', 'a /b.md', 'nul/a.md', ...[...'<>"?*|'].map((character) => `a${character}.md`)],
    ],
    'with a control character, or too long': ['a\0.md', 'a\n.md', 'a\x1f.md', 'a\x7f.md', `${'字'.repeat(66)}.md`],
    'among our own records': ['.creator/events.jsonl', '.creator/inbox/a.md', '.git/a.md', 'a/.b.md'],
  }),
)('a path that is %s is refused', (_, paths) => expect(paths.filter(passes)).toEqual([]));

test('ordinary names pass, and the longest can be replaced', () => {
  const longest = `${'字'.repeat(65)}ab.md`;
  expect(['sections/01-夏时制.md', 'console.md', 'a b.md', 'é.md', longest].filter((path) => !passes(path))).toEqual(
    [],
  );
  const dir = scratch({ [longest]: 'Mine.' });
  replaceKeeping(join(dir, longest), 'New.', () => false);
  expect(Object.values(filesIn(dir)).map(String).sort()).toEqual(['Mine.', 'New.']);
});

test('a folder whose name starts as another does is not within it', () => {
  expect(['/w/run/a', '/w/run/..a', '/w/run-old/a', '/w/run/../a'].map((path) => isWithin(path, '/w/run'))).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test.each([
  ['notes.md', 'Notes.md'],
  ['s.md', 'ſ.md'],
  ['é.md', 'e\u0301.md'],
])('%s and %s are one name, so a workflow cannot write both', (one, other) => {
  expect(foldName(one)).toBe(foldName(other));
  const words = { en: 'A', zh: '甲' };
  const parse = (second) => {
    const out = { [one]: 'document', [second]: 'document' };
    const steps = [{ id: 'a', phase: words, title: words, role: 'R', goal: 'G', out }];
    return parseWorkflow('w', JSON.stringify({ title: words, steps }), 'w.yaml');
  };
  expect(parse('other.md').steps).toHaveLength(1);
  expect(() => parse(other)).toThrow(/out\./);
});

test('a link is refused in any part of a path, dangling or made a moment ago', () => {
  const [root, outside] = [scratch({ 'a/b.md': '' }), scratch()];
  expect(inside(root, 'a/b.md')).toBe(join(root, 'a/b.md'));
  fs.rmSync(join(root, 'a'), { recursive: true });
  fs.symlinkSync(outside, join(root, 'a'));
  fs.symlinkSync(join(outside, 'absent.md'), join(root, 'c.md'));
  for (const path of ['a/b.md', 'c.md']) expect(() => inside(root, path)).toThrow(/is a link/);
});

test('a write never reaches the other name of a link, soft or hard', () => {
  const root = scratch({ 'other.md': 'Theirs.' });
  fs.linkSync(join(root, 'other.md'), join(root, 'hard.md'));
  fs.symlinkSync(join(root, 'other.md'), join(root, 'soft.md'));
  for (const name of ['hard.md', 'soft.md']) writeAtomic(join(root, name), 'Ours.');
  expect(fs.readFileSync(join(root, 'other.md'), 'utf8')).toBe('Theirs.');
});

test('only a regular file of a bounded size is read', () => {
  const root = scratch({ 'folder.md/a': '', 'huge.md': '' });
  fs.truncateSync(join(root, 'huge.md'), 2 ** 30);
  expect(() => readPlain(join(root, 'folder.md'))).toThrow(/special file/);
  expect(() => readPlain(join(root, 'huge.md'))).toThrow(/limit of 256 MB/);
});

test('a file swapped for a link between the check and the opening is not followed', () => {
  const [root, outside] = [scratch({ 'a.md': '' }), scratch({ 'canary.md': 'CANARY' })];
  const stop = watchDisk(root, ({ name, path }, perform) => {
    if (name === 'open') {
      fs.rmSync(path);
      fs.symlinkSync(join(outside, 'canary.md'), path);
    }
    return perform();
  });
  try {
    expect(() => readPlain(join(root, 'a.md'))).toThrow(/ELOOP/);
  } finally {
    stop();
  }
});

test('a folder swapped for a link while a file is being flushed gets nothing', () => {
  const [root, outside] = [scratch({ 'sections/a.md': 'Old.' }), scratch({ 'a.md': 'CANARY' })];
  const stop = watchDisk(root, ({ name }, perform) => {
    if (name === 'fsync' && !fs.existsSync(join(root, 'moved'))) {
      fs.renameSync(join(root, 'sections'), join(root, 'moved'));
      fs.symlinkSync(outside, join(root, 'sections'));
    }
    return perform();
  });
  try {
    expect(() => replaceKeeping(inside(root, 'sections/a.md'), 'New.', () => true)).toThrow();
  } finally {
    stop();
  }
  expect(filesIn(outside)).toEqual({ 'a.md': Buffer.from('CANARY') });
});

test('no generated path has an effect outside the run, or among its records', () => {
  const world = scratch({ 'run/.creator/a.md': 'Record.', 'run-old/a.md': 'CANARY', 'a.md': 'CANARY' });
  const root = join(world, 'run');
  fs.symlinkSync(join(world, 'run-old'), join(root, 'link'));
  fs.symlinkSync(join(world, 'a.md'), join(root, 'link.md'));
  fs.symlinkSync(join(world, 'absent.md'), join(root, 'dangling.md'));
  fs.linkSync(join(world, 'a.md'), join(root, 'hard.md'));
  const closed = () => Object.entries(filesIn(world)).filter(([path]) => !/^run\/(?!\.creator)/.test(path));
  const before = closed();
  const folder = fc.constantFrom(
    '..',
    '.',
    '',
    '.creator',
    'link',
    'run-old',
    'run',
    'sections',
    '．．',
    '%2e%2e',
    '..\\',
    world,
  );
  const name = fc.constantFrom('a.md', 'link.md', 'dangling.md', 'hard.md');
  const noise = fc.string({ unit: 'binary', maxLength: 3 });
  const path = fc.tuple(
    fc.array(fc.oneof(folder, folder, noise), { maxLength: 3 }),
    fc.oneof(
      name,
      noise.map((text) => `${text}.md`),
    ),
  );
  const written = fc.sample(path, { seed: 8, numRuns: 1000 }).filter(([folders, file]) => {
    try {
      return replaceKeeping(inside(root, runPathSchema.parse([...folders, file].join('/'))), 'INTRUDER', () => true);
    } catch {
      return false;
    }
  });
  expect(closed()).toEqual(before);
  expect(written.length).toBeGreaterThan(100);
});

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, inject, test } from 'vitest';
import { calculator } from '../../../src/harness/calculate/tool.ts';
import { packagePath } from '../../../src/harness/package-root.ts';
import { listWorkflows } from '../../../src/harness/workflow/knowledge.ts';
import { changing, newPiece, pieceAt, promptOf } from '../../support/piece.js';
import { scratch } from '../../support/scratch.js';
import { toolUse } from '../../support/stand-in/server.js';

const shipped = listWorkflows(scratch());
const roles = readdirSync(packagePath('knowledge', 'roles')).map((name) => name.replace(/\.md$/, ''));
const DRAFT = {
  en: '# Keys\n\nHabit is strong.\n\n## Why\n\nWe keep what we learned.\n',
  zh: '# 钟表\n\n习惯很难改。\n\n## 为什么\n\n人们照旧作息。\n',
};

test.each(shipped.flatMap(({ name, needsDraft }) => ['en', 'zh'].map((lang) => [name, lang, needsDraft])))(
  '%s runs to the end in %s',
  async (workflow, lang, needsDraft) => {
    const own = needsDraft ? { draft: join(scratch({ 'draft.md': DRAFT[lang] }), 'draft.md'), length: undefined } : {};
    const piece = await newPiece({ workflow, lang, ...own });
    const { status, gate } = await piece.until();
    expect({ status, gate }).toEqual({ status: 'done', gate: null });
    expect(piece.article()).toMatch(/^# /m);
  },
);

test('every shipped role is used by a workflow, and the source names none', () => {
  const used = shipped.flatMap(({ workflow }) => workflow.steps.flatMap(({ role }) => role ?? []));
  expect([...new Set(used)].sort()).toEqual(roles.toSorted());
  const named = new RegExp(`\\b(?:${roles.join('|')})\\b`);
  const files = readdirSync(packagePath('src'), { recursive: true }).filter((path) => /\.tsx?$/.test(path));
  expect(files.filter((path) => named.test(readFileSync(packagePath('src', path), 'utf8')))).toEqual([]);
});

test("the manual's own workflow, role and style rule work as printed", async () => {
  const manual = readFileSync(packagePath('docs', 'workflows.md'), 'utf8');
  const printed = [...manual.matchAll(/as `(knowledge\/[^`]+)`[^\n]*\n\n```\w+\n(.*?)```/gs)];
  const files = Object.fromEntries(printed.map(([, path, text]) => [path, text]));
  expect(Object.keys(files).map((path) => path.split('/')[1])).toEqual(['workflows', 'roles', 'style']);
  const stock = (input) => ({ ...input, content: `${input.content.trimEnd()} The stakeholders agree.\n` });
  const piece = await newPiece({
    files,
    workflow: 'column',
    script: ({ packet, answer }) =>
      packet.item?.id === 'c1' && packet.step === 'write' ? changing(answer, 'write', stock) : undefined,
  });
  const { gate } = await piece.until('publish');
  expect(promptOf(piece.calls('legal')[0])).toContain('as the lawyer of each person');
  expect(gate.notices.join()).toContain('Say who they are.');
  expect((await piece.until()).status).toBe('done');
});

test('on the finance route, a sum that the writer approved is cited by a chapter and published', async () => {
  const inputs = [
    { name: 'keys', source: '@speed', value: 136_000_000, near: 'online volunteers' },
    { name: 'people', source: '@speed', value: 168_000 },
  ];
  const sum = toolUse('calculate', {
    purpose: 'Keystrokes per volunteer',
    inputs,
    program: 'return Math.round(keys / people)',
  });
  const stored = () => piece.view().sources.find(({ origin }) => origin === 'calculation');
  const citing = (input) => ({
    ...input,
    content: `${input.content.trimEnd()} That works out at 810 keystrokes per volunteer [@${stored().key}].\n`,
  });
  const { dir, server } = await newPiece({
    workflow: 'finance',
    script({ packet, turn, answer }) {
      if (packet.step === 'sums' && turn === 0) return [sum];
      if (packet.step === 'sums' || (packet.step === 'write' && packet.item.id === 'c1'))
        return changing(answer, 'write', citing);
    },
  });
  const tool = calculator(new URL('calculator.js', pathToFileURL(inject('bin'))), { seconds: 60, megabytes: 64 });
  const piece = pieceAt(dir, server, { tools: [tool] });
  expect((await piece.until('sums')).gate).toMatchObject({ files: [{ path: 'calculations.md' }] });
  const { status, gate } = await piece.until();
  expect(gate?.message ?? status).toBe('done');
  expect(piece.view().calls.find(({ chapter }) => chapter === 'c1').repairs).toBe(0);
  expect(piece.article()).toContain('810 keystrokes per volunteer');
});

test('on the light route, a fix at the last read is revised and checked again', async () => {
  const piece = await newPiece({ workflow: 'light' });
  await piece.until('publish');
  expect(piece.calls('revise')).toEqual([]);
  await piece.send({ type: 'reject', note: 'Warmer.' });
  expect((await piece.run()).gate.kind).toBe('publish');
  expect(piece.view().draft.path).toBe('draft_v2.md');
});

test('with each chapter confirmed, the next is not begun before the word, and is built on the edit', async () => {
  const piece = await newPiece({ workflow: 'light', confirmChapters: true });
  const { gate } = await piece.until('write');
  const written = () => [...new Set(piece.calls('write').map(({ packet }) => packet.item.id))];
  expect(gate).toMatchObject({ kind: 'document', item: 'c1' });
  await piece.send({ type: 'reject', note: 'Start with the typist.' });
  expect((await piece.run()).gate.item).toBe('c1');
  expect(promptOf(piece.calls('write').at(-1))).toContain('Start with the typist.');
  expect(written()).toEqual(['c1']);

  const [{ path }] = piece.gate().files;
  piece.save(path, `${piece.read(path).trimEnd()} So I thought.\n`);
  await piece.send({ type: 'sync' });
  await piece.approve();
  expect((await piece.run()).gate.item).toBe('c2');
  expect(promptOf(piece.calls('write').at(-1))).toContain('So I thought.');
  expect((await piece.until('publish')).gate.kind).toBe('publish');
  expect(piece.draft()).toContain('So I thought.');
});

test.each(shipped.filter(({ needsDraft }) => !needsDraft))(
  'on $name, a role sees the style references before the chapters, whose writer is given its work',
  ({ workflow: { steps } }) => {
    const writer = steps.find(({ each, relay }) => each === 'chapter' && relay);
    expect(steps.filter((step) => writer.in.includes(step.id) && step.in.includes('style'))).toHaveLength(1);
  },
);

// Replies that are too long, empty, cut off, in the wrong language or in the wrong shape.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { changing, lastAnswerIn, newPiece, notesIn, promptOf } from '../support/piece.js';
import { Pen } from '../support/stand-in/prose.js';
import { say } from '../support/stand-in/server.js';

const SHORT = { length: { min: 400, max: 600 } };
const rewritten = (answer, change) =>
  changing(answer, 'write', (input) => ({ ...input, content: change(input.content) }));
const chapterIn = (lang, length) => (content) =>
  `${content.split('\n')[0]}\n\n${new Pen(lang, 'case').paragraphs(length, [])}`;

test('6,000 字 for a budget of 2,200 is counted, sent back a few times, then shown to the writer', async () => {
  const piece = await newPiece({
    lang: 'zh',
    length: { min: 6300, max: 6900 },
    script({ packet, answer }) {
      if (packet.step === 'outline')
        return rewritten(answer, (text) =>
          text
            .split(/^(?=## )/m)
            .slice(0, 4)
            .join('')
            .replace(/(字数\D+)\d+/g, '$12200'),
        );
      return packet.step === 'write' ? rewritten(answer, chapterIn('zh', 6000)) : undefined;
    },
  });
  const { gate } = await piece.until();
  expect(piece.calls('write')[0].packet.budget.chapter.aim).toBeCloseTo(2200, -2);
  expect(piece.calls('write')).toHaveLength(6);
  expect(lastAnswerIn(piece.calls('write')[1])).toMatch(/\[length\].*6,?0\d\d/);
  expect(gate).toMatchObject({ kind: 'stuck', step: 'write', message: expect.stringMatching(/60\d\d 字，预算是/) });
  expect(existsSync(join(piece.dir, 'sections'))).toBe(false);
});

test.each([
  ['no content at all', () => []],
  ['a write of nothing', (answer) => rewritten(answer, () => ' \n')],
])('%s in reply to a rewrite is refused, and the earlier text stays', async (_, empty) => {
  const piece = await newPiece({ script: ({ index, answer }) => (index > 0 ? empty(answer) : undefined) });
  await piece.run();
  const good = piece.read('audience_profile.md');
  await piece.send({ type: 'reject', note: 'Shorter, please.' });
  expect((await piece.run()).gate.kind).toBe('stuck');
  expect(piece.read('audience_profile.md')).toBe(good);
});

test('an empty rewrite of the draft leaves the draft as it was', async () => {
  const piece = await newPiece({ ...SHORT, script: ({ packet }) => (packet.step === 'voice' ? [] : undefined) });
  const { gate, draft } = await piece.until();
  expect(gate).toMatchObject({ kind: 'stuck', step: 'voice' });
  expect(draft.path).toBe('draft_v1.md');
  expect(piece.view().length.count).toBeGreaterThanOrEqual(400);
});

test('a chapter cut off at max_tokens is asked for again, and is never done as it stands', async () => {
  let cuts = 7;
  const piece = await newPiece({
    ...SHORT,
    script: ({ packet, answer }) =>
      packet.step === 'write' && cuts-- > 0
        ? { content: rewritten(answer, (text) => `${text.trim()} And then the harbour`), stopReason: 'max_tokens' }
        : undefined,
  });
  expect((await piece.until()).gate).toMatchObject({ kind: 'stuck', message: expect.stringContaining('cut off') });
  expect(piece.gate().items[0].choices.map(({ id }) => id)).toEqual(['retry']);
  expect(existsSync(join(piece.dir, 'sections'))).toBe(false);
  await piece.approve();
  expect((await piece.until('decide')).gate.kind).toBe('review');
  expect(lastAnswerIn(piece.calls('write')[7])).toContain('cut off');
  expect(piece.draft()).not.toContain('And then the harbour');
});

test('a Chinese piece from English sources has its English last chapter redone, and Chinese labels', async () => {
  const piece = await newPiece({
    lang: 'zh',
    length: { min: 600, max: 900 },
    sources: [notesIn('en')],
    script: ({ packet, turn, answer }) =>
      packet.step === 'write' && packet.item.id === 'c3' && turn === 0
        ? rewritten(answer, chapterIn('en', packet.budget.chapter.aim - 10))
        : undefined,
  });
  const { status, chapters } = await piece.until();
  expect([status, chapters.at(-1).id]).toEqual(['done', 'c3']);
  expect(lastAnswerIn(piece.calls('write').at(-1))).toContain('[language]');
  const [body] = piece.article().split(/^## 参考文献$/m);
  expect(body).not.toBe(piece.article());
  expect(body.slice(body.lastIndexOf('\n## ')).replace(/“.*?”/g, '')).not.toMatch(/([a-z]+ ){6}/i);
  for (const path of ['detailed_outline.md', 'red_team_report.md', 'fact_check_report.md'])
    expect(
      piece
        .read(path)
        .match(/^# .*/gm)
        .filter((heading) => !/\p{sc=Han}/u.test(heading)),
    ).toEqual([]);
  for (const heading of piece.article().match(/^#+ .*/gm)) expect(heading).toMatch(/\p{sc=Han}/u);
});

test("a reviewer's JSON in a fence, after prose with braces, is read; the draft was saved before", async () => {
  let saved;
  const piece = await newPiece({
    ...SHORT,
    script({ packet, answer }) {
      if (packet.step !== 'red') return undefined;
      saved = piece.draft();
      return [say(`Here {as asked}:\n\`\`\`json\n${JSON.stringify(answer[0].input.data)}\n\`\`\``)];
    },
  });
  expect((await piece.until('decide')).gate.kind).toBe('review');
  expect(piece.calls('red')).toHaveLength(1);
  expect(piece.read('red_team_report.md')).toContain('[red-f1]');
  expect(saved).toBe(piece.draft());
});

test("an outline that always omits a chapter's budget is told the field, stops, and can be resumed", async () => {
  let omits = true;
  const piece = await newPiece({
    script: ({ packet, answer }) =>
      omits && packet.step === 'outline'
        ? rewritten(answer, (text) => text.replace(/(<!-- c2 -->.*?)^- Budget.*?\n/ms, '$1'))
        : undefined,
  });
  const { gate } = await piece.until();
  expect(gate).toMatchObject({ kind: 'stuck', step: 'outline', message: expect.stringContaining('Budget') });
  expect(piece.calls('outline')).toHaveLength(6);
  expect(lastAnswerIn(piece.calls('outline')[1])).toContain('Budget');
  expect(promptOf(piece.calls('outline')[3])).toMatch(/<last_findings>.*Budget/s);
  const before = piece.requests.length;
  omits = false;
  await piece.approve();
  expect((await piece.run()).gate.kind).toBe('go-no-go');
  expect(piece.requests).toHaveLength(before + 1);
});

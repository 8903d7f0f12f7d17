import { appendFileSync, cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { journalPath } from '../../../src/harness/run/store/layout.ts';
import { newPiece, pieceAt } from '../../support/piece.js';
import { scratch } from '../../support/scratch.js';

const linesOf = (dir) => readFileSync(journalPath(dir), 'utf8').split(/(?<=\n)/);

/** The run as a crash just after these lines would leave it, had no visible file been written yet. */
function stoppedAfter(piece, lines) {
  const dir = join(scratch(), 'runs', basename(piece.dir));
  mkdirSync(dir, { recursive: true });
  cpSync(join(piece.dir, '.creator/blobs'), join(dir, '.creator/blobs'), { recursive: true });
  writeFileSync(journalPath(dir), lines.join(''));
  return pieceAt(dir, piece.server);
}

test('stopped after any journal line, a run resumes to the same article and repeats no reply', {
  timeout: 600_000,
}, async () => {
  const piece = await newPiece({ length: { min: 400, max: 600 } });
  await piece.until();
  const [lines, article, total] = [linesOf(piece.dir), piece.article(), piece.requests.length];
  const published = lines.findIndex((line) => line.includes('"type":"published"'));
  for (let kept = 1; kept <= published; kept++) {
    const replies = lines.slice(0, kept).filter((line) => line.includes('"type":"replied"')).length;
    piece.requests.length = 0;
    const resumed = stoppedAfter(piece, lines.slice(0, kept));
    expect((await resumed.until()).status).toBe('done');
    expect(resumed.article(), `after line ${kept}`).toBe(article);
    expect(piece.requests.length, `after line ${kept}`).toBe(total - replies);
  }
});

test('a line torn at any byte is set aside, and a damaged one before others is named', async () => {
  const piece = await newPiece({ lang: 'zh' });
  await piece.run();
  const lines = linesOf(piece.dir);
  const last = Buffer.from(lines.at(-1));
  const torn = stoppedAfter(piece, lines.slice(0, -1));
  for (let cut = 1; cut < last.length; cut++) {
    appendFileSync(journalPath(torn.dir), last.subarray(cut - 1, cut));
    expect(torn.view().status).toBe('ready');
  }
  expect((await torn.run()).gate.kind).toBe('document');
  expect(readFileSync(join(torn.dir, '.creator/torn-line.txt'))).toEqual(last.subarray(0, -1));
  expect(piece.requests).toHaveLength(1);

  const damaged = stoppedAfter(piece, lines.with(1, lines[1].replace('audience', 'audiense')));
  await expect(damaged.run()).rejects.toThrow(/Line 2 of .* is damaged/);
});

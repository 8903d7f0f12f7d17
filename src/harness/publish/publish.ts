import { basename, join, resolve } from 'node:path';
import { fileStamp } from '../local-time.ts';
import { inside } from '../sandbox/paths.ts';
import { allOrNothing } from './output-files.ts';
import type { PieceInput, WritingRecord, Written } from './types.ts';

const EVIDENCE_REPORT = 'evidence_report.html';

/**
 * The output folder gets the piece, a copy under `history/` and the writing record. The evidence report quotes
 * private sources, so it stays in the run. Every byte follows from the arguments, so a second call adds no file.
 */
export async function publishPiece(
  input: PieceInput,
  { outDir, runDir, at, record }: { outDir: string; runDir: string; at: number; record: WritingRecord },
): Promise<Written & { evidence: Written }> {
  const [{ renderPiece }, { writingRecord }] = await Promise.all([import('./render.ts'), import('./record.ts')]);
  const { title, name, data } = await renderPiece(input, 'md');
  const evidence = await renderPiece(input, 'evidence');
  const recordText = writingRecord(record, { title, lang: input.lang, at });
  const time = fileStamp(at);
  return allOrNothing(outDir, (create) => {
    const piece = create(resolve(outDir, name), data);
    create(join(inside(outDir, 'history'), `${time}-${name}`), data);
    create(join(outDir, `${basename(piece.path, '.md')}.record.md`), recordText);
    return { ...piece, evidence: create(join(runDir, EVIDENCE_REPORT), evidence.data) };
  });
}

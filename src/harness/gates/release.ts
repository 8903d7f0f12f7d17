// Writing the finished piece out, once nothing blocking is left.

import { basename } from 'node:path';
import { codeOf, InputError } from '../errors.ts';
import { tell } from '../language.ts';
import type { PieceInput } from '../publish/types.ts';
import type { RunEvent } from '../run/events.ts';
import { chapterCounts, countOf } from '../run/measure.ts';
import type { Run } from '../run/run.ts';
import { storedPath, workspaceOf } from '../run/store/layout.ts';
import { busyTime } from '../run/view/view.ts';
import { outFolderOf } from '../run/workspace/out-folder.ts';
import { causeOf } from '../sandbox/disk-fault.ts';
import { HEAD } from '../text/types.ts';

/** `at` is when the writer decided, so that publishing again after a crash makes the same files. */
export async function release(run: Run, piece: PieceInput, at: number): Promise<RunEvent[]> {
  const { brief, spent, calls } = run.state;
  const { manuscript } = piece;
  const counts = chapterCounts(manuscript, brief.count);
  const record = {
    topic: brief.topic,
    length: countOf(manuscript, brief.count),
    ms: busyTime([...calls.values()]),
    usd: spent.unpricedTokens ? null : spent.usd,
    tokens: spent.tokens,
    models: spent.models,
    chapters: manuscript.chapters
      .filter(({ id }) => id !== HEAD)
      .map(({ id, title }) => ({ title, count: counts.get(id) ?? 0 })),
  };
  const { publishPiece } = await import('../publish/publish.ts');
  const workspace = workspaceOf(run.dir);
  const outDir = outFolderOf(run);
  const written = await publishPiece(piece, { outDir, runDir: run.dir, at, record }).catch((error: unknown) => {
    if (!codeOf(error)) throw error;
    throw new InputError(
      tell(
        `Nothing was published: make ${outDir} a folder that can be written, then approve again (${causeOf(error)}).`,
        `没有发布：请确保 ${outDir} 是可写入的文件夹，然后再批准一次（${causeOf(error)}）。`,
      ),
    );
  });
  const renamed = [written, written.evidence].flatMap(({ path, taken }): RunEvent[] => {
    if (!taken) return [];
    const [wanted, used] = [basename(taken), basename(path)];
    const text = run.say(
      `${wanted} already exists and is untouched; the new one is ${used}.`,
      `${wanted} 已存在，未被改动；新的存为 ${used}。`,
    );
    return [{ type: 'logged', level: 'warn', text }];
  });
  return [{ type: 'published', path: storedPath(workspace, written.path) }, ...renamed];
}

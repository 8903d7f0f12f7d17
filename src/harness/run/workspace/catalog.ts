// The runs of a workspace.

import fs from 'node:fs';
import { basename, resolve } from 'node:path';
import { InputError, messageOf } from '../../errors.ts';
import { tell } from '../../language.ts';
import { ifPossible } from '../../sandbox/disk-fault.ts';
import { entryAt } from '../../sandbox/paths.ts';
import { Run } from '../run.ts';
import { missing } from '../store/damage.ts';
import { isInRuns, journalPath, RUNS, recordPath } from '../store/layout.ts';
import { writeRebuildable } from '../store/rebuildable.ts';
import { summaryOf } from '../view/summary.ts';
import type { RunSummary } from '../view/types.ts';
import { viewOf } from '../view/view.ts';
import { blankRow, isRun, newestFirst, rowOf, runDirs, storedRuns } from './listing.ts';

const usedPath = (dir: string): string => recordPath(dir, 'used');

function fromJournal(dir: string): RunSummary {
  try {
    const run = new Run(dir);
    return rowOf(dir, summaryOf(viewOf(run, false), run.journalSize, run.state.updatedAt));
  } catch (error) {
    return { ...blankRow(dir, fs.statSync(journalPath(dir)).mtimeMs), status: 'failed', error: messageOf(error) };
  }
}

export const listRuns = (workspace: string): RunSummary[] =>
  newestFirst(storedRuns(workspace).map(({ row, behind }) => (behind ? fromJournal(row.dir) : row)));

export const markUsed = (dir: string): void => writeRebuildable(usedPath(dir), Date.now());

/** By its id, a unique part of it, or its path. Without `ref`, the run used last. */
export function findRun(workspace: string, ref?: string): string {
  const dirs = runDirs(workspace);
  if (ref === undefined) {
    const usedAt = (dir: string) => (ifPossible(() => entryAt(usedPath(dir))) ?? fs.statSync(journalPath(dir))).mtimeMs;
    const [last] = dirs.map((dir) => ({ dir, at: usedAt(dir) })).sort((a, b) => b.at - a.at);
    if (!last)
      throw new InputError(
        tell(
          `There is no run in ${workspace} yet. Start one with: creator-tui new "TOPIC"`,
          `${workspace} 里还没有文章。开始一篇：creator-tui new "选题"`,
        ),
      );
    return last.dir;
  }
  const exact = [resolve(workspace, RUNS, ref), resolve(ref), resolve(workspace, ref)].find(isRun);
  if (exact) return exact;
  const named = resolve(workspace, RUNS, ref);
  if (isInRuns(named) && ifPossible(() => entryAt(named))?.isDirectory()) throw missing(journalPath(named));
  const folded = (text: string) => text.normalize().toLowerCase();
  const [match, ...others] = dirs.filter((dir) => folded(basename(dir)).includes(folded(ref)));
  if (!match)
    throw new InputError(
      tell(
        `No run in ${workspace} matches "${ref}". See them with: creator-tui list`,
        `${workspace} 里没有与“${ref}”相符的文章。查看全部：creator-tui list`,
      ),
    );
  if (others.length)
    throw new InputError(
      [
        tell(`"${ref}" matches several runs:`, `与“${ref}”相符的文章不止一篇：`),
        ...[match, ...others].map((dir) => basename(dir)),
      ].join('\n'),
    );
  return match;
}

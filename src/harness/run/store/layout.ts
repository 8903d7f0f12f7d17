// Where things are, in a run's folder and around it.
import { basename, dirname, join, relative } from 'node:path';
import { NeedsWriter } from '../../errors.ts';
import { tell } from '../../language.ts';
import { entryAt, inside, isWithin } from '../../sandbox/paths.ts';

export const RUNS = 'runs';
export const BRIEF = 'brief.md';
export const PROGRESS = 'workflow_state.md';
export const CHANGES = 'revision_changes.md';
export const ATTEMPTS = 'attempts/';
export const RECORDS = '.creator';
export const JOURNAL = 'events.jsonl';

export const draftName = (n: number): string => `draft_v${n}.md`;

export const isDraftName = (path: string): boolean => /^draft_v\d+\.md$/.test(path);

/** No workflow may give an output such a name. */
export const isWrittenByCode = (path: string): boolean =>
  [BRIEF, PROGRESS, CHANGES].includes(path) || isDraftName(path) || path.startsWith(ATTEMPTS);

export const isInRuns = (dir: string): boolean => basename(dirname(dir)) === RUNS;

/** A run that was moved out of `runs/` treats the folder that holds it as its workspace. */
export const workspaceOf = (dir: string): string => (isInRuns(dir) ? dirname(dirname(dir)) : dirname(dir));

/** Refuses a way that leads through a link, and a run that has gone, whose folder a write would make again. */
export function recordPath(dir: string, ...parts: string[]): string {
  if (isInRuns(dir)) inside(workspaceOf(dir), `${RUNS}/${basename(dir)}`);
  if (!entryAt(dir))
    throw new NeedsWriter(
      'disk',
      tell(
        `${dir} has been moved or deleted. If it was moved, nothing is lost: open it by its new path.`,
        `${dir} 已被移走或删除。如果只是移走，内容都还在，用新的路径打开即可。`,
      ),
    );
  return inside(dir, [RECORDS, ...parts].join('/'));
}

/** For telling a run from any other folder. To open the journal, use `recordPath`. */
export const journalPath = (dir: string): string => join(dir, RECORDS, JOURNAL);

/** Relative where it lies inside the workspace, so that the workspace can be moved. */
export const storedPath = (workspace: string, path: string): string =>
  isWithin(path, workspace) ? relative(workspace, path) : path;

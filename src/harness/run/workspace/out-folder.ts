// Where a run's finished piece goes. The run may be a stranger's, so the folder that it names counts only if it is a
// plain one in the workspace, or if a record in the user's own data folder says that this user chose it.

import { isAbsolute, resolve, sep } from 'node:path';
import { InputError } from '../../errors.ts';
import { sha256 } from '../../hash.ts';
import { tell } from '../../language.ts';
import { ifPossible } from '../../sandbox/disk-fault.ts';
import { readIfThere, writeAtomic } from '../../sandbox/files.ts';
import { LinkNotAllowed } from '../../sandbox/links.ts';
import { entryAt, inside, isWithin } from '../../sandbox/paths.ts';
import { dataPath } from '../../settings/config-path.ts';
import type { State } from '../state.ts';
import { isInRuns, recordPath, storedPath, workspaceOf } from '../store/layout.ts';

export const DEFAULT_OUT = 'output';
const MAKING_MS = 60_000;

interface Named {
  dir: string;
  format?: number;
  state: Pick<State, 'brief' | 'createdAt'>;
}

const choicePath = ({ state: { brief, createdAt } }: Named): string =>
  dataPath('output-folders', sha256(`${createdAt} ${brief.out}`));

export const chooseOutFolder = (run: Named, folder: string): void =>
  writeAtomic(choicePath(run), storedPath(workspaceOf(run.dir), resolve(folder)) || '.');

/** Nothing for a path that is hidden or above the workspace. Throws at a link that was not allowed. */
function wayTo(workspace: string, path: string): string | undefined {
  const parts = path.split(sep);
  if (isAbsolute(path) || parts.some((part) => part.startsWith('.'))) return undefined;
  return inside(workspace, parts.join('/'));
}

const plainlyWithin = (workspace: string, path: string): boolean =>
  ifPossible(() => wayTo(workspace, path)) !== undefined;

export const needsChoosing = (dir: string, out: string): boolean =>
  !(isInRuns(dir) || out === DEFAULT_OUT) || !plainlyWithin(workspaceOf(dir), out);

/** Format 1 kept no record. No copy or archive can set the time at which a file's inode last changed. */
function madeHere({ dir, format, state }: Named): boolean {
  const age = state.createdAt - (entryAt(recordPath(dir, '.gitignore'))?.ctimeMs ?? 0);
  return format === 1 && isInRuns(dir) && age > -1 && age < MAKING_MS;
}

function chosenFolder(run: Named): string | undefined {
  const { out } = run.state.brief;
  const chosen = readIfThere(choicePath(run))?.toString();
  if (chosen === undefined && needsChoosing(run.dir, out) && !madeHere(run)) return undefined;
  return resolve(workspaceOf(run.dir), chosen ?? out);
}

export function outFolderOf(run: Named): string {
  const folder = chosenFolder(run);
  if (folder) return folder;
  const [workspace, { out }] = [workspaceOf(run.dir), run.state.brief];
  try {
    wayTo(workspace, out);
  } catch (error) {
    // Allowing the link serves every run, where choosing the folder serves this one.
    if (error instanceof LinkNotAllowed) throw new InputError(error.message);
  }
  const named = resolve(workspace, out);
  throw new InputError(
    tell(
      `Nothing was written. This run would write to ${named}, which is outside the workspace, hidden or a link, and you have not chosen it on this computer. Choose that folder or another with: creator-tui output --to FOLDER`,
      `没有写出任何文件。这一篇要写到 ${named}，它在工作区之外，或者是隐藏文件夹、链接，而你没有在这台电脑上选定过它。请选定它或别的文件夹：creator-tui output --to 文件夹`,
    ),
  );
}

/** The finished piece, unless the run names a file that publishing could not have made here. */
export function publishedPath(run: Named & { state: Pick<State, 'work'> }): string | null {
  const { output } = run.state.work;
  if (!output?.endsWith('.md')) return null;
  const workspace = workspaceOf(run.dir);
  const path = resolve(workspace, output);
  if (plainlyWithin(workspace, output)) return path;
  const folder = chosenFolder(run);
  return folder && isWithin(path, folder) && plainlyWithin(folder, storedPath(folder, path)) ? path : null;
}

import { dirname, resolve } from 'node:path';
import { tell } from '../../harness/language.ts';
import { findDamaged } from '../../harness/recover/find.ts';
import { recoverRun } from '../../harness/recover/recover.ts';
import { Run } from '../../harness/run/run.ts';
import { takeOver } from '../../harness/run/store/lock.ts';
import { chooseOutFolder, outFolderOf } from '../../harness/run/workspace/out-folder.ts';
import { allowLink } from '../../harness/sandbox/allow-link.ts';
import { chooseRun } from '../current-run.ts';
import { hintAt } from '../hints.ts';
import { advise, print, printError } from '../output.ts';

/** Standard output holds the new id alone, for scripts. */
export async function recover(workspace: string, ref: string | undefined): Promise<void> {
  const { id, dir, notes } = await recoverRun(findDamaged(workspace, ref));
  for (const note of notes) printError(note);
  print(id);
  hintAt(dirname(dirname(dir)) === workspace ? id : dir);
  printError(
    tell('The original is untouched. Go on with: creator-tui run', '原来的那一篇没有动过。继续请运行：creator-tui run'),
  );
}

export function takeOverRun(workspace: string, ref: string | undefined): void {
  const host = takeOver(chooseRun(workspace, ref));
  advise(
    host === undefined
      ? tell('Nothing holds this run.', '这一篇没有被占用。')
      : tell(`Taken over from ${host}. Go on with: creator-tui run`, `已从 ${host} 接管。继续请运行：creator-tui run`),
  );
}

export function allow(workspace: string, path: string): void {
  const link = resolve(workspace, path);
  const target = allowLink(link);
  print(
    tell(`${link} is followed for as long as it leads to ${target}.`, `只要 ${link} 仍指向 ${target}，就会跟随它。`),
  );
}

export function output(workspace: string, ref: string | undefined, to: string | undefined): void {
  const run = new Run(chooseRun(workspace, ref));
  if (to) chooseOutFolder(run, to);
  print(outFolderOf(run));
}

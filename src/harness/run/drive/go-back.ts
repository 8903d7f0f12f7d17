// Going back to a step: to look at its result again, or to have it done again.
import { Declined } from '../../gates/parts.ts';
import { tell } from '../../language.ts';
import type { RunEvent } from '../events.ts';
import type { Run } from '../run.ts';
import { progressOf, UNDO, WRITER } from '../state.ts';

export const rollbackTargets = ({ state }: Run): string[] => [
  ...state.workflow.steps
    .filter(({ id }) => state.checkpoints.has(id) && progressOf(state, id).status !== 'pending')
    .map(({ id }) => id),
  ...(state.checkpoints.has(UNDO) ? [UNDO] : []),
];

export const redoTargets = ({ state }: Run): string[] =>
  state.workflow.steps.filter(({ id, role }) => role && progressOf(state, id).status !== 'pending').map(({ id }) => id);

function editsLeftBehind({ state, say }: Run, to: string): RunEvent[] {
  const { draft } = state.work;
  const edited = state.versions.some(({ path, by }) => path === draft && by === WRITER);
  if (!edited || state.checkpoints.get(to)?.draft === draft) return [];
  const text = say(
    `Your own edits stay in ${draft}, and are not in the work that goes on from here.`,
    `你亲手改的内容留在 ${draft} 里，接下来的稿子不含这些改动。`,
  );
  return [{ type: 'logged', level: 'warn', text }];
}

function outOfReach(targets: readonly string[]): Declined {
  const list = targets.join(', ');
  return new Declined(
    list
      ? tell(`You can roll back to: ${list}.`, `可以回退到：${list}。`)
      : tell('No step has finished yet.', '还没有完成任何一步。'),
  );
}

export function rollback(run: Run, to: string): RunEvent[] {
  const targets = rollbackTargets(run);
  if (!targets.includes(to)) throw outOfReach(targets);
  return [{ type: 'rolled-back', to }, ...editsLeftBehind(run, to)];
}

export function redo(run: Run, step: string, note: string): RunEvent[] {
  const targets = redoTargets(run);
  if (!targets.includes(step)) throw outOfReach(targets);
  const passed = progressOf(run.state, step).status === 'passed' && run.state.checkpoints.has(step);
  return [...(passed ? rollback(run, step) : []), { type: 'reopened', step, note }];
}

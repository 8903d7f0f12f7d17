// Edits against locks. A lock can be made after an edit was accepted, so it is enforced again when the edit lands.
import type { MadeEdit, RunEvent } from '../run/events.ts';
import type { Run } from '../run/run.ts';
import { applyEdits } from '../text/edits.ts';
import type { Edit } from '../text/types.ts';
import { brokenLocks } from './locks.ts';

export const breaksLock = (run: Run, text: string, edits: readonly Edit[]): boolean =>
  run.state.locks.length > 0 && edits.length > 0 && brokenLocks(run, text, applyEdits(text, edits).text).length > 0;

/** Edits are taken one by one only where together they break a lock, since moving a locked sentence takes two. */
function allowed(run: Run, text: string, batch: readonly MadeEdit[]): readonly MadeEdit[] {
  if (!breaksLock(run, text, batch)) return batch;
  const kept: MadeEdit[] = [];
  for (const edit of batch) if (!breaksLock(run, text, [...kept, edit])) kept.push(edit);
  return kept;
}

function apply(
  start: string,
  batches: readonly MadeEdit[][],
  pick: (text: string, batch: MadeEdit[]) => readonly MadeEdit[],
) {
  const result = { text: start, made: [] as MadeEdit[], held: 0 };
  for (const batch of batches) {
    const edits = pick(result.text, batch);
    const { text, applied } = applyEdits(result.text, edits);
    result.text = text;
    result.made.push(...edits.filter((_, index) => applied.includes(index)));
    result.held += batch.length - edits.length;
  }
  return result;
}

/** Each batch is located in the text that the one before it left. */
export const applyBatches = (start: string, batches: readonly MadeEdit[][]) =>
  apply(start, batches, (_, batch) => batch);

/** Onto the newest draft, leaving out the edits that would change a locked sentence. */
export function applyUnlocked(run: Run, batches: readonly MadeEdit[][]) {
  const start = run.manuscript().text;
  const whole = applyBatches(start, batches);
  const result = brokenLocks(run, start, whole.text).length
    ? apply(start, batches, (text, batch) => allowed(run, text, batch))
    : whole;
  const text = run.say(
    `Edits left out because they touch a locked sentence: ${result.held}.`,
    `${result.held} 处修改会改动锁定的句子，未应用。`,
  );
  const notices: RunEvent[] = result.held ? [{ type: 'logged', level: 'warn', text }] : [];
  return { ...result, notices };
}

// Starting an attempt: its id, what it inherits, and its prompt, which is stored and never built again.

import { failuresOf } from '../run/drive/schedule.ts';
import type { RunEvent } from '../run/events.ts';
import type { Run } from '../run/run.ts';
import { callOf, type ItemState, progressOf, WRITER } from '../run/state.ts';
import type { Step } from '../workflow/schema.ts';
import { toolsOffered } from './answer.ts';
import { promptFor } from './prompt.ts';
import { storePrompt } from './stored-prompt.ts';
import type { Tool } from './tool.ts';
import { Workbench } from './workbench.ts';

export function beginCall(run: Run, step: Step, owner: ItemState, granted: readonly Tool[]) {
  const { state, blobs } = run;
  const progress = progressOf(state, step.id);
  const idOf = (attempt: number) => `${step.id}/${owner.item.id}/${progress.round}/${attempt}`;
  let attempt = 1;
  while (state.calls.has(idOf(attempt))) attempt++;

  const calls = owner.calls.map((id) => callOf(state, id));
  const last = calls.at(-1);
  const overflowed = calls.slice(calls.findLastIndex(({ failure }) => failure?.cause !== 'overflow') + 1);
  // A prompt that was refused as too long was never read, so nothing in it counts as shown.
  const carried = overflowed.findLast(({ turns }) => turns[0]?.answer);
  const bench = new Workbench(run, step, owner.item, carried);
  const notes = [...progress.notes, ...owner.notes];
  const previous = bench.outputs.flatMap((output) => {
    const file = state.work.files[output.path];
    const edited = state.versions.findLast(({ path }) => path === output.path)?.by === WRITER;
    const own = file && (notes.length > 0 || edited) && (!step.each || file.item === owner.item.id);
    return own ? [{ output, path: output.path, text: blobs.text(file.hash) }] : [];
  });
  for (const { output, text } of previous) if (output.kind.form === 'markdown') bench.staged[output.name] ??= text;

  const problems = last?.failure?.cause === 'rejected' ? last.failure.problems : [];
  const overflows = failuresOf(state, owner, 'overflow');
  const prompt = promptFor(bench, toolsOffered(granted), { notes, previous, problems, overflows });
  return {
    type: 'call-started',
    call: idOf(attempt),
    step: step.id,
    item: owner.item.id,
    ...storePrompt(run, prompt),
    staged: blobs.putJson(bench.staged),
    shown: [...(carried?.shown ?? []), ...bench.newlyShown],
  } satisfies RunEvent;
}

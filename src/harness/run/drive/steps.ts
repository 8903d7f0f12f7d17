// Starting and finishing a step, as events.
import { inputFiles } from '../../calls/inputs.ts';
import { outputsOf, type Staged, stagedSchema } from '../../calls/workbench.ts';
import { Declined } from '../../gates/parts.ts';
import { editedDraft, nextDraftPath } from '../../kinds/edits.ts';
import { KINDS } from '../../kinds/index.ts';
import { tell } from '../../language.ts';
import type { Step } from '../../workflow/schema.ts';
import { joinChapters, markChapters } from '../assemble.ts';
import type { Item, RunEvent } from '../events.ts';
import type { Run } from '../run.ts';
import { progressOf, WRITER } from '../state.ts';
import { itemsFor } from './items.ts';
import { skippableCalls, unfinishedReviews } from './skip.ts';

export const startStep = (run: Run, step: Step): RunEvent[] => [
  {
    type: 'step-started',
    step: step.id,
    items: itemsFor(run, step),
    inputs: Object.fromEntries(inputFiles(run, step).map(({ path, hash }) => [path, hash])),
    draft: run.draft()?.hash,
  },
];

export const itemResult = (run: Run, step: Step, item: Item, staged: Staged): RunEvent[] => [
  { type: 'item-finished', step: step.id, item: item.id, result: run.blobs.putJson(staged) },
  ...outputsOf(step, item).flatMap(
    ({ name, kind }) => kind.accept?.(staged[name], { run, step, path: name }, item) ?? [],
  ),
];

export const itemSkipped = (run: Run, step: Step, item: Item): RunEvent[] => [
  ...itemResult(run, step, item, {}),
  { type: 'item-skipped', step: step.id, item: item.id },
];

export function skip(run: Run, id: string | undefined): RunEvent[] {
  const { state } = run;
  const calls = id ? unfinishedReviews(state).filter((call) => call.id === id) : skippableCalls(state);
  if (!calls.length)
    throw new Declined(
      tell(
        'There is nothing to skip. Only a review or fact check that could not finish can be left out.',
        '没有可以跳过的。只有没能完成的审稿或事实核查才能跳过。',
      ),
    );
  // With no call named, the step's calls that have not begun go too: they would only meet the same fault.
  const skipped = state.workflow.steps.flatMap((step) =>
    progressOf(state, step.id)
      .items.filter(
        ({ item, result }) =>
          !result && calls.some((call) => call.step === step.id && (!id || call.item.id === item.id)),
      )
      .flatMap(({ item }) => itemSkipped(run, step, item)),
  );
  return state.halt ? [...skipped, { type: 'resumed' }] : skipped;
}

function codeWork(run: Run, step: Step): RunEvent[] {
  const draft = { path: nextDraftPath(run), kind: 'draft', step: step.id } as const;
  switch (step.do) {
    case 'import-draft':
      return [run.written(draft, markChapters(run.blobs.text(run.state.brief.draft ?? '')), { by: WRITER })];
    case 'join':
      return [run.written(draft, joinChapters(run))];
    case 'apply-edits':
      return editedDraft(run, step, [
        run.state.work.orders.flatMap(({ id, edits }) => edits.map((edit) => ({ ...edit, for: id }))),
      ]);
    default:
      return [];
  }
}

export function finishStep(run: Run, step: Step): RunEvent[] {
  const results = progressOf(run.state, step.id).items.map(({ item, result = '' }) => ({
    item,
    staged: run.blobs.json(result, stagedSchema),
  }));
  const outputs = Object.entries(step.out).flatMap(([path, kind]) => {
    const parts = results.map(({ item, staged }) => ({ item, value: staged[path] }));
    return KINDS[kind].finish?.(parts, { run, step, path }) ?? [];
  });
  return [...codeWork(run, step), ...outputs, { type: 'step-finished', step: step.id }];
}

// A rough cost of work not yet done, at the shipped models' prices.

import { sum } from '../lists.ts';
import type { Run } from '../run/run.ts';
import { lengthOf } from '../text/length.ts';
import type { Budget, Lang } from '../text/types.ts';
import type { Step, Workflow } from '../workflow/schema.ts';
import { RATES, TOKENS_PER_UNIT } from './rates.ts';

/** Where neither the writer nor the workflow gives a length. */
const USUAL_LENGTH = 3000;

interface Size {
  lang: Lang;
  length?: Budget | null | undefined;
}

function costOf(steps: readonly Step[], { lang, length }: Size): number {
  const thousands = ((length ? (length.min + length.max) / 2 : USUAL_LENGTH) * TOKENS_PER_UNIT[lang]) / 1000;
  const kinds = steps.flatMap((step) => Object.values(step.out));
  return sum(kinds, (kind) => RATES[kind][0] + RATES[kind][1] * thousands);
}

export const estimateRun = (workflow: Workflow, { lang, length }: Size): { usd: number } => ({
  usd: costOf(workflow.steps, { lang, length: length ?? workflow.length?.[lang] }),
});

/** A draft of the writer's own has no budget, and costs by the length that it has. */
export function sizeOf({ state: { work, brief }, blobs }: Run): Size {
  const count = !work.whole && brief.draft && lengthOf(blobs.text(brief.draft));
  return { lang: brief.lang, length: count ? { min: count, max: count } : work.whole };
}

/** The roles' steps that approving the open gate starts, up to the next gate. Nothing where no role follows. */
export function estimateAhead(run: Run): { usd: number; steps: string[] } | undefined {
  const { workflow, work, gates, brief } = run.state;
  const [gate] = gates;
  if (!gate) return undefined;
  const open = workflow.steps.filter(({ id, confirm }) => {
    const status = work.steps[id]?.status;
    // At the gate of the last chapter to be confirmed, none is left to write.
    if (id === gate.step && confirm && work.steps[id]?.items.every(({ result }) => result)) return false;
    return status !== 'passed' && !(id === gate.step && status === 'finished');
  });
  const last = open.find((step) => step.gate || step.confirm)?.stage ?? Number.POSITIVE_INFINITY;
  const steps = open.filter((step) => step.role && step.stage <= last);
  if (!steps.length) return undefined;
  const size = sizeOf(run);
  return {
    usd: sum(steps, (step) => costOf([step], size) / ((step.confirm && Object.keys(work.chapters).length) || 1)),
    steps: steps.map(({ title }) => title[brief.lang]),
  };
}

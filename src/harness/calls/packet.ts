// The terms of one call.
import { draftAtStart } from '../kinds/kind.ts';
import { newestOutline } from '../kinds/outline-text.ts';
import { WHOLE_STEP } from '../run/log.ts';
import { chapterCounts } from '../run/measure.ts';
import type { Run } from '../run/run.ts';
import { progressOf } from '../run/state.ts';
import type { Budget } from '../text/types.ts';
import { writes } from '../workflow/schema.ts';
import type { Workbench } from './workbench.ts';

/** The outline's target, kept off the edges of the range because a model cannot count. */
function aimWithin({ min, max }: Budget, target: number | undefined): number {
  const margin = (max - min) * 0.4;
  return Math.round(Math.min(max - margin, Math.max(min + margin, target ?? 0)));
}

function budgetOf({ run, step, item }: Workbench) {
  const { work, brief } = run.state;
  const drafted = progressOf(run.state, step.id).draft !== undefined;
  const now = drafted ? chapterCounts(draftAtStart({ run, step }), brief.count) : new Map<string, number>();
  const own = item.fit ?? work.chapters[item.id];
  const target = newestOutline(run)?.chapters.find(({ id }) => id === item.id)?.target;
  const chapters = [...now].map(([id, count]) => [id, { ...work.chapters[id], now: count }]);
  return {
    of: 'the finished piece, not of any working document',
    unit: brief.count === 'han' ? 'Han characters only' : undefined,
    whole: work.whole ?? undefined,
    chapter: own && { ...own, aim: aimWithin(own, target), now: now.get(item.id) },
    chapters: drafted && !step.each ? Object.fromEntries(chapters) : undefined,
  };
}

const researchFrom = ({ state }: Run): string =>
  state.limits.web && state.workflow.steps.some(({ grant }) => grant.includes('web_search'))
    ? 'from the stored sources, and the web where a search service is set up'
    : 'from the stored sources alone';

export function packetOf(bench: Workbench, inputs: string[]) {
  const { run, step, item, outputs } = bench;
  const { id, title, search, instructions } = item;
  return {
    phase: step.phase.en,
    step: step.id,
    role: step.role,
    run: run.id,
    language: run.lang,
    goal: step.goal,
    research: writes(step, 'plan') ? researchFrom(run) : undefined,
    item: id === WHOLE_STEP ? undefined : { id, title, search, instructions },
    inputs,
    outputs: outputs.map(({ path, kindName }) => ({ path, kind: kindName })),
    budget: budgetOf(bench),
    boundaries:
      'Write only these outputs. You cannot reach the writer: put questions in submit, each with your assumption.',
    evidence: 'Cite only stored sources, by key. A figure or quotation must be in a passage that this call was shown.',
  };
}

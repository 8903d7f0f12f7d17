// Opening a gate that the workflow plans.
import type { RunEvent } from '../run/events.ts';
import type { GateItem } from '../run/gate.ts';
import type { Run } from '../run/run.ts';
import { callOf, type ItemState, progressOf, stepOf } from '../run/state.ts';
import { type Step, writes } from '../workflow/schema.ts';
import { goNoGo, scalingNotice } from './go-no-go.ts';
import { memory } from './memory.ts';
import { type GateContent, opened, plainChoices } from './parts.ts';
import { changesFile, publish } from './publish.ts';
import { review } from './review.ts';

const document = (run: Run, step: Step): Partial<GateContent> =>
  writes(step, 'outline')
    ? { notices: scalingNotice(run), offers: ['reject', 'answer', 'set-length'] }
    : { offers: step.role ? ['reject', 'answer'] : ['answer'] };

const CONTENT = { document, 'go-no-go': goNoGo, review, publish, memory };

/** The suggestions of roles to go back, by the id of their gate item. */
export const rollbacksSuggested = (run: Run) =>
  run.state.work.reports
    .flatMap(({ role, rollback }) => (rollback ? [{ role, ...rollback }] : []))
    .map((suggestion, index) => ({ ...suggestion, id: `back${index + 1}` }));

function rollbackItems(run: Run): GateItem[] {
  return rollbacksSuggested(run).map(({ id, role, step, reason }) => {
    const name = stepOf(run.state, step).title[run.lang];
    return {
      id,
      group: 'problem',
      chapters: [],
      views: [{ who: role, text: reason }],
      choices: plainChoices('stay', 'rollback'),
      recommended: 'stay',
      title: run.say(`Do “${name}” again?`, `要重做“${name}”吗？`),
    };
  });
}

/** A review that the writer went on without is never taken for one that found nothing. */
function notChecked(run: Run, gate: Step): string[] {
  if (gate.gate !== 'review' && gate.gate !== 'publish') return [];
  return run.state.workflow.steps.flatMap((step) => {
    // At publishing, each claim without a verdict is an item of its own.
    if (step.stage >= gate.stage || (gate.gate === 'publish' && writes(step, 'verdicts'))) return [];
    const skipped = progressOf(run.state, step.id).items.filter((item) => item.skipped);
    const name = [step.title[run.lang], ...(step.each ? skipped.map(({ item }) => item.id) : [])].join(' ');
    return skipped.length
      ? [run.say(`${name}: not checked. You went on without it.`, `${name}：未审，你选择了跳过。`)]
      : [];
  });
}

function upToNextGate(run: Run, step: Step): string[] {
  const later = run.state.workflow.steps.filter(({ stage }) => stage > step.stage);
  const stop = later.find(({ gate, confirm }) => gate || confirm)?.stage ?? Number.POSITIVE_INFINITY;
  return later.filter(({ stage }) => stage <= stop).map(({ id }) => id);
}

/** For a step with `confirm`: one chapter, before the next is built on it. */
export function chapterGate(run: Run, step: Step, { item, calls }: ItemState): RunEvent[] {
  const files = run.filesOf(step.id).filter((file) => file.item === item.id);
  const reports = calls.slice(-1).flatMap((id) => callOf(run.state, id).report ?? []);
  return [
    opened(run, {
      kind: 'document',
      step: step.id,
      item: item.id,
      files,
      reports,
      offers: ['reject', 'answer'],
      next: progressOf(run.state, step.id).items.some(({ result }) => !result) ? [step.id] : upToNextGate(run, step),
    }),
  ];
}

export function plannedGate(run: Run, step: Step): RunEvent[] {
  const kind = step.gate ?? 'document';
  const content = CONTENT[kind](run, step);
  const views = kind === 'publish' ? changesFile(run) : [];
  return [
    ...views,
    opened(run, {
      kind,
      step: step.id,
      reports: run.state.work.reports,
      next: upToNextGate(run, step),
      ...content,
      files: [...(content.files ?? run.filesOf(step.id)), ...views.map(({ file }) => file)],
      notices: [...notChecked(run, step), ...(content.notices ?? [])],
      items: [...(content.items ?? []), ...rollbackItems(run)],
    }),
  ];
}

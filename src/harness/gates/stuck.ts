// The gate for a call that could not pass its checks. No workflow plans it.

import { listed } from '../calls/tools/writing.ts';
import { type Staged, Workbench } from '../calls/workbench.ts';
import { asChapter } from '../kinds/chapter.ts';
import { batchesSchema } from '../kinds/edits.ts';
import { draftAtStart } from '../kinds/kind.ts';
import { applyBatches } from '../marks/apply.ts';
import { LOCK_TAG } from '../marks/locks.ts';
import { itemResult, itemSkipped } from '../run/drive/steps.ts';
import type { RunEvent } from '../run/events.ts';
import type { Gate } from '../run/gate.ts';
import { chapterText, excess, measure, stretched } from '../run/measure.ts';
import type { Run } from '../run/run.ts';
import { callOf, type ItemState, itemOf, stepOf } from '../run/state.ts';
import { ATTEMPTS } from '../run/store/layout.ts';
import { faultIn } from '../sensors/advice.ts';
import { parseManuscript } from '../text/manuscript.ts';
import { isReview, type Step } from '../workflow/schema.ts';
import { decided, opened, plainChoices } from './parts.ts';

const attemptPath = (call: string, index: number): string => `${ATTEMPTS}${call.replaceAll('/', '-')}-${index + 1}.md`;

/** The attempt with the fewest problems, with the writer's edits to it. */
function bestAttempt(run: Run, step: Step, owner: ItemState) {
  const attempts = owner.calls.map((id) => {
    const call = callOf(run.state, id);
    const bench = new Workbench(run, step, owner.item, call);
    const texts = bench.outputs.flatMap(({ name }, index) => {
      const path = attemptPath(id, index);
      const file = run.state.work.files[path];
      if (file) bench.staged[name] = run.blobs.text(file.hash);
      const text = bench.staged[name];
      return typeof text === 'string' ? [{ path, text, file }] : [];
    });
    const usable = bench.outputs.every(({ name, kind }) => {
      const value = bench.staged[name];
      return kind.schema.safeParse(value).success && !(typeof value === 'string' && kind.unreadable?.(value).length);
    });
    const problems = usable
      ? bench.outputs.flatMap((output) => output.kind.review(bench.valueOf(output), bench.job(output)).problems)
      : (call.failure?.problems ?? []);
    return { bench, texts, usable, problems, edited: texts.some(({ file }) => file) };
  });
  const rank = (attempt: (typeof attempts)[number]) =>
    attempt.edited ? -1 : attempt.usable ? attempt.problems.length : 1e6 - attempt.texts.length;
  const [best] = attempts.toReversed().sort((a, b) => rank(a) - rank(b));
  if (!best) throw new Error(`${step.id} has no attempt to hand over.`);
  return best;
}

/** The chapter's length in an attempt, where that breaks its budget. */
function misfit({ run, step, item, outputs, staged }: Workbench): number | undefined {
  const [count] = outputs
    .flatMap(({ name, kindName }) => {
      const value = staged[name];
      if (kindName === 'chapter' && typeof value === 'string') return [asChapter(item.id, value)];
      if (kindName !== 'edits') return [];
      const { text } = applyBatches(draftAtStart({ run, step }).text, batchesSchema.parse(value));
      return [chapterText(parseManuscript(text), item.id)];
    })
    .map((text) => measure(text, run.state.brief.count));
  return count !== undefined && excess(count, run.state.work.chapters[item.id]) ? count : undefined;
}

export function stuckGate(run: Run, step: Step, owner: ItemState): RunEvent[] {
  const { bench, texts, usable, problems } = bestAttempt(run, step, owner);
  const written = texts.map(({ path, text }) => run.written({ path, kind: 'attempt', step: step.id }, text));
  const choices = ['retry'];
  // Nothing after a style pass could see that it had changed a claim, and an exact option must apply as shown.
  const checkedLater = !step.sensors.includes('drift') && bench.outputs.every(({ kindName }) => kindName !== 'actions');
  // Only unlocking lets a locked sentence go.
  const keepsLocks = !problems.some((problem) => problem.startsWith(LOCK_TAG));
  if (usable && checkedLater && keepsLocks) choices.push('accept', ...(misfit(bench) === undefined ? [] : ['budget']));
  if (bench.outputs.every(({ kind }) => kind.empty !== undefined)) choices.push('skip');
  const title = [step.title[run.lang], owner.item.title].filter(Boolean).join(' · ');
  const reason = run.say(
    `“${title}” did not pass, even in a fresh attempt.`,
    `“${title}”换了新的上下文重试，仍未通过检查。`,
  );
  const views = problems.slice(0, 25).map((text) => ({ who: run.roleTitle(step), text: faultIn(text) }));
  return [
    ...written,
    opened(run, {
      kind: 'stuck',
      step: step.id,
      item: owner.item.id,
      files: written.map(({ file }) => file),
      offers: ['reject'],
      message: problems.length
        ? `${reason}\n${listed(problems.map(faultIn))}`
        : run.say('With your edit, it passes.', '经你修改，已通过检查。'),
      items: [
        {
          id: 'stuck',
          group: 'problem',
          title,
          chapters: [],
          views,
          choices: plainChoices(...choices),
          recommended: usable && !problems.length && checkedLater ? 'accept' : 'retry',
        },
      ],
    }),
  ];
}

function budgetFor(run: Run, chapter: string, count: number): RunEvent {
  const { chapters, whole } = run.state.work;
  const off = excess(count, chapters[chapter]);
  return {
    type: 'budgets-set',
    chapters: { ...chapters, [chapter]: stretched(chapters[chapter] ?? { min: count, max: count }, count) },
    whole: whole ? stretched(whole, off + (off > 0 ? whole.max : whole.min)) : undefined,
  };
}

export function decideStuck(run: Run, gate: Gate, choice: string): RunEvent[] {
  const step = stepOf(run.state, gate.step);
  const owner = itemOf(run.state, gate.step, gate.item);
  const summary = decided(gate, `${gate.items[0]?.title} → ${choice}`);
  if (choice === 'retry') return [summary, { type: 'item-retried', step: step.id, item: owner.item.id }];
  if (choice === 'skip' && isReview(step)) return [summary, ...itemSkipped(run, step, owner.item)];
  const { bench } = bestAttempt(run, step, owner);
  const staged: Staged = choice === 'skip' ? {} : bench.staged;
  const count = choice === 'budget' ? misfit(bench) : undefined;
  return [
    summary,
    ...(count === undefined ? [] : [budgetFor(run, owner.item.id, count)]),
    ...itemResult(run, step, owner.item, staged),
  ];
}

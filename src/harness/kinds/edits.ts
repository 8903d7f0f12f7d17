import * as z from 'zod';
import { applyBatches, applyUnlocked } from '../marks/apply.ts';
import { brokenLocks, lockProblem } from '../marks/locks.ts';
import { type MadeEdit, madeEditSchema, type RunEvent } from '../run/events.ts';
import { chapterCounts, chapterText, countOf, excess, rangeOf, worsened } from '../run/measure.ts';
import type { Run } from '../run/run.ts';
import { stepOf } from '../run/state.ts';
import { draftName } from '../run/store/layout.ts';
import { parseManuscript } from '../text/manuscript.ts';
import type { Manuscript } from '../text/types.ts';
import type { Step } from '../workflow/schema.ts';
import { introduced, standingSupport } from './change.ts';
import { defineKind, draftAtStart, type Job, type Review } from './kind.ts';
import { blocksAmong, warningsAmong } from './sensed.ts';

/** One batch for each use of the `edit` tool; a batch is located in the text that the one before it left. */
export const batchesSchema = z.array(z.array(madeEditSchema));

export function nextDraftPath(run: Run): string {
  const drafts = new Set(run.state.versions.filter(({ kind }) => kind === 'draft').map(({ path }) => path));
  return draftName(drafts.size + 1);
}

/** Edits go onto the draft as it is now: where the writer changed it meanwhile, those that still match apply. */
export function editedDraft(run: Run, step: Step, batches: MadeEdit[][]): RunEvent[] {
  const { text, made, held, notices } = applyUnlocked(run, batches);
  const draft = run.draft();
  const maker = draft?.step ? stepOf(run.state, draft.step) : undefined;
  // The exact edits and the instructions of one review make one new draft.
  const sameRound = draft && maker?.do === 'apply-edits' && maker.stage === step.stage - 1;
  const events: RunEvent[] = [
    run.written({ path: sameRound ? draft.path : nextDraftPath(run), kind: 'draft', step: step.id }, text),
    { type: 'edits-made', edits: made },
    ...notices,
  ];
  const missed = batches.flat().length - made.length - held;
  const notice = run.say(
    `${missed} edits no longer matched the draft and were left out.`,
    `${missed} 处修改已对不上稿子，未应用。`,
  );
  return missed ? [...events, { type: 'logged', level: 'warn', text: notice }] : events;
}

function lengths({ run, step, item }: Job, before: Manuscript, after: Manuscript): Review {
  const { work, brief } = run.state;
  const [was, is] = [chapterCounts(before, brief.count), chapterCounts(after, brief.count)];
  const parts = [...is]
    .filter(([id]) => (step.each ? id === item.id : true))
    .map(([id, count]) => ({
      name: `Chapter ${id}`,
      count,
      was: was.get(id) ?? 0,
      budget: item.fit ?? work.chapters[id],
    }));
  const whole = {
    count: countOf(after, brief.count),
    was: countOf(before, brief.count),
    budget: work.whole ?? undefined,
  };
  if (!step.each) parts.push({ name: 'The whole', ...whole });
  return {
    remarks: parts.map(
      ({ name, count, was, budget }) => `${name}: ${was} → ${count}${budget ? `, budget ${rangeOf(budget)}` : ''}.`,
    ),
    problems: parts.flatMap(({ name, count, was, budget }) => {
      const off = item.fit ? excess(count, budget) : worsened(was, count, budget);
      if (count === 0 && was > 0) return [`[length] ${name} would be empty. Keep its text.`];
      return off ? [`[length] ${name} is ${count}. ${off > 0 ? 'Cut' : 'Add'} at least ${Math.abs(off)}.`] : [];
    }),
  };
}

export const edits = defineKind({
  form: 'edits',
  schema: batchesSchema,
  empty: [],
  material: (job, hasSources) =>
    job.item.instructions && !hasSources
      ? job.show(standingSupport(job.run, parseManuscript(chapterText(draftAtStart(job), job.item.id))))
      : '',
  review(batches, job) {
    const before = draftAtStart(job);
    const after = parseManuscript(applyBatches(before.text, batches).text);
    const findings = introduced(job, before, after);
    const { problems, remarks = [] } = lengths(job, before, after);
    return {
      problems: [
        ...problems,
        ...blocksAmong(findings),
        ...brokenLocks(job.run, before.text, after.text).map(lockProblem),
      ],
      remarks: [...remarks, ...warningsAmong(findings)],
    };
  },
  finish: (parts, { run, step }) =>
    parts.length
      ? editedDraft(
          run,
          step,
          parts.flatMap(({ value }) => value),
        )
      : [],
});

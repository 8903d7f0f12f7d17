import { fence } from '../calls/fence.ts';
import { sha256 } from '../hash.ts';
import { brokenLocks, lockProblem } from '../marks/locks.ts';
import { type Actions, actionsSchema, LETTERS, type Option, type Synthesis } from '../review/actions-schema.ts';
import { brokenBudgets, tallyIn } from '../review/basis.ts';
import { reviewItems } from '../review/items.ts';
import { synthesisView } from '../review/views.ts';
import { draftFindings } from '../run/sensing.ts';
import { isAboutVerdict } from '../sensors/subjects.ts';
import { isWaived } from '../sensors/waivers.ts';
import { applyEdits } from '../text/edits.ts';
import { parseManuscript } from '../text/manuscript.ts';
import { paragraphs } from '../text/say.ts';
import { introduced } from './change.ts';
import { defineKind, draftAtStart, type Job, type Target } from './kind.ts';
import { findingText, type ReviewFinding, reviewFindingsSchema } from './review-findings.ts';
import { blocksAmong } from './sensed.ts';

/** What would stop the piece at publishing is best decided now, with the rest. Verdicts come in their own report. */
function sensorFindings(target: Target): ReviewFinding[] {
  const draft = draftAtStart(target);
  const found = draftFindings(target.run, draft)
    .filter(({ severity, sensor }) => severity === 'block' || sensor === 'pairing')
    .filter((finding) => !isAboutVerdict(finding))
    .filter((finding) => !isWaived(finding, draft, target.run.state.waivers))
    .map(
      (finding): ReviewFinding => ({
        id: `${finding.sensor}-${sha256(`${finding.chapter} ${finding.subject}`).slice(0, 4)}`,
        by: finding.sensor,
        blocks: finding.severity === 'block',
        severity: finding.severity === 'block' ? 'high' : 'low',
        chapters: [finding.chapter],
        problem: finding.message,
        passages: finding.passage ? [finding.passage] : [],
        quote: finding.sensor === 'length' ? undefined : finding.text,
      }),
    );
  return [...new Map(found.map((finding) => [finding.id, finding])).values()];
}

function findingsFor(target: Target): ReviewFinding[] {
  const { run, step } = target;
  const reports = [...run.filesOfKind('findings'), ...run.filesOfKind('verdicts')];
  const given = reports.filter((file) => step.in.includes(file.step ?? ''));
  return [...given.flatMap((file) => run.data(file, reviewFindingsSchema)), ...sensorFindings(target)];
}

function optionProblems(option: Option, job: Job): string[] {
  const draft = draftAtStart(job);
  const ids = draft.chapters.map(({ id }) => id);
  const stray = [...option.edits, ...option.instructions].find(({ chapter }) => !ids.includes(chapter));
  if (stray) return [`there is no chapter "${stray.chapter}". Use one of ${ids.join(', ')}.`];
  if (!option.edits.length) return [];
  const { text, failed } = applyEdits(draft.text, option.edits);
  if (failed.length) return failed.map(({ message }) => message);
  const blocking = blocksAmong(introduced(job, draft, parseManuscript(text)));
  return [...blocking, ...brokenLocks(job.run, draft.text, text).map(lockProblem)];
}

const commonMarksIn = (text: string): number => text.match(/[{｛]\s*\.common\s*[}｝]/g)?.length ?? 0;

/** Many writers take every recommendation, so none may print what a reviewer only remembers. */
const restsOnMemory = ({ edits }: Option): boolean =>
  edits.some((edit) => commonMarksIn(edit.new) > commonMarksIn(edit.old));

function itemProblems({ id, group, options, recommended }: Actions['items'][number], job: Job): string[] {
  const letters = LETTERS.slice(0, options.length);
  const problems = options.flatMap((option, index) =>
    optionProblems(option, job).map((problem) => `Item ${id}, option ${letters[index]}: ${problem}`),
  );
  if (!letters.includes(recommended))
    problems.push(`Item ${id}: \`recommended\` must be one of ${letters.join(', ')}.`);
  const chosen = options[letters.indexOf(recommended)];
  if (chosen && restsOnMemory(chosen))
    problems.push(
      `Item ${id}: the recommended option adds a fact that no stored source holds. Recommend one that narrows the claim, and keep this as the alternative.`,
    );
  if (group === 'conflict' && options.length < 2)
    problems.push(`Item ${id}: a conflict needs an option for each side.`);
  return problems;
}

function accountingProblems({ items, absorbed, findings }: Synthesis): string[] {
  const named = new Set([...items, ...absorbed].flatMap(({ from }) => from));
  const known = new Set(findings.map(({ id }) => id));
  const lost = [...known].filter((id) => !named.has(id));
  if (!lost.length) return [];
  // Alone, a stray id does no harm: a sensor's finding can go while the call runs.
  const unknown = [...named].filter((id) => !known.has(id));
  const hint = unknown.length ? ` These are not ids from <findings>: ${unknown.join(', ')}.` : '';
  return [`Put each of these findings in an item's \`from\`, or in \`absorbed\`: ${lost.join(', ')}.${hint}`];
}

function recommendedProblems(synthesis: Synthesis, job: Job): string[] {
  const draft = draftAtStart(job);
  const items = reviewItems(synthesis, draft, job.run.state.brief.count);
  const choices = Object.fromEntries(items.map(({ id, recommended }) => [id, { choice: recommended ?? '' }]));
  const totals = tallyIn(job.run, items, { choices }, draft);
  return [
    ...totals.overlaps.map(
      (pair) => `The recommended options of ${pair.join(' and ')} edit the same text. Merge or narrow them.`,
    ),
    ...brokenBudgets(totals).map(
      (broken) => `With every recommendation taken, ${broken}. Make up for it within an option.`,
    ),
  ];
}

export const actions = defineKind({
  form: 'data',
  schema: actionsSchema,
  material: (job) =>
    `<findings>\n${findingsFor(job)
      .map((finding) => {
        const { id, by, severity, chapters, passages } = finding;
        const about = { id, by, severity, chapters: chapters.join(' ') };
        return paragraphs(fence('finding', about, findingText(finding)), job.show(passages));
      })
      .join('\n')}\n</findings>`,
  review(value, job) {
    const synthesis = { ...value, findings: findingsFor(job) };
    const problems = value.items.flatMap((item) => itemProblems(item, job));
    if (!problems.length) problems.push(...recommendedProblems(synthesis, job));
    return { problems: [...accountingProblems(synthesis), ...problems] };
  },
  finish: (parts, target) =>
    parts.map(({ value }) => {
      const { run, step, path } = target;
      const data = { ...value, findings: findingsFor(target) };
      return run.written({ path, kind: 'actions', step: step.id }, synthesisView(run, data), { data });
    }),
});

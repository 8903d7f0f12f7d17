import type { RunEvent } from '../run/events.ts';
import { excess, rangeOf } from '../run/measure.ts';
import type { Run } from '../run/run.ts';
import { sense } from '../run/sensing.ts';
import { parseManuscript } from '../text/manuscript.ts';
import { HEAD } from '../text/types.ts';
import { languageProblems, proseSchema } from './document.ts';
import { evidenceOf } from './evidence-map.ts';
import { defineKind, type Job } from './kind.ts';
import { chapterBudgets, type Outline, parseOutline, totalOf } from './outline-text.ts';
import { describeFinding } from './sensed.ts';

const MOST_CHAPTERS = 100;

function unreadable(text: string): string[] {
  const { chapters } = parseOutline(text);
  if (!chapters.length || chapters.length > MOST_CHAPTERS)
    return [
      `It has ${chapters.length} chapters, and needs 1 to ${MOST_CHAPTERS}. Each is "## Title <!-- c1 -->" with a "- Budget: 900" line.`,
    ];
  return chapters.flatMap(({ id, title, target }, index) => [
    ...(target > 0 ? [] : [`Chapter ${id} (${title}) needs a Budget in digits, such as "- Budget: 900".`]),
    ...(chapters.findIndex((other) => other.id === id) < index
      ? [`Two chapters are ${id}. Give each its own id.`]
      : []),
  ]);
}

function evidenceProblems(outline: Outline, run: Run): string[] {
  if (!run.filesOfKind('evidence').length) return [];
  const known = new Set(evidenceOf(run).map((item) => item.id));
  return outline.chapters.flatMap(({ id, evidence, gaps }) => {
    const unknown = evidence.filter((item) => !known.has(item));
    if (unknown.length)
      return [`Chapter ${id}: ${unknown.join(', ')} is not in the evidence map. Use the ids shown there.`];
    return evidence.length || gaps.length ? [] : [`Chapter ${id} has no Evidence. List its items, or register a Gap.`];
  });
}

/** A title prints, so it is checked as part of a piece that cites all the evidence. */
function headProblems({ titles, decks }: Outline, run: Run): string[] {
  const keys = [...new Set(evidenceOf(run).map((item) => `@${item.passage.key}`)), '@me'];
  const lines = [...titles.map((title) => `# ${title}`), ...decks.map((deck) => `## ${deck}`)];
  const manuscript = parseManuscript(`${lines.join('\n\n')}\n\n<!-- c1 -->\n\nx [${keys.join('; ')}].\n`);
  return sense(run, manuscript)
    .filter(({ severity, chapter }) => severity === 'block' && chapter === HEAD)
    .map((finding) => `In a Title or Deck: ${describeFinding(finding)}`);
}

function problemsOf(text: string, { run, step }: Job): string[] {
  const broken = unreadable(text);
  if (broken.length) return broken;
  const outline = parseOutline(text);
  const { whole } = run.state.work;
  const problems = [...languageProblems(text, run), ...evidenceProblems(outline, run), ...headProblems(outline, run)];
  if (step.gate === 'go-no-go' && !outline.recommendation)
    problems.push('Before the chapters, add "- Recommendation: go" or "- Recommendation: no-go".');
  if (!outline.titles.length) problems.push('Before the chapters, add at least one "- Title: …" line.');
  const narrower = step.gate === 'go-no-go' && outline.recommendation === 'no-go';
  if (whole && !narrower && excess(totalOf(outline), whole))
    problems.push(`The Budgets add up to ${totalOf(outline)}. Make them add up to within ${rangeOf(whole)}.`);
  return problems;
}

export const budgetsFrom = (run: Run, outline: Outline, whole = run.state.work.whole): RunEvent => ({
  type: 'budgets-set',
  whole: whole ?? undefined,
  chapters: chapterBudgets(outline, whole, run.state.brief.count),
});

export const outline = defineKind({
  form: 'markdown',
  schema: proseSchema,
  unreadable,
  review: (text, job) => ({ problems: problemsOf(text, job) }),
  finish: (parts, { run, step, path }) =>
    parts.flatMap(({ value }) => [
      run.written({ path, kind: 'outline', step: step.id }, `${value.trim()}\n`),
      budgetsFrom(run, parseOutline(value)),
    ]),
});

// All that a gate has to say, apart from its items.

import { estimateAhead } from '../../harness/estimate/estimate.ts';
import { questionsOf, whyStopped } from '../../harness/gates/told.ts';
import type { Gate, Report } from '../../harness/run/gate.ts';
import { t } from '../messages/index.ts';
import { stepTitle } from '../run/pipeline.ts';
import type { Session } from '../run/session.ts';
import { dollars, ordinal, range } from '../text/format.ts';
import { accent, bad, bold, dim, good, type Line, line, warn, widthOf } from '../text/line.ts';
import { markdown } from '../text/markdown.ts';
import { table } from '../text/table.ts';
import { type Content, paragraph, remembered, stacked, wrap } from '../text/wrap.ts';

export interface Section {
  title: string;
  content: Content;
}

/** Of a longer way to the next gate, the start and the end are named. */
const MOST_STEPS = 4;

/** Where there are items, `a` adopts one. */
export const answerKeyAt = ({ items }: Gate): string => (items.length > 0 ? 'm' : 'a');

function coverage({ coverage: chapters = [], recommendation }: Gate, width: number): Line[] {
  const rows = chapters.map((chapter, i) => [
    line(`${ordinal(i)} ${chapter.title}`),
    line(range(chapter)),
    chapter.thin ? warn(`${chapter.excerpts} ${t.gate.thin}`) : line(String(chapter.excerpts)),
    line(String(chapter.sources)),
    chapter.gaps.length > 0 ? warn(String(chapter.gaps.length)) : dim('—'),
  ]);
  return stacked(
    recommendation && wrap((recommendation === 'go' ? good : bad)(t.gate.recommendation[recommendation]), width),
    rows.length > 0 && table([t.gate.coverageColumns.map((name) => line(name)), ...rows], width),
    chapters.flatMap(({ gaps }, i) => gaps.flatMap((gap) => wrap(gap, width, warn(`${ordinal(i)} ${t.gate.gap}  `)))),
  );
}

function questions(gate: Gate, width: number): Line[] {
  const rows = questionsOf(gate).map(({ question, assumption }, i) =>
    wrap(
      line(bold(question), assumption && line('\n', dim(t.gate.otherwise), assumption)),
      width,
      accent(`${i + 1}. `),
    ),
  );
  return stacked(...rows, gate.offers.includes('answer') && wrap(dim(t.gate.howToAnswer(answerKeyAt(gate))), width));
}

function report({ role, summary, assumptions, risks }: Report, width: number): Line[] {
  const points = (label: Line, texts: string[]) => texts.flatMap((text) => wrap(text, width, line(label, '  ')));
  return [
    ...paragraph(line(accent(role), '  ', summary), width),
    ...points(dim(t.gate.assumed), assumptions),
    ...points(warn(t.gate.risk), risks),
  ];
}

/** Questions come before the files, which may be long. With `notesFirst`, so does all that was said about them. */
export function sectionsOf({ follower }: Session, gate: Gate, notesFirst = false): Section[] {
  const { reports, notices } = gate;
  const message = gate.items.length > 0 ? gate.message : whyStopped(gate);
  const section = (title: string, present: unknown, content: Content): Section[] =>
    present ? [{ title, content }] : [];
  const files = gate.files.map(({ path, hash }) => ({ title: path, content: markdown(follower.text(hash)) }));
  const notes = [
    ...section(t.gate.notices, notices.length, (width) => notices.flatMap((text) => wrap(text, width, warn('! ')))),
    ...section(t.gate.reports, reports.length, (width) => stacked(...reports.map((one) => report(one, width)))),
  ];
  return [
    ...section(t.gate.why, message, (width) => wrap(message, width)),
    ...section(t.gate.coverage, gate.coverage || gate.recommendation, (width) => coverage(gate, width)),
    ...section(t.gate.questions, questionsOf(gate).length, (width) => questions(gate, width)),
    ...(notesFirst ? [...notes, ...files] : [...files, ...notes]),
  ];
}

/** The sections as one text, each under a rule, with the row at which each starts. */
export function joinSections(sections: Section[]): { content: Content; starts: number[] } {
  const starts: number[] = [];
  const content = remembered((width) => {
    let rows: Line[] = [];
    for (const [i, section] of sections.entries()) {
      starts[i] = rows.length && rows.length + 1;
      const name = line(dim('── '), bold(section.title), ' ');
      rows = stacked(rows, [
        line(name, dim('─'.repeat(Math.max(0, width - widthOf(name))))),
        ...section.content(width),
      ]);
    }
    return rows;
  });
  return { content, starts };
}

export function whatFollows({ view, follower }: Session, gate: Gate): Line {
  const isPublishing = gate.kind === 'publish';
  if (gate.next.length === 0) return dim(isPublishing ? t.gate.publishes : t.gate.nothingFollows);
  // The estimate is at the shipped models' prices, which say nothing of a model whose price is unknown.
  const usd = view.demo || view.cost.usd === null ? undefined : estimateAhead(follower.run)?.usd;
  // The cost comes first, so that a narrow window cuts the list and not the figure.
  const cost = usd === undefined ? '' : t.gate.roughly(dollars(Math.max(usd, 0.01)));
  const steps = gate.next.map((id) => stepTitle(view, id));
  if (steps.length > MOST_STEPS) steps.splice(2, steps.length - 3, '…');
  return line(dim((isPublishing ? t.gate.publishesThen : t.gate.starts)(cost)), steps.join(' → '));
}

export const gateTitle = ({ view }: Session, gate: Gate): string => {
  const [step, kind] = [stepTitle(view, gate.step), t.gate.kinds[gate.kind]];
  return `◆ ${kind ? `${kind} · ` : ''}${step}`;
};

/** A review that was skipped must never pass for one that found nothing. */
export function skippedReviews({ view }: Session): Line | false {
  const names = view.steps.filter(({ unchecked }) => unchecked).map(({ id }) => stepTitle(view, id));
  return names.length > 0 && warn(`! ${t.gate.notChecked(names)}`);
}

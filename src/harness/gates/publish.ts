import { describeFinding } from '../kinds/sensed.ts';
import { commentOrder, openComments, publishCommentItems, settled } from '../marks/comments.ts';
import { changesView, editsFor } from '../review/views.ts';
import type { Order, RunEvent } from '../run/events.ts';
import type { Gate } from '../run/gate.ts';
import { chapterCounts } from '../run/measure.ts';
import type { Run } from '../run/run.ts';
import { budgetNamedBy, draftFindings, pieceOf } from '../run/sensing.ts';
import { stepOf } from '../run/state.ts';
import { CHANGES } from '../run/store/layout.ts';
import { faultIn } from '../sensors/advice.ts';
import type { Finding, Waiver } from '../sensors/types.ts';
import { waiverFor } from '../sensors/waivers.ts';
import { parseManuscript } from '../text/manuscript.ts';
import type { Manuscript } from '../text/types.ts';
import { voiceNotices } from '../voice/voice.ts';
import { type Step, writes } from '../workflow/schema.ts';
import { headItems, withHead } from './head.ts';
import { type Chosen, decided, describeChoice, type GateContent } from './parts.ts';
import { findingItems, markItems, openFindings, unconfirmedMarks } from './publish-items.ts';
import { orderedWithRefit } from './refit.ts';
import { release } from './release.ts';

/** The view is written before the gate opens, which then shows it. */
export const changesFile = (run: Run) =>
  run.state.work.orders.length
    ? [run.written({ path: CHANGES, kind: 'view' }, changesView(run), { why: run.say('revision', '修订') })]
    : [];

export function publish(run: Run, step: Step): Partial<GateContent> {
  const findings = draftFindings(run);
  const draft = run.draft();
  const idle = run.state.work.orders.filter((order) => !editsFor(run, order).length);
  return {
    files: draft ? [draft] : [],
    items: [
      ...headItems(run),
      ...publishCommentItems(run, Boolean(step.back)),
      ...findingItems(run, step, findings),
      ...markItems(run, step),
    ],
    notices: [
      ...idle.map(({ id, title }) => run.say(`${id} made no change: ${title}`, `${id} 没有产生改动：${title}`)),
      ...findings.filter(({ severity }) => severity === 'warn').map((finding) => faultIn(describeFinding(finding))),
      ...voiceNotices(run),
    ],
    offers: [...(step.back ? (['reject'] as const) : []), ...(step.again ? (['again'] as const) : [])],
  };
}

export function noteOrder(run: Run, note: string): Order {
  const text = `The writer's note on the whole piece. Do the part that concerns this chapter, if any: ${note}`;
  const instructions = run.manuscript().chapters.map(({ id }) => ({ chapter: id, text }));
  return { id: 'note', title: note, edits: [], instructions };
}

function fixEvents(run: Run, fixes: Chosen[], open: Map<string, Finding[]>): RunEvent[] {
  const isLength = ({ item }: Chosen) => open.get(item.id)?.[0]?.sensor === 'length';
  const comments = openComments(run);
  const orders = fixes
    .filter((fix) => !isLength(fix))
    .map(({ item, text: words }): Order => {
      const comment = comments.find(({ id }) => id === item.id);
      if (comment) return commentOrder(run, comment, words);
      const found = item.views.map(({ who, text }) => `${who}: ${text}`).join('\n');
      const task = item.quote ? `Mend “${item.quote}”.` : 'Cite a source for each of these marked passages, or cut it.';
      const text = [task, found, words && `The writer adds: ${words}`].filter(Boolean).join('\n');
      return {
        id: item.id,
        title: item.title,
        edits: [],
        instructions: item.chapters.map((chapter) => ({ chapter, text })),
      };
    });
  const broken = fixes.filter(isLength).map(({ item }) => budgetNamedBy(open.get(item.id)?.[0]));
  return orderedWithRefit(run, orders, broken, chapterCounts(run.manuscript(), run.state.brief.count));
}

/** A length is waived as it will be with the chosen title and deck. */
function waiversIn(run: Run, waived: Chosen[], open: Map<string, Finding[]>, after: Manuscript): Waiver[] {
  let findingsAfter: Finding[] | undefined;
  return waived.flatMap(({ item, text }) => {
    const group = open.get(item.id) ?? [];
    const [finding] = group;
    if (finding?.sensor !== 'length') return group.map((each) => waiverFor(each, run.manuscript(), text));
    findingsAfter ??= draftFindings(run, after);
    return findingsAfter
      .filter((other) => other.sensor === 'length' && budgetNamedBy(other) === budgetNamedBy(finding))
      .map((other) => waiverFor(other, after, text));
  });
}

export async function decidePublish(run: Run, gate: Gate, chosen: Chosen[], at: number): Promise<RunEvent[]> {
  const step = stepOf(run.state, gate.step);
  const having = (id: string) => chosen.filter(({ choice }) => choice.id === id);
  const settles = having('waive').length > 0 || having('fix').length > 0;
  const open = openFindings(run, settles ? draftFindings(run) : []);
  const { text, versions } = withHead(run, chosen);
  const after = parseManuscript(text);
  const waivers = [
    ...waiversIn(run, having('waive'), open, after),
    ...(having('confirm').length ? unconfirmedMarks(run) : []),
  ];
  const events = [...waivers.map((waiver): RunEvent => ({ type: 'waived', waiver })), ...versions];
  const comments = settled(gate.items.filter(({ group }) => group === 'comment'));

  const said = (head: string, passed = false) =>
    decided(gate, [head, ...chosen.map(describeChoice)].join('\n'), passed);
  const sentBack = said(run.say('sent findings back', '退回了未决问题'));
  if (step.back && having('fix').length)
    return [
      ...events,
      sentBack,
      ...comments,
      ...fixEvents(run, having('fix'), open),
      { type: 'reopened', step: step.back },
    ];
  const checker = run.state.workflow.steps.findLast((other) => other.stage < step.stage && writes(other, 'verdicts'));
  if (checker && having('check').length)
    return [...events, sentBack, ...comments, { type: 'reopened', step: checker.id }];

  const piece = pieceOf(run, after, [...run.state.waivers, ...waivers]);
  if (!piece.open.length)
    return [...events, said(run.say('published', '批准发布'), true), ...comments, ...(await release(run, piece, at))];
  const reason = run.say(
    'chose a title and deck. Nothing is published yet: they bring a finding of their own',
    '选定了标题与导语。它们带来了新的问题，所以还没有发布',
  );
  return [...events, said(reason), ...comments];
}

// From "submit" to an approved gate: whatever stands in the way is shown first, with the ways out.

import type { Decision } from '../../harness/run/commands.ts';
import type { GateItem } from '../../harness/run/gate.ts';
import { t } from '../messages/index.ts';
import { withModel } from '../run/recording.ts';
import type { Session } from '../run/session.ts';
import { available, type Binding, bind, DECIDES } from '../shell/keys.ts';
import { accent, dim, type Line, line, type Part, warn } from '../text/line.ts';
import { stacked, wrap } from '../text/wrap.ts';
import { dialog } from '../widgets/dialog.ts';
import type { Choices } from './choices.ts';
import { choiceName } from './item-detail.ts';
import { whatFollows } from './sections.ts';
import type { Totals } from './totals.ts';

export interface Submission {
  session: Session;
  choices: Choices;
  totals?: Totals;
  goTo(item: GateItem): void;
}

function ask({ session }: Submission, title: string, text: Part, points: [Line, Line][], answers: Binding[]): void {
  const content = (width: number) =>
    stacked(
      wrap(text, width),
      points.flatMap(([lead, rest]) => wrap(rest, width, lead)),
    );
  session.app.open(dialog(session.app, { title, content, answers }));
}

function askAboutUndecided(submission: Submission, undecided: GateItem[]): void {
  const { session, choices, goTo } = submission;
  const unadvised = undecided.filter(({ recommended }) => !recommended);
  if (unadvised[0]) {
    goTo(unadvised[0]);
    session.app.say(t.review.yoursToDecide(unadvised.length), 'warn');
    return;
  }
  const points = undecided.map(({ id, title, choices: options, recommended }): [Line, Line] => {
    const advised = options.find((option) => option.id === recommended);
    return [
      accent(choices.gate.kind === 'review' ? `${id} ` : '· '),
      line(dim(`${title} → `), advised && choiceName(advised)),
    ];
  });
  const take = () => {
    choices.recommend(undecided);
    return submit(submission);
  };
  const text = line(t.review.undecidedBody, '\n', whatFollows(session, choices.gate));
  ask(submission, t.review.undecidedTitle(undecided.length), text, points, [
    bind('y', t.keys.approveRecommended, take, DECIDES),
  ]);
}

function askAboutOverlap(submission: Submission, ids: string[]): void {
  const { session, choices, goTo } = submission;
  const pair = choices.gate.items.filter(({ id }) => ids.includes(id));
  const [first, second] = pair;
  if (!first || !second) return;
  const settle = (item: GateItem, choice: string, text?: string) => () => {
    choices.choose(item, choice, text);
    goTo(item);
  };
  const wanted = choices.chosen(second);
  const instruction = [
    second.title,
    wanted?.label,
    ...(wanted?.edits ?? []).map((edit) => `${edit.old} → ${edit.new}`),
  ].join('\n');
  const points = pair.map((item): [Line, Line] => [
    accent(`${item.id} `),
    line(item.title, dim(` · ${choices.chosen(item)?.label}`)),
  ]);
  ask(submission, t.review.overlapTitle, t.review.overlapBody, points, [
    bind('1', t.review.keepOnly(first.id), settle(second, 'reject')),
    bind('2', t.review.keepOnly(second.id), settle(first, 'reject')),
    bind('m', t.review.merge(second.id), withModel(session, settle(second, 'compromise', instruction))),
  ]);
}

async function approve({ session, choices }: Submission, budget?: Decision['budget']): Promise<void> {
  await session.send({ type: 'approve', gate: choices.gate.id, decision: { ...choices.decision, budget } });
  choices.submitted = true;
}

export async function submit(submission: Submission): Promise<void> {
  const { session, choices, totals } = submission;
  if (choices.undecided.length > 0) return askAboutUndecided(submission, choices.undecided);
  const result = totals?.of(choices.decision);
  if (result?.overlaps[0]) return askAboutOverlap(submission, result.overlaps[0]);
  const broken = result ? (totals?.broken(result) ?? []) : [];
  if (broken.length === 0) return approve(submission);
  const answers = available(
    bind(
      'f',
      t.keys.refit,
      withModel(session, () => approve(submission, 'refit')),
      DECIDES,
    ),
    bind('m', t.keys.moveBudget, () => approve(submission, 'move'), DECIDES),
  );
  ask(
    submission,
    t.review.budgetTitle,
    t.review.budgetBody,
    broken.map((text) => [warn('! '), line(text)]),
    answers,
  );
}

// The review gate: one list of choices, which become orders for the revision.
import { tell } from '../language.ts';
import { breaksLock } from '../marks/apply.ts';
import { reviewCommentItems, settled } from '../marks/comments.ts';
import { type Synthesis, synthesisSchema } from '../review/actions-schema.ts';
import { brokenBudgets, tallyIn } from '../review/basis.ts';
import { COMPROMISE, REJECT, reviewItems } from '../review/items.ts';
import type { Tally } from '../review/tally.ts';
import { absorbedOf, decisionsView } from '../review/views.ts';
import type { Decision } from '../run/commands.ts';
import type { Order, RunEvent } from '../run/events.ts';
import type { Gate, GateItem } from '../run/gate.ts';
import { stretched } from '../run/measure.ts';
import type { Run } from '../run/run.ts';
import { stepOf, WRITER } from '../run/state.ts';
import { oneLine } from '../text/say.ts';
import type { Step } from '../workflow/schema.ts';
import { type Chosen, Declined, decided, describeChoice, type GateContent, said } from './parts.ts';
import { orderedWithRefit } from './refit.ts';

/** An estimate may be this far out, so a budget moved for one leaves that much room. */
const ESTIMATE_ROOM = 0.05;

function itemsOf(run: Run, synthesis: Synthesis): GateItem[] {
  const blocking = synthesis.findings.filter(({ blocks }) => blocks).map(({ id }) => id);
  const warning = {
    who: run.say('If you reject', '若不采纳'),
    text: run.say('It will need your waiver before the piece is published.', '发布之前需要你亲自豁免。'),
  };
  return reviewItems(synthesis, run.manuscript(), run.state.brief.count).map((item) => {
    const from = synthesis.items.find(({ id }) => id === item.id)?.from ?? [];
    return from.some((id) => blocking.includes(id)) ? { ...item, views: [...item.views, warning] } : item;
  });
}

/** An option that would change a locked sentence is not offered while the lock stands. */
function withinLocks(run: Run, item: GateItem): GateItem {
  const barred = item.choices
    .filter(({ edits = [] }) => breaksLock(run, run.manuscript().text, edits))
    .map(({ id }) => id);
  if (!barred.length) return item;
  const text = run.say(
    `Option ${barred.join(', ')} would change a sentence that you locked. Unlock it to have the choice.`,
    `选项 ${barred.join('、')} 会改动你锁定的句子，解锁后才能选。`,
  );
  return {
    ...item,
    views: [...item.views, { who: run.say('Locked', '已锁定'), text }],
    choices: item.choices.filter(({ id }) => !barred.includes(id)),
    recommended: barred.includes(item.recommended ?? '') ? REJECT : item.recommended,
  };
}

export function review(run: Run, step: Step): Partial<GateContent> {
  const files = run.filesOf(step.id).filter(({ kind }) => kind === 'actions');
  const syntheses = files.map((file) => run.data(file, synthesisSchema));
  const draft = run.draft();
  return {
    files: draft ? [...files, draft] : files,
    items: [
      ...reviewCommentItems(run),
      ...syntheses.flatMap((synthesis) => itemsOf(run, synthesis)).map((item) => withinLocks(run, item)),
    ],
    absorbed: syntheses.flatMap((synthesis) => absorbedOf(run, synthesis)),
    offers: ['reject'],
  };
}

function orderFor({ item, choice, text }: Chosen): Order {
  const about = `${item.title}${item.quote ? ` (“${oneLine(item.quote)}”)` : ''}`;
  if (choice.id !== COMPROMISE) {
    const instructions = (choice.instructions ?? []).map((given) => ({ ...given, text: `${about}: ${given.text}` }));
    return { id: item.id, title: `${item.title}: ${choice.label}`, edits: choice.edits ?? [], instructions };
  }
  const options = item.choices.filter(({ label }) => label).map(({ id, label }) => `${id}: ${label}`);
  const instruction = `${about}. The options were ${options.join('; ')}. The writer decided instead: ${text}`;
  const instructions = item.chapters.map((chapter) => ({ chapter, text: instruction }));
  return { id: item.id, title: `${item.title}: ${text}`, edits: [], instructions };
}

function ownOrders(run: Run, added: NonNullable<Decision['added']>): Order[] {
  const ids = run.manuscript().chapters.map(({ id }) => id);
  return added.map(({ chapter, text }, index) => {
    if (!ids.includes(chapter) || !text.trim())
      throw new Declined(
        tell(
          `Your own item needs its text and one of the chapters ${ids.join(', ')}.`,
          `你自己加的条目要写明内容，并指定 ${ids.join('、')} 中的一章。`,
        ),
      );
    return {
      id: `W${index + 1}`,
      title: text,
      edits: [],
      instructions: [{ chapter, text: `The writer asks: ${text}` }],
    };
  });
}

function movedBudgets(run: Run, { chapters, whole, estimated }: Tally): RunEvent {
  const { work } = run.state;
  const reach = ({ count, over }: Tally['whole']) =>
    count + (estimated ? Math.sign(over) * Math.ceil(count * ESTIMATE_ROOM) : 0);
  const moved = Object.entries(work.chapters).map(([id, budget]) => {
    const total = chapters.find((chapter) => chapter.id === id);
    return [id, total?.over ? stretched(budget, reach(total)) : budget];
  });
  return {
    type: 'budgets-set',
    chapters: Object.fromEntries(moved),
    whole: work.whole && whole.over ? stretched(work.whole, reach(whole)) : undefined,
  };
}

export function decideReview(run: Run, gate: Gate, chosen: Chosen[], decision: Decision): RunEvent[] {
  const totals = tallyIn(run, gate.items, decision);
  const [overlap] = totals.overlaps;
  if (overlap)
    throw new Declined(
      tell(
        `${overlap.join(' and ')} change the same text. Take another option for one, reject it, or compromise.`,
        `${overlap.join(' 和 ')} 改的是同一处文字。请给其中一条换个选项、不采纳，或折中。`,
      ),
    );
  const broken = [...totals.chapters, totals.whole].filter(({ over }) => over).map(({ id }) => id);
  if (broken.length && !decision.budget)
    throw new Declined(
      tell(
        `${brokenBudgets(totals).join('; ')}. Choose otherwise, have the revision make up for it (--budget refit), or move the budget (--budget move).`,
        `${brokenBudgets(totals, tell).join('；')}。可以改选别的，让修订补足差额（--budget refit），或调整字数范围（--budget move）。`,
      ),
    );
  const own = ownOrders(run, decision.added ?? []);
  const orders = [...chosen.map(orderFor), ...own].filter(
    ({ edits, instructions }) => edits.length + instructions.length,
  );
  const events = settled(gate.items.filter(({ group }) => group === 'comment'));
  const moved = decision.budget === 'move';
  if (broken.length && moved) events.push(movedBudgets(run, totals));
  const counts = new Map(totals.chapters.map(({ id, count }) => [id, count]));
  events.push(...orderedWithRefit(run, orders, moved ? [] : broken, counts));

  const lines = [...chosen.map(describeChoice), ...own.map(({ id, title }) => `${id} ${title}`)].map(oneLine);
  const { decision: path } = stepOf(run.state, gate.step);
  if (path)
    events.push(
      run.written({ path, kind: 'view' }, decisionsView(run, lines), {
        by: WRITER,
        why: run.say('review decisions', '审稿决定'),
      }),
    );
  // A reason for rejecting is no material for the piece.
  const words = [
    ...chosen.map(({ choice, text }) => (choice.needsText ? text : '')),
    ...own.map(({ title }) => title),
  ].filter(Boolean);
  if (words.length) events.push(said(run, words.join('\n\n')));
  const summary = [run.say(`decided the review (${lines.length})`, `决定了 ${lines.length} 条审稿意见`), ...lines].join(
    '\n',
  );
  // First, so that a rollback to this step comes to the gate as it stood.
  return [decided(gate, summary, true), ...events];
}

// What the writer's word at a gate does, as events.

import { budgetsFrom } from '../kinds/outline.ts';
import { newestOutline } from '../kinds/outline-text.ts';
import { tell } from '../language.ts';
import { commentOrder, openComments, settled } from '../marks/comments.ts';
import type { Decision } from '../run/commands.ts';
import type { RunEvent } from '../run/events.ts';
import type { Gate } from '../run/gate.ts';
import type { Run } from '../run/run.ts';
import { itemOf, stepOf } from '../run/state.ts';
import { noEvidence } from './go-no-go.ts';
import { decideMemory } from './memory.ts';
import { chosenIn, Declined, decided, said, withdrawn } from './parts.ts';
import { rollbacksSuggested } from './planned.ts';
import { decidePublish, noteOrder } from './publish.ts';
import { decideReview } from './review.ts';
import { decideStuck } from './stuck.ts';

const retried = ({ step, item }: Gate, note: string): RunEvent[] =>
  item === undefined ? [] : [{ type: 'item-retried', step, item, note }];

function approveQuestion(run: Run, gate: Gate): RunEvent[] {
  const blocked = gate.item !== undefined && !itemOf(run.state, gate.step, gate.item).result;
  const note = `You asked: ${gate.message}\nThe writer gave no answer. Go on with your best assumption, and state it.`;
  return [decided(gate, run.say('went on', '选择继续')), ...(blocked ? retried(gate, note) : [])];
}

function decideStale(run: Run, gate: Gate, choice: string): RunEvent[] {
  const summary = decided(gate, `${gate.items[0]?.title} → ${choice}`);
  if (choice === 'keep') return [summary];
  const outline = newestOutline(run);
  return [summary, ...(outline ? [budgetsFrom(run, outline)] : []), { type: 'reopened', step: gate.step }];
}

function confirmChapter(run: Run, gate: Gate, item: string): RunEvent[] {
  const { title } = itemOf(run.state, gate.step, item).item;
  return [
    decided(gate, run.say(`approved “${title}”`, `批准了“${title}”`)),
    { type: 'item-confirmed', step: gate.step, item },
  ];
}

export async function approve(run: Run, gate: Gate, decision: Decision, at: number): Promise<RunEvent[]> {
  const all = chosenIn(gate, decision);
  const first = all[0]?.choice.id ?? '';
  if (gate.kind === 'question') return approveQuestion(run, gate);
  if (gate.kind === 'stuck') return decideStuck(run, gate, first);
  if (gate.kind === 'stale') return decideStale(run, gate, first);
  if (gate.item) return confirmChapter(run, gate, gate.item);

  const back = rollbacksSuggested(run).find(({ id }) => decision.choices[id]?.choice === 'rollback');
  if (back) {
    const note = `${back.role} asked for this step to be done again, and the writer agreed: ${back.reason}`;
    return [decided(gate, `${back.step} ← ${back.reason}`), { type: 'reopened', step: back.step, note }];
  }
  const chosen = all.filter(({ item }) => item.group !== 'problem');
  if (gate.kind === 'review') return decideReview(run, gate, chosen, decision);
  if (gate.kind === 'publish') return decidePublish(run, gate, chosen, at);
  if (gate.kind === 'memory') return decideMemory(run, gate, chosen);
  const nothingToGoOn = gate.kind === 'go-no-go' && noEvidence(run);
  if (nothingToGoOn) throw new Declined(nothingToGoOn);
  const name = stepOf(run.state, gate.step).title[run.lang];
  return [decided(gate, run.say(`approved “${name}”`, `批准了“${name}”`), true)];
}

export function answer(run: Run, words: string): RunEvent[] {
  const [gate] = run.state.gates;
  if (gate?.kind !== 'question') return [said(run, words), ...withdrawn(run, 'publish')];
  const note = `You asked: ${gate.message}\nThe writer answers: ${words}`;
  return [said(run, words), decided(gate, `${run.say('answered: ', '回答：')}${words}`), ...retried(gate, note)];
}

export function reject(run: Run, gate: Gate, note: string): RunEvent[] {
  if (gate.kind === 'question') return answer(run, note);
  if (!gate.offers.includes('reject'))
    throw new Declined(
      tell(
        'This gate has nothing to send back. Decide its items, or edit its file.',
        '这个关卡没有可以退回的内容。请逐项决定，或直接修改它的文件。',
      ),
    );
  const { title, back } = stepOf(run.state, gate.step);
  const events = [
    said(run, `(${title[run.lang]}) ${note}`),
    decided(gate, `${run.say('sent back: ', '退回：')}${note}`),
  ];
  if (gate.item) return [...events, ...retried(gate, note)];
  if (back) {
    const comments = openComments(run);
    const orders = [noteOrder(run, note), ...comments.map((comment) => commentOrder(run, comment))];
    return [...events, ...settled(comments), { type: 'ordered', orders }, { type: 'reopened', step: back }];
  }
  return [...events, { type: 'reopened', step: gate.step, note }];
}

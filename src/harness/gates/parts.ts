// What every gate is made of.

import { randomBytes } from 'node:crypto';
import { tell } from '../language.ts';
import type { Decision } from '../run/commands.ts';
import type { RunEvent, RunFile } from '../run/events.ts';
import type { Choice, Gate, GateItem } from '../run/gate.ts';
import type { Run } from '../run/run.ts';
import { WRITER } from '../run/state.ts';
import { BRIEF } from '../run/store/layout.ts';

/** A command that cannot be carried out. Nothing has changed, and the message says what would pass. */
export class Declined extends Error {}

export type GateContent = Pick<Gate, 'kind' | 'step'> &
  Partial<Omit<Gate, 'id' | 'files'>> & { files?: Pick<RunFile, 'path' | 'hash'>[] };

export function opened(run: Run, { files = [], ...content }: GateContent): RunEvent {
  const shown = files.map(({ path, hash }) => {
    const last = run.state.lastShown.get(path);
    return { path, hash, before: last === hash ? undefined : last };
  });
  const blank = { items: [], reports: [], notices: [], offers: [], next: [] };
  return { type: 'gate-opened', gate: { ...blank, ...content, files: shown, id: randomBytes(6).toString('hex') } };
}

export const decided = (gate: Gate, summary: string, passed = false): RunEvent => ({
  type: 'gate-decided',
  gate: gate.id,
  passed,
  summary,
});

/** Choices that screens name in the writer's language. */
export const plainChoices = (...ids: string[]): Choice[] => ids.map((id) => ({ id, label: '' }));

export interface Chosen {
  item: GateItem;
  choice: Choice;
  text: string;
}

/** Every item needs one of its own choices. */
export function chosenIn(gate: Gate, { choices }: Decision): Chosen[] {
  const stray = Object.keys(choices).find((id) => !gate.items.some((item) => item.id === id));
  if (stray) {
    const ids = gate.items.map(({ id }) => id).join(', ');
    throw new Declined(
      tell(
        `This gate has no item ${stray}. Its items: ${ids || 'none'}.`,
        `这个关卡没有 ${stray} 这一项。现有的条目：${ids || '无'}。`,
      ),
    );
  }
  const missing = gate.items.filter(({ id }) => !choices[id]).map(({ id }) => id);
  if (missing.length)
    throw new Declined(tell(`Still to decide: ${missing.join(', ')}.`, `还没有决定：${missing.join('、')}。`));
  return gate.items.map((item) => {
    const given = choices[item.id];
    const choice = item.choices.find(({ id }) => id === given?.choice);
    const text = given?.text?.trim() ?? '';
    const offered = item.choices.map(({ id }) => id).join(', ');
    if (!choice) throw new Declined(tell(`${item.id} takes one of: ${offered}.`, `${item.id} 只能选：${offered}。`));
    if (choice.needsText && !text)
      throw new Declined(
        tell(`${item.id}: ${choice.id} needs your own words.`, `${item.id}：选 ${choice.id} 需要写上你的话。`),
      );
    return { item, choice, text };
  });
}

export function describeChoice({ item, choice, text }: Chosen): string {
  const advice = item.recommended && `(${choice.id === item.recommended ? 'as' : item.recommended} recommended)`;
  return [`${item.id} ${item.title} →`, choice.id, choice.label, text, advice].filter(Boolean).join(' ');
}

/** The writer's own words join the brief, where every later role sees them and can cite them as `@me`. */
export function said(run: Run, words: string): RunEvent {
  const brief = run.blobs.text(run.state.work.files[BRIEF]?.hash ?? '');
  return run.written({ path: BRIEF, kind: 'brief' }, `${brief.trimEnd()}\n\n${words.trim()}\n`, {
    by: WRITER,
    why: run.say('your words', '你的补充'),
  });
}

/** For gates whose content rests on something that has just changed. The scheduler opens them again. */
export const withdrawn = (run: Run, ...kinds: Gate['kind'][]): RunEvent[] =>
  run.state.gates.filter(({ kind }) => kinds.includes(kind)).map(({ id }) => ({ type: 'gate-withdrawn', gate: id }));

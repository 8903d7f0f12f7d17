// One item: who says what, the options with their price, and what the option in hand would change.

import { whyStopped } from '../../harness/gates/told.ts';
import { speakerName } from '../../harness/memory/files.ts';
import { priceOf } from '../../harness/review/price.ts';
import type { Choice, GateItem } from '../../harness/run/gate.ts';
import type { RunView } from '../../harness/run/view/types.ts';
import { t } from '../messages/index.ts';
import { chapterName } from '../run/chapters.ts';
import { changes } from '../text/changes.ts';
import { accent, bad, bold, dim, good, joined, type Line, line, styled, warn } from '../text/line.ts';
import { flow, paragraph, stacked, wrap } from '../text/wrap.ts';
import type { Choices } from './choices.ts';
import type { Totals } from './totals.ts';

const isOption = ({ id }: Choice): boolean => /^([A-Z]|\d+)$/.test(id);

/** Options are lettered or numbered, and bring their own words. The other choices are ours to translate. */
export const choiceName = (choice: Choice): string =>
  isOption(choice) ? `${choice.id} ${choice.label}` : (t.choices[choice.id] ?? choice.label);

export const callsModel = ({ id, instructions = [] }: Choice): boolean =>
  instructions.length > 0 || ['compromise', 'fix', 'retry', 'redo', 'rollback'].includes(id);

export function decisionMark(choice: Choice | undefined): Line {
  if (!choice) return dim('○ ');
  if (choice.id === 'reject') return bad('✗ ');
  return choice.needsText || choice.id === 'waive' ? warn('~ ') : good('✓ ');
}

export interface ItemScene {
  view: RunView;
  choices: Choices;
  totals?: Totals;
  item: GateItem;
  /** The option in hand. */
  choice?: Choice;
}

function warningsFor({ choices, totals, item }: ItemScene, choice: Choice): string[] {
  if (!totals || !choice.delta) return [];
  const result = totals.supposing(choices, item, choice);
  const rivals = result.overlaps.filter((pair) => pair.includes(item.id)).map(([a, b]) => (a === item.id ? b : a));
  return [...totals.broken(result, Object.keys(choice.delta)), ...rivals.map(t.review.touches)];
}

function optionRows(scene: ItemScene, choice: Choice, width: number): Line[] {
  const { choices, item } = scene;
  const taken = choices.chosen(item) === choice;
  const words = taken && choices.decision.choices[item.id]?.text;
  const room = width - 4;
  const name = wrap(styled(choice === scene.choice ? 'heading' : 'plain', choiceName(choice)), room);
  const parts = [
    name.pop(),
    item.group !== 'comment' && priceOf(choice) && bold(priceOf(choice)),
    choice.id === item.recommended && good(t.review.recommended),
  ];
  const lead = line(choice === scene.choice ? accent('▸ ') : '  ', taken ? good('● ') : dim('○ '));
  const below = [words && accent(words), ...warningsFor(scene, choice).map((text) => warn(`! ${text}`))];
  return wrap(joined([...name, ...flow(parts, '  ', room), ...below], '\n'), width, lead);
}

function effect({ view, item, choice }: ItemScene, width: number): Line[] {
  // A comment is its own instruction.
  if (item.group === 'comment') return [];
  const edits = (choice?.edits ?? []).map((edit) => changes(edit.old, edit.new)(width));
  const instructions = (choice?.instructions ?? []).map(({ chapter, text }) =>
    wrap(line(dim(t.review.instruction(chapterName(view, chapter, false)) + t.common.afterLabel), text), width),
  );
  const rows = stacked(...edits, ...instructions);
  return rows.length > 0 ? [dim('─'.repeat(width)), ...rows] : [];
}

/** `inHand` is where the option in hand begins and where its effect ends, for scrolling to it. */
export function itemRows(scene: ItemScene, width: number): { rows: Line[]; inHand: [number, number] } {
  const { item, choices } = scene;
  const quote = item.quote && wrap(styled('italic', item.quote), width, dim('▏ '), dim('▏ '));
  const { kind } = choices.gate;
  const views = item.views
    .filter(({ text }) => text !== item.title)
    .flatMap(({ who, text }) =>
      kind === 'stuck' ? wrap(text, width, bad('✗ ')) : paragraph(line(accent(speakerName(who)), '  ', text), width),
    );
  // Where reviewers agree, the choice comes first and their reasons after. A conflict has to be read to be settled.
  const reasonsLast = kind === 'stuck' || (kind === 'review' && item.group !== 'conflict');
  const why = whyStopped(choices.gate);
  const above = stacked(
    why ? wrap(why, width) : [...wrap(bold(item.title), width), ...(quote || [])],
    !reasonsLast && views,
  );
  const options = item.choices.map((choice) => optionRows(scene, choice, width));
  const before = options.slice(0, scene.choice ? item.choices.indexOf(scene.choice) : 0).flat();
  const rows = stacked(above, [...options.flat(), ...effect(scene, width)]);
  return { rows: stacked(rows, reasonsLast && views), inHand: [above.length + 1 + before.length, rows.length] };
}

// The rows of a gate's list: its items, and around them what needs no choice.

import { questionsOf } from '../../harness/gates/told.ts';
import { priceOf } from '../../harness/review/price.ts';
import type { Gate, GateItem } from '../../harness/run/gate.ts';
import { t } from '../messages/index.ts';
import { accent, dim, line, type Part, warn } from '../text/line.ts';
import type { Choices, OwnItem } from './choices.ts';
import { decisionMark } from './item-detail.ts';

export type Entry =
  | { type: 'overview' }
  | { type: 'item'; item: GateItem }
  | { type: 'own'; own: OwnItem }
  | { type: 'absorbed'; title: string; reason: string };

export function entriesOf({ gate, added }: Choices): Entry[] {
  const groups = [...new Set(gate.items.map(({ group }) => group))];
  const items = groups.flatMap((name) => gate.items.filter(({ group }) => group === name));
  return [
    { type: 'overview' },
    ...items.map((item) => ({ type: 'item' as const, item })),
    ...added.map((own) => ({ type: 'own' as const, own })),
    ...(gate.absorbed ?? []).map((finding) => ({ type: 'absorbed' as const, ...finding })),
  ];
}

export function headingOf(entry: Entry, gate: Gate): string {
  if (entry.type === 'item') return t.groups[entry.item.group] ?? entry.item.group;
  if (entry.type === 'absorbed') return t.review.absorbed(gate.absorbed?.length ?? 0);
  return entry.type === 'own' ? t.review.own : '';
}

export function rowOf(entry: Entry, choices: Choices, clashing: (id: string) => boolean): [Part, Part?] {
  switch (entry.type) {
    case 'overview': {
      const news = choices.gate.notices.length + questionsOf(choices.gate).length;
      return [t.review.overview, news > 0 && warn(`! ${news}`)];
    }
    case 'own':
      return [line(accent('+ '), entry.own.text)];
    case 'absorbed':
      return [dim(`— ${entry.title}`)];
    case 'item': {
      const { id, title } = entry.item;
      const chosen = choices.chosen(entry.item);
      const name = choices.gate.kind === 'review' ? line(dim(`${id} `), title) : title;
      return [
        line(clashing(id) ? warn('! ') : decisionMark(chosen), name),
        chosen && entry.item.group !== 'comment' && dim(priceOf(chosen)),
      ];
    }
  }
}

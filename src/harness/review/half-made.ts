// Choices not yet submitted. They belong to one showing of one gate, and are no part of the journal.

import * as z from 'zod';
import { type Decision, decisionSchema } from '../run/commands.ts';
import type { Gate, GateItem } from '../run/gate.ts';
import { recordPath } from '../run/store/layout.ts';
import { readRebuildable, writeRebuildable } from '../run/store/rebuildable.ts';

const schema = z.object({ gate: z.string(), decision: decisionSchema });
const pathIn = (dir: string) => recordPath(dir, 'half-made.json');

export function loadHalfMade(dir: string, gate: string): Decision | undefined {
  const saved = readRebuildable(pathIn(dir), schema);
  return saved?.gate === gate ? saved.decision : undefined;
}

export const saveHalfMade = (dir: string, gate: string, decision: Decision): void =>
  writeRebuildable(pathIn(dir), { gate, decision });

/** When a mark has a gate shown again, the choices for the items that are still the same go with it. */
export function carryHalfMade(dir: string, was: Gate, gate: Gate): void {
  const made = was.step === gate.step && loadHalfMade(dir, was.id);
  if (!made) return;
  // Findings are numbered in order, so one that goes renumbers the rest.
  const identity = ({ group, title, quote }: GateItem) => JSON.stringify([group, title, quote]);
  const choices = gate.items.flatMap((item) => {
    const twins = was.items.filter((other) => identity(other) === identity(item));
    const pick = made.choices[(twins.find(({ id }) => id === item.id) ?? twins[0])?.id ?? ''];
    return pick && item.choices.some(({ id }) => id === pick.choice) ? [[item.id, pick] as const] : [];
  });
  saveHalfMade(dir, gate.id, { ...made, choices: Object.fromEntries(choices) });
}

// The decision being made at a gate with items. Every change is saved at once and can be undone.
import { carryHalfMade, loadHalfMade, saveHalfMade } from '../../harness/review/half-made.ts';
import type { Decision } from '../../harness/run/commands.ts';
import type { Choice, Gate, GateItem } from '../../harness/run/gate.ts';

export type OwnItem = NonNullable<Decision['added']>[number];

export class Choices {
  readonly gate: Gate;
  decision: Decision;
  private readonly past: Decision[] = [];
  private readonly dir: string;

  /** A gate is opened again when its file changes. What was chosen at the `earlier` showing holds for unchanged items. */
  constructor(dir: string, gate: Gate, earlier?: Choices) {
    [this.dir, this.gate] = [dir, gate];
    if (earlier && !earlier.submitted) carryHalfMade(dir, earlier.gate, gate);
    this.decision = loadHalfMade(dir, gate.id) ?? { choices: {} };
  }

  submitted = false;

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get added(): OwnItem[] {
    return this.decision.added ?? [];
  }

  get undecided(): GateItem[] {
    return this.gate.items.filter(({ id }) => !this.decision.choices[id]);
  }

  chosen(item: GateItem): Choice | undefined {
    const id = this.decision.choices[item.id]?.choice;
    return item.choices.find((choice) => choice.id === id);
  }

  /** The decision as it would be with one more choice. */
  with(item: GateItem, choice: string, text?: string): Decision {
    return { ...this.decision, choices: { ...this.decision.choices, [item.id]: { choice, ...(text && { text }) } } };
  }

  choose(item: GateItem, choice: string, text?: string): void {
    this.change(this.with(item, choice, text));
  }

  /** Leaves alone what the writer has already decided. */
  recommend(items: GateItem[]): void {
    const taken = items.flatMap(({ id, recommended }) => (recommended ? [[id, { choice: recommended }]] : []));
    this.change({ ...this.decision, choices: { ...Object.fromEntries(taken), ...this.decision.choices } });
  }

  setAdded(added: OwnItem[]): void {
    this.change({ ...this.decision, added });
  }

  /** Returns the id of an item whose choice it took back. */
  undo(): string | undefined {
    const [now, before] = [this.decision, this.past.pop()];
    if (!before) return undefined;
    this.save(before);
    return this.gate.items.find(({ id }) => now.choices[id] !== before.choices[id])?.id;
  }

  private change(decision: Decision): void {
    this.past.push(this.decision);
    this.save(decision);
  }

  private save(decision: Decision): void {
    this.decision = decision;
    saveHalfMade(this.dir, this.gate.id, decision);
  }
}

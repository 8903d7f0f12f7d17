// What to do next, as a pure function of the state.
import type { Step } from '../../workflow/schema.ts';
import { callOf, type ItemState, progressOf, type State } from '../state.ts';

export type Action =
  | { type: 'start' | 'finish' | 'gate'; step: Step }
  /** `call` starts or resumes the item's call; the others put it before the writer. */
  | { type: 'call' | 'ask' | 'hand-over' | 'confirm'; step: Step; item: ItemState };

/** The first attempt, and one in a fresh context. */
const ATTEMPTS = 2;
const OVERFLOWS = 3;

export const failuresOf = (state: State, item: ItemState, cause: string): number =>
  item.calls.filter((id) => callOf(state, id).failure?.cause === cause).length;

function forItem(state: State, step: Step, item: ItemState): Action {
  if (failuresOf(state, item, 'blocked')) return { type: 'ask', step, item };
  const spent = failuresOf(state, item, 'rejected') >= ATTEMPTS || failuresOf(state, item, 'overflow') > OVERFLOWS;
  return { type: spent ? 'hand-over' : 'call', step, item };
}

function forStep(state: State, step: Step): Action[] {
  const { status, items } = progressOf(state, step.id);
  if (status === 'pending') return [{ type: 'start', step }];
  if (status !== 'started') return [];
  const unread = step.confirm && items.find((item) => item.result && !item.confirmed);
  if (unread) return [{ type: 'confirm', step, item: unread }];
  const open = items.filter((item) => !item.result);
  if (!open.length) return [{ type: 'finish', step }];
  return (step.relay ? open.slice(0, 1) : open).map((item) => forItem(state, step, item));
}

/** Nothing at all while a gate is open. */
export function nextActions(state: State): Action[] {
  if (state.abandoned || state.gates.length) return [];
  const open = state.workflow.steps.filter((step) => progressOf(state, step.id).status !== 'passed');
  const stage = open.filter((step) => step.stage === open[0]?.stage);
  const actions = stage.flatMap((step) => forStep(state, step));
  return actions.length ? actions : stage.slice(0, 1).map((step) => ({ type: 'gate', step }));
}

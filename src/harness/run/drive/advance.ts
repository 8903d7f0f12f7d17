// The scheduler's actions that code carries out by itself.

import { chapterGate, plannedGate } from '../../gates/planned.ts';
import { questionGate } from '../../gates/question.ts';
import { stuckGate } from '../../gates/stuck.ts';
import { carryHalfMade } from '../../review/half-made.ts';
import type { RunEvent } from '../events.ts';
import type { Gate } from '../gate.ts';
import type { Run } from '../run.ts';
import type { Session } from '../session.ts';
import { type Action, nextActions } from './schedule.ts';
import { finishStep, startStep } from './steps.ts';

export function eventsOf(run: Run, action: Action): RunEvent[] {
  switch (action.type) {
    case 'start':
      return startStep(run, action.step);
    case 'finish':
      return finishStep(run, action.step);
    case 'gate':
      return plannedGate(run, action.step);
    case 'ask':
      return questionGate(run, action.step, action.item);
    case 'hand-over':
      return stuckGate(run, action.step, action.item);
    case 'confirm':
      return chapterGate(run, action.step, action.item);
    case 'call':
      return [];
  }
}

/** After a command, a gate that was withdrawn or rolled back to stands again at once. `was` is the one before. */
export function openDueGate(session: Session, was?: Gate): void {
  const due = nextActions(session.state).find(({ type }) => !['start', 'finish', 'call'].includes(type));
  if (!due) return;
  const events = eventsOf(session, due);
  for (const event of events) if (was && event.type === 'gate-opened') carryHalfMade(session.dir, was, event.gate);
  session.commit(events);
}

// The calls that the writer may go on without.
import { isReview } from '../../workflow/schema.ts';
import { type CallState, isCurrent, type State, stepOf } from '../state.ts';

export const unfinishedReviews = (state: State): CallState[] =>
  [...state.calls.values()].filter(
    (call) => call.status === 'running' && isReview(stepOf(state, call.step)) && isCurrent(state, call),
  );

const CALL_FAULTS = ['outage', 'model', 'key'];

/** In a run that goes on, or was paused for another reason, an unfinished call has not failed. */
export const skippableCalls = (state: State): CallState[] =>
  CALL_FAULTS.includes(state.halt?.cause ?? '') ? unfinishedReviews(state) : [];

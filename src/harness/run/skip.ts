// The calls that the writer may go on without.
import { isReview } from '../workflow/schema.ts';
import { type CallState, isCurrent, type State, stepOf } from './state.ts';

export const unfinishedReviews = (state: State): CallState[] =>
  [...state.calls.values()].filter(
    (call) => call.status === 'running' && isReview(stepOf(state, call.step)) && isCurrent(state, call),
  );

/** While the run goes on, an unfinished call may only be slow. */
export const skippableCalls = (state: State): CallState[] => (state.halt ? unfinishedReviews(state) : []);

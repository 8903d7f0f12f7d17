// The workflows that a piece follows when the writer names none.
export const DEFAULT_WORKFLOW = 'essay';

/** For a piece that starts from the writer's own draft. */
export const DRAFT_WORKFLOW = 'review';

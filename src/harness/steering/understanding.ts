export const INTENTS = ['question', 'instruction', 'preference', 'back', 'source'] as const;
export type Intent = (typeof INTENTS)[number];

/** What a note was taken to mean, before anything is done about it. */
export interface Understanding {
  intent: Intent;
  /** What will happen, or the answer. */
  said: string;
  /** It cannot be done, and `said` is why. */
  blocked?: true;
  /** It is paid for or cannot be taken back, and the words may have meant otherwise: it waits for a yes of its own. */
  risky?: boolean;
  step?: string;
  /** The step is done again, and not only returned to. */
  redo?: true;
  /** Files, folders and URLs. A source with none is the note's own words. */
  paths?: string[];
  /** Beside naming them, the note says something that later calls should hear. */
  remark?: boolean;
}

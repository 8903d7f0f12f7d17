// What a sentence typed in mid-run asks for.
import { tell } from '../language.ts';
import type { Run } from '../run/run.ts';

export const INTENTS = ['question', 'instruction', 'preference', 'back', 'source'] as const;
export type Intent = (typeof INTENTS)[number];

export interface Understanding {
  intent: Intent;
  /** What will happen, or the answer. */
  said: string;
  step?: string;
  paths?: string[];
}

export const understandAs = (_run: Run, _text: string, intent: Intent): Understanding => ({
  intent,
  said: tell('Every call that starts from now on is given this.', '之后开始的每次调用都会收到这句话。'),
});

export const understand = (run: Run, text: string): Understanding => understandAs(run, text, 'instruction');

// What a sentence typed in mid-run asks for.
import { tell } from '../language.ts';
import type { Run } from '../run/run.ts';
import type { Intent, Understanding } from './understanding.ts';

export { INTENTS, type Intent, type Understanding } from './understanding.ts';

export const understandAs = (_run: Run, _text: string, intent: Intent): Understanding => ({
  intent,
  said: tell('Every call that starts from now on is given this.', '之后开始的每次调用都会收到这句话。'),
});

export const understand = (run: Run, text: string): Understanding => understandAs(run, text, 'instruction');

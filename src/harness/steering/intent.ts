// Which intent a note's wording shows. What shows none is an instruction, which changes nothing already made.
import { lengthOf } from '../text/length.ts';
import type { Workflow } from '../workflow/schema.ts';
import { stepNamedIn } from './step-named.ts';
import { BARE_TOPIC, ORDERS, topicsOf } from './topics.ts';
import type { Intent } from './understanding.ts';
import * as words from './wording.ts';

/** A note shows its intent early, and a pasted page must not delay a key. */
const READ_CHARS = 600;
/** Longer than this, a note with a question mark is more than a question about the run. */
const QUESTION_CHARS = 120;

export function folded(text: string): string {
  const plain = text
    .trim()
    .slice(0, READ_CHARS)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[‘’]/g, "'")
    .replace(/\s+/g, ' ');
  return plain.replace(words.PREAMBLE, '') || plain;
}

/** "Go back to the plainer tone" and "rewrite chapter 3" name no step, and are instructions. */
function goesBack(text: string, workflow: Workflow): boolean {
  if (words.UNDOES_ROLLBACK.test(text)) return true;
  if (!words.RETURNS.test(text) && !words.REDOES.test(text)) return false;
  return words.ONE_BACK.test(text) || words.FROM_THE_START.test(text) || stepNamedIn(text, workflow) !== undefined;
}

/** A question is not kept, so one that may be a remark on the piece ("why so many numbers?") is better taken as that. */
const isBrief = (text: string): boolean =>
  lengthOf(text) <= (/\p{Script=Han}/u.test(text) ? 10 : 6) && words.ABOUT_RUN.test(text);

function asks(text: string): boolean {
  if (words.BARE.test(text) || BARE_TOPIC.test(text) || ORDERS.test(text)) return true;
  if (text.length > QUESTION_CHARS || !words.ASKS.test(text) || words.REQUESTS.test(text)) return false;
  const topics = topicsOf(text);
  return topics.includes('marks') || ((topics.length > 0 || isBrief(text)) && !words.ABOUT_PROSE.test(text));
}

const lasts = (text: string): boolean =>
  words.LASTING.test(text) && (words.OTHER_PIECES.test(text) || !words.THIS_PIECE.test(text));

export function intentOf(note: string, workflow: Workflow, namesFile: boolean): Intent {
  const text = folded(note);
  const around = text.replace(/https?:\S+/g, '');
  const keptOut = words.KEEPS_OUT.test(around) || words.IMITATES.test(around);
  if (namesFile && !keptOut && !(asks(around) && topicsOf(around).length)) return 'source';
  if (words.TESTIFIES.test(text) && !words.RELAYS.test(text) && !(namesFile && keptOut)) return 'source';
  if (words.OTHER_PIECES.test(text) && lasts(text)) return 'preference';
  if (goesBack(text, workflow)) return 'back';
  if (asks(text)) return 'question';
  if (lasts(text)) return 'preference';
  return words.OFFERS_SOURCE.test(text) && !keptOut && !words.ABOUT_CITING.test(text) ? 'source' : 'instruction';
}

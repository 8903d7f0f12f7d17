// What the lines after a cut hold that no redoing brings back: the money spent, and what the writer gave.
import { tell } from '../language.ts';
import type { RunEvent } from '../run/events.ts';
import { legibleEntries } from '../run/store/journal.ts';
import type { Remains } from './remains.ts';

function carried(event: RunEvent, blobs: Remains['blobs']): RunEvent[] {
  switch (event.type) {
    case 'spent':
    case 'spent-before':
      return [{ type: 'spent-before', spend: event.spend }];
    case 'source-added':
      return event.snapshot.origin !== 'calculation' && blobs.has(event.snapshot.hash) ? [event] : [];
    case 'source-corrected':
    case 'limits-set':
    case 'noted':
    case 'unnoted':
      return [event];
    default:
      return [];
  }
}

/** These spoke of text that the copy does not have yet, so the writer is reminded of them. */
function wordsIn(event: RunEvent): string[] {
  if (event.type === 'commented') return [event.comment.text];
  return (event.type === 'reopened' || event.type === 'item-retried') && event.note ? [event.note] : [];
}

export function carriedOver(damaged: string, kept: number, blobs: Remains['blobs']) {
  const lost = [...legibleEntries(damaged).values()].flatMap(({ seq, events }) => (seq > kept ? events : []));
  return {
    events: lost.flatMap((event) => carried(event, blobs)),
    reminders: [...new Set(lost.flatMap(wordsIn))].map((words) =>
      tell(`You said of the later work: ${words}`, `你对之后的工作说过：${words}`),
    ),
  };
}

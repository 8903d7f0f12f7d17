// Recording a note, and taking one back, as events.
import { said, withdrawn } from '../gates/parts.ts';
import type { Note } from '../run/commands.ts';
import type { RunEvent } from '../run/events.ts';
import type { Run } from '../run/run.ts';
import { WRITER } from '../run/state.ts';
import { BRIEF } from '../run/store/layout.ts';

export const note = (run: Run, text: string, intent: Note['intent'] | 'source'): RunEvent[] =>
  intent === 'source' ? [said(run, text), ...withdrawn(run, 'publish')] : [{ type: 'noted', text, intent }];

export function unnote(run: Run, text: string): RunEvent[] {
  if (run.state.notes.some((other) => other.text === text)) return [{ type: 'unnoted', text }];
  const brief = run.blobs.text(run.state.work.files[BRIEF]?.hash ?? '');
  // Whole paragraphs only, and never the topic, which comes first.
  const at = `${brief}\n`.lastIndexOf(`\n\n${text}\n\n`);
  if (at < 0 || (at < run.state.brief.topic.trim().length && brief.startsWith(run.state.brief.topic.trim()))) return [];
  const why = run.say('your words, taken back', '撤回你的补充');
  const shorter = run.written({ path: BRIEF, kind: 'brief' }, brief.slice(0, at) + brief.slice(at + text.length + 2), {
    by: WRITER,
    why,
  });
  return [shorter, ...withdrawn(run, 'publish')];
}

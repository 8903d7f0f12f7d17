// The sensors' first run is their slowest, since it compiles them and indexes the sources. The model's wait hides it.
import { chapterEvidence } from '../kinds/evidence-map.ts';
import type { Run } from '../run/run.ts';
import { draftFindings, sense } from '../run/sensing.ts';
import { type CallState, stepOf } from '../run/state.ts';
import { parseManuscript } from '../text/manuscript.ts';
import { oneLine } from '../text/say.ts';
import { writes } from '../workflow/schema.ts';

/** By then the request, and those that wait for its first token, have left. */
const AFTER_MS = 1000;
const rehearsed = new WeakSet<Run>();

function rehearse(run: Run, call: CallState): void {
  if (rehearsed.has(run)) return;
  const step = stepOf(run.state, call.step);
  if (writes(step, 'chapter')) {
    const cited = chapterEvidence(run, call.item.id).map(({ passage }) => `${oneLine(passage.text)} [@${passage.key}]`);
    sense(run, parseManuscript(cited.join('\n\n')));
  } else if (writes(step, 'edits') || writes(step, 'verdicts')) draftFindings(run);
  else if (writes(step, 'outline')) sense(run, parseManuscript(`# ${oneLine(run.state.brief.topic)}`));
  else return;
  rehearsed.add(run);
}

/** Returns what cancels it. */
export function rehearseSoon(run: Run, call: CallState): () => void {
  const timer = setTimeout(() => {
    try {
      rehearse(run, call);
    } catch {
      // The real check meets the same fault, and reports it.
    }
  }, AFTER_MS);
  return () => clearTimeout(timer);
}

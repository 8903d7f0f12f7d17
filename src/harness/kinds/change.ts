// What a change to the draft brings in that was not there before. A role answers only for that.
import { chapterText } from '../run/measure.ts';
import type { Run } from '../run/run.ts';
import { claimsIn, sense } from '../run/sensing.ts';
import { supportFor } from '../sensors/figures/support.ts';
import type { Finding } from '../sensors/types.ts';
import type { Passage } from '../sources/types.ts';
import { parseManuscript } from '../text/manuscript.ts';
import { HEAD, type Manuscript } from '../text/types.ts';
import type { Job } from './kind.ts';
import { spansByKey } from './sensed.ts';

export function supportOf(run: Run, claim: { sentence: string; keys: string[] }): Passage[] {
  const sources = run.sources();
  return claim.keys.flatMap((key) => {
    const source = sources.get(key);
    return (source && supportFor(claim.sentence, source)) ?? [];
  });
}

/** The passages behind what the draft already says. Moving or rewording those figures needs no new reading. */
export const standingSupport = (run: Run, manuscript: Manuscript): Passage[] =>
  claimsIn(run, manuscript).flatMap((claim) => supportOf(run, claim));

export function introduced(job: Job, before: Manuscript, after: Manuscript): Finding[] {
  const { run, step } = job;
  const changed = after.chapters.map(({ id }) => id).filter((id) => chapterText(before, id) !== chapterText(after, id));
  if (!changed.length) return [];
  // The title and deck are held to the sources of the whole piece; a chapter stands alone.
  const part = (whole: Manuscript) =>
    changed.includes(HEAD) ? whole : parseManuscript(changed.map((id) => chapterText(whole, id)).join(''));
  const [was, is] = [part(before), part(after)];
  const shown = spansByKey([...job.shown(), ...standingSupport(run, was)]);
  const identity = (finding: Finding) => `${finding.sensor} ${finding.subject}`;
  const old = new Map<string, number>();
  for (const finding of sense(run, was, { shown })) old.set(identity(finding), (old.get(identity(finding)) ?? 0) + 1);
  return sense(run, is, { shown, before: step.sensors.includes('drift') ? was : undefined }).filter((finding) => {
    const left = old.get(identity(finding)) ?? 0;
    old.set(identity(finding), left - 1);
    return left <= 0;
  });
}

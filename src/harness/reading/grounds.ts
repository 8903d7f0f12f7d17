// What a reading depends on. Most of a run's events change none of it.

import type { Run } from '../run/run.ts';
import { BRIEF } from '../run/store/layout.ts';

export function versionOf(run: Run): string {
  const draft = run.draft();
  const files = draft ? [draft] : [...run.filesOfKind('outline'), ...run.filesOfKind('chapter')];
  return files.map(({ path, hash }) => `${path} ${hash}`).join('\n');
}

/** Until publishing, a missing verdict is no fault: the fact check is still to come. */
export const isPublishing = ({ state }: Run): boolean => state.gates.some(({ kind }) => kind === 'publish');

/** To be compared by identity, which costs little however long the draft. */
export function groundsOf(run: Run): unknown[] {
  const { verdicts, waivers, sources, work } = run.state;
  return [
    versionOf(run),
    isPublishing(run),
    work.files[BRIEF]?.hash,
    ...verdicts.values(),
    ...waivers,
    ...sources.values(),
  ];
}

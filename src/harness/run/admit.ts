// Only the harness makes keys, so a reference that was never read cannot exist.
import { tell } from '../language.ts';
import { withoutOurKeys } from '../settings/secrets.ts';
import { isCopy } from '../sources/copies.ts';
import { keyFor } from '../sources/keys.ts';
import { ME, type SourceDocument } from '../sources/types.ts';
import type { Snapshot } from './commands.ts';
import type { RunEvent } from './events.ts';
import type { State } from './state.ts';
import type { Blobs } from './store/blobs.ts';

export function snapshotOf(blobs: Blobs, document: SourceDocument): Snapshot {
  const { text, name, origin, meta, pages } = withoutOurKeys(document);
  return { name, origin, meta, pages, hash: blobs.put(text.toWellFormed()), size: text.length };
}

/** Gives each snapshot a key: a new one, or that of the stored source that it is a copy of. */
export function admit(run: { blobs: Blobs; state: Pick<State, 'sources'> }, snapshots: readonly Snapshot[]) {
  const stored = new Map(run.state.sources);
  const taken = new Set([ME, ...stored.keys()]);
  const events: RunEvent[] = [];
  const keys = snapshots.map((snapshot) => {
    // Two files of the writer's that differ at all, such as two years' editions, are two sources.
    const reprints = (other: Snapshot) =>
      snapshot.origin === 'web' && isCopy(run.blobs.text(other.hash), run.blobs.text(snapshot.hash));
    const [original] = [...stored].find(([, other]) => other.hash === snapshot.hash || reprints(other)) ?? [];
    if (original) {
      const name = snapshot.meta.url ?? snapshot.name;
      const first = stored.get(original);
      if (name !== (first?.meta.url ?? first?.name))
        events.push({ type: 'source-skipped', name, reason: tell(`a copy of @${original}`, `与 @${original} 重复`) });
      return original;
    }
    const key = keyFor(snapshot, taken);
    taken.add(key);
    stored.set(key, snapshot);
    events.push({ type: 'source-added', key, snapshot });
    return key;
  });
  return { events, keys };
}

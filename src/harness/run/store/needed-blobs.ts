import type { State, Work } from '../state.ts';

const namedBy = ({ files, steps }: Work) => [
  ...Object.values(files).flatMap(({ hash, data }) => [hash, data]),
  ...Object.values(steps).flatMap(({ items, draft }) => [draft, ...items.map(({ result }) => result)]),
];

/** The blobs that a run may read again. The transcript of a call that passed is only a record. */
export function neededBlobs(state: State): Set<string> {
  const { brief, calls, checkpoints, disk, knowledge, sources, versions, work } = state;
  const hashes = [
    knowledge,
    brief.draft,
    ...[...brief.styles, ...sources.values(), ...versions].map(({ hash }) => hash),
    ...disk.values(),
    ...[work, ...checkpoints.values()].flatMap(namedBy),
    ...[...calls.values()].flatMap(({ status, prompt, parts = [], staged, turns }) =>
      status === 'done' ? [] : [prompt, ...parts, staged, ...turns.flatMap(({ reply, answer }) => [reply, answer])],
    ),
  ];
  return new Set(hashes.flatMap((hash) => hash || []));
}

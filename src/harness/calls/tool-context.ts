// What the harness lends to the tools that reach outside.
import { hooksOf } from '../hooks/hooks.ts';
import { admit, snapshotOf } from '../run/admit.ts';
import type { Session } from '../run/session.ts';
import type { PrivateText, ToolContext } from './tool.ts';
import type { Workbench } from './workbench.ts';

function privateTexts(session: Session): PrivateText[] {
  const { blobs, state } = session;
  const stored = (name: string, hash: string | undefined, byWriter: boolean) =>
    hash ? [{ name, text: blobs.text(hash), byWriter }] : [];
  const notes = Object.values(state.work.steps).flatMap((step) => [step, ...step.items].flatMap(({ notes }) => notes));
  // A note may pass on a role's reason for going back.
  const reasons = [...state.calls.values()].flatMap(
    ({ report, failure }) => (report ?? failure?.report)?.rollback?.reason || [],
  );
  return [
    ...stored('the draft', state.brief.draft, true),
    ...stored('the draft', session.draft()?.hash, false),
    ...state.brief.styles.flatMap(({ name, hash }) => stored(`the style reference ${name}`, hash, true)),
    ...notes.map((text) => ({ name: 'a note to a role', text, byWriter: !reasons.some((why) => text.includes(why)) })),
    ...[...state.notes, ...state.comments].map(({ text }) => ({ name: "the writer's note", text, byWriter: true })),
    { name: 'the memory', text: session.knowledge().memory, byWriter: true },
  ];
}

export const toolContext = (session: Session, call: string, bench: Workbench, signal: AbortSignal): ToolContext => ({
  signal,
  sources: () => session.sources(),
  privateTexts: () => privateTexts(session),
  shown: bench.shown,
  show: bench.show,
  keep(document) {
    const { events, keys } = admit(session, [snapshotOf(session.blobs, document)]);
    if (events.length) session.commit(events);
    const source = session.sources().get(keys[0] ?? '');
    if (!source) throw new Error(`${document.name} was not stored.`);
    return source;
  },
  skip: (skipped) => session.commit([{ type: 'source-skipped', ...skipped }]),
  skipped: () => session.state.skipped,
  found: () => session.state.found,
  recordFound: (results) => session.commit([{ type: 'urls-found', results: [...results] }]),
  charge: (spend) => session.commit([{ type: 'spent', call, spend }]),
  skills: () => session.knowledge().skills ?? {},
  askHooks: (moment, details) =>
    hooksOf(session).ask(moment, { step: bench.step.id, role: bench.step.role, ...details }, signal),
  log: (level, text) => session.commit([{ type: 'logged', level, text }]),
});

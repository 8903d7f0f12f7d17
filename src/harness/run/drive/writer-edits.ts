// What the writer saved in the run's files. It is always stored, and is what later steps read wherever it can be.

import { messageOf } from '../../errors.ts';
import { opened, plainChoices, withdrawn } from '../../gates/parts.ts';
import { KINDS } from '../../kinds/index.ts';
import { budgetsFrom } from '../../kinds/outline.ts';
import { parseOutline } from '../../kinds/outline-text.ts';
import { entryAt, inside, notPlain } from '../../sandbox/paths.ts';
import { chapterComments } from '../../text/chapter-comments.ts';
import { decodeText } from '../../text/decode.ts';
import { checkDraft } from '../../text/draft-limit.ts';
import type { RunEvent, RunFile } from '../events.ts';
import type { Run } from '../run.ts';
import type { Session } from '../session.ts';
import { progressOf } from '../state.ts';
import { unseenEdits } from './unseen-edits.ts';

const EDITABLE: RunFile['kind'][] = ['brief', 'document', 'plan', 'outline', 'chapter', 'draft', 'attempt'];

/** Why the run cannot go on from this text. */
function objection(run: Run, file: RunFile | undefined, text: string): string | undefined {
  const draft = run.draft()?.path;
  const superseded = !file || (file.kind === 'draft' ? file.path !== draft : file.kind === 'chapter' && draft);
  if (superseded)
    return run.say(
      `It has been superseded${draft ? ` by ${draft}` : ''}.`,
      `它已被${draft ? ` ${draft} ` : '新版本'}取代。`,
    );

  if (!text.trim()) return run.say('It is empty.', '它是空的。');
  if (file.kind === 'plan' || file.kind === 'outline')
    return KINDS[file.kind].unreadable?.(text).join(' ') || undefined;
  const ids = file.kind === 'draft' ? chapterComments(text).map(({ id }) => id) : [];
  if (file.kind === 'draft' && !ids.length)
    return run.say(
      'Its chapter comments, such as <!-- c1 -->, are gone. They never print.',
      '它的章节标记（如 <!-- c1 -->）不见了；这些标记不会印出来。',
    );
  const twice = ids.find((id, index) => ids.indexOf(id) < index);
  return twice && run.say(`Two chapters are marked <!-- ${twice} -->.`, `有两章都标着 <!-- ${twice} -->。`);
}

/** The first step that read another version of this file. */
const readerOf = ({ state }: Run, path: string, hash: string) =>
  state.workflow.steps.find(({ id }) => {
    const { status, inputs } = progressOf(state, id);
    return status !== 'pending' && inputs[path] !== undefined && inputs[path] !== hash;
  });

function staleGate(run: Run, path: string, hash: string): RunEvent[] {
  const step = readerOf(run, path, hash);
  if (!step || run.state.gates.some((gate) => gate.kind === 'stale' && gate.step === step.id)) return [];
  const title = step.title[run.lang];
  const message = run.say(
    `You changed ${path} after “${title}” had read it. Keep the work since then, or redo it from there.`,
    `“${title}”读过 ${path} 之后你又改了它。可以保留此后的成果，也可以从那一步重做。`,
  );
  const item = {
    id: 'stale',
    title,
    chapters: [],
    views: [],
    choices: plainChoices('keep', 'redo'),
    recommended: 'keep',
  };
  return [opened(run, { kind: 'stale', step: step.id, message, items: [{ ...item, group: 'problem' }] })];
}

async function editEvents(run: Run, path: string, bytes: Buffer): Promise<RunEvent[]> {
  const file = run.state.work.files[path];
  const decoded = await decodeText(bytes)
    .then(checkDraft)
    .catch((error: unknown) => new Error(messageOf(error)));
  const raw = run.blobs.put(bytes);
  const text = typeof decoded === 'string' ? decoded : '';
  const hash = text ? run.blobs.put(text.toWellFormed()) : raw;
  const isView = file && !EDITABLE.includes(file.kind);
  const refused = decoded instanceof Error ? decoded.message : objection(run, file, text);
  const events: RunEvent[] = [{ type: 'file-edited', path, raw, hash, taken: !refused && !isView }];
  const warned = (en: string, zh: string): RunEvent[] => [
    ...events,
    { type: 'logged', level: 'warn', text: run.say(en, zh) },
  ];
  if (isView)
    return warned(
      `${path} is a report, so your edit changes nothing else.`,
      `${path} 是一份报告，你的修改不会影响别处。`,
    );
  const step = run.state.workflow.steps.find(({ id }) => progressOf(run.state, id).status !== 'passed');
  if (run.state.work.output)
    return warned(
      'The published piece does not have this edit. Export the draft, or roll back to publish it again.',
      '已发布的文章里没有这次修改。可以导出草稿，或回退后重新发布。',
    );
  if (!step || run.state.abandoned) return events;
  if (refused) {
    const message = run.say(
      `Your edit of ${path} is stored, but the run cannot use it. ${refused} Mend it, or approve to go on without it.`,
      `你对 ${path} 的修改已保存，但用不上。${refused}可以改好它，或直接批准、不带这次修改继续。`,
    );
    return [...events, opened(run, { kind: 'question', step: step.id, files: [{ path, hash }], message })];
  }
  // Once a step has worked to the old budgets, they change only if the writer has it done again.
  const unread = file === run.filesOfKind('outline').at(-1) && !readerOf(run, path, hash);
  if (file && unread) events.push(budgetsFrom(run, parseOutline(text)));
  return [...events, ...withdrawn(run, 'publish'), ...staleGate(run, path, hash)];
}

/** A role is writing the next version without having seen these bytes, so they will be kept beside it. */
function beingRewritten({ state }: Run, path: string): boolean {
  const { step, kind } = state.work.files[path] ?? {};
  const progress = step && kind !== 'attempt' && kind !== 'draft' ? progressOf(state, step) : undefined;
  return progress?.status === 'started' && !progress.files.includes(path);
}

export async function takeEdits(session: Session): Promise<void> {
  session.restore();
  for (const { path, bytes } of unseenEdits(session)) {
    if (beingRewritten(session, path)) continue;
    // Its other name may be any file of the user's, and an edit is sent to the model.
    const full = inside(session.dir, path);
    if ((entryAt(full)?.nlink ?? 0) > 1) throw notPlain(full);
    const known = session.state.disk.get(path);
    const events = await editEvents(session, path, bytes);
    // A call that ended meanwhile replaced the file, and kept these bytes beside it.
    if (session.state.disk.get(path) === known) session.commit(events);
  }
}

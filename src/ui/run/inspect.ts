// Opening what a run has made: a file, a call, a step.

import { editFile } from '../../harness/desktop/editor.ts';
import type { CallView, StepView } from '../../harness/run/view/types.ts';
import { inside } from '../../harness/sandbox/paths.ts';
import { language, t } from '../messages/index.ts';
import { type Binding, bind } from '../shell/keys.ts';
import { dollars } from '../text/format.ts';
import { line } from '../text/line.ts';
import { markdown } from '../text/markdown.ts';
import { menu } from '../widgets/menu.ts';
import { Pager } from '../widgets/pager.ts';
import { callNote, callTitle } from './call-pane.ts';
import { statusMark } from './marks.ts';
import type { Session } from './session.ts';

export async function edit(session: Session, path: string, line?: number): Promise<void> {
  try {
    await session.app.host.suspend(() => editFile(inside(session.view.dir, path), line));
  } finally {
    // An editor that failed may still have saved.
    await session.send({ type: 'sync' });
  }
}

/** The newest version of a file, which follows the writer's edits. */
function openFile(session: Session, path: string, more: Binding[] = []): void {
  let shown = { hash: '', content: markdown('') };
  const content = (width: number) => {
    const hash = session.view.versions.findLast((version) => version.path === path)?.hash;
    if (hash && hash !== shown.hash) shown = { hash, content: markdown(session.follower.text(hash)) };
    return shown.content(width);
  };
  const keys = () => [...more, bind('e', t.keys.edit, () => edit(session, path))];
  session.app.open(new Pager(session.app, { title: path, content, keys }));
}

function openDetail({ app, follower }: Session, call: CallView): void {
  app.open(new Pager(app, { title: callTitle(call), content: markdown(follower.callDetail(call.id)) }));
}

export function openStream(session: Session, call: CallView): Pager {
  const stream = session.stream(call.id);
  const pager = new Pager(session.app, {
    title: callTitle(call),
    note: () => callNote(session, call.id),
    follows: true,
    content(width) {
      stream.catchUp();
      return stream.layOut(width);
    },
    keys: () => [bind('d', t.keys.detail, () => openDetail(session, call))],
  });
  session.app.open(pager);
  return pager;
}

export function openStep(session: Session, step: StepView): void {
  const { app, view } = session;
  const files = step.files.map((path) => ({ label: path, run: () => openFile(session, path) }));
  const calls = view.calls
    .filter((call) => call.step === step.id)
    .map((call) => ({
      label: line(statusMark(call.status), callTitle(call)),
      note: t.run.callFigures(call.turns, call.repairs) + (call.usd ? ` · ${dollars(call.usd)}` : ''),
      run: () => (call.status === 'running' ? openStream : openDetail)(session, call),
    }));
  const entries = [...files, ...calls];
  if (entries.length === 0) app.say(t.run.nothingYet, 'warn');
  else if (entries.length === 1) entries[0]?.run();
  else app.open(menu(app, { title: step.title[language], entries, stays: true }));
}

// What the writer can do with a run at any time.

import { InputError } from '../../harness/errors.ts';
import { driveInBackground } from '../../harness/run/drive/detach.ts';
import { setUpKey } from '../home/open-run.ts';
import { memoryKeys } from '../memory/keys.ts';
import { t } from '../messages/index.ts';
import { noteKey } from '../note/note.ts';
import { openReader } from '../reader/reader.ts';
import { available, type Binding, bind, DECIDES, QUIET } from '../shell/keys.ts';
import type { Layer } from '../shell/layer.ts';
import { wrap } from '../text/wrap.ts';
import { dialog } from '../widgets/dialog.ts';
import { Pager } from '../widgets/pager.ts';
import { prompt } from '../widgets/prompt.ts';
import { chapterTable } from './chapters.ts';
import { openExport } from './export.ts';
import { spending } from './header.ts';
import { History } from './history.ts';
import { logContent } from './log.ts';
import type { Session } from './session.ts';
import { Sources } from './sources.ts';

export function askForWords(session: Session, title: string, hint: string): void {
  const submit = (text: string) => session.send({ type: 'answer', text });
  session.app.open(prompt(session.app, { title, hint, submit, after: () => session.app.say(t.run.noted) }));
}

export function confirmDrop(session: Session): void {
  const answers = [bind('X', t.keys.drop, () => session.send({ type: 'abandon' }), DECIDES)];
  session.app.open(
    dialog(session.app, { title: t.run.dropTitle, content: (width) => wrap(t.run.dropBody, width), answers }),
  );
}

function askForCap(session: Session): void {
  const inTokens = session.view.cost.usd === null;
  const submit = async (typed: string) => {
    const figure = typed.normalize('NFKC').replace(/^\$|,(?=\d{3}\b)/g, '');
    if (!/^\d*\.?\d+$/.test(figure) || Number(figure) === 0) throw new InputError(t.run.badCap);
    await session.send({ type: 'set-cap', [inTokens ? 'tokens' : 'usd']: Number(figure) });
    if (session.view.halt?.cause === 'cap') await session.resume();
  };
  const title = inTokens ? t.run.capInTokens : t.run.capInDollars;
  session.app.open(prompt(session.app, { title, hint: t.run.capHint(spending(session.view)), oneLine: true, submit }));
}

export const sourcesKey = (session: Session, key = 's'): Binding =>
  bind(key, t.keys.sources, () => session.app.open(new Sources(session)));

export const exportKey = (session: Session): Binding => bind('x', t.keys.export, () => openExport(session));

export function runKeys(session: Session): Binding[] {
  const { app, view, finished } = session;
  const halted = session.halt !== null || session.fault !== undefined;
  const written = view.draft !== null || view.length.count > 0;
  const log = { title: t.run.log, content: logContent(() => session.view.log), follows: true };
  const chapters = { title: t.run.chapters, content: (width: number) => chapterTable(session.view, width) };
  return available(
    !finished && halted && !session.offRecording && bind('p', t.keys.resume, () => session.resume()),
    !finished && !halted && !view.gate && bind('p', t.keys.pause, () => session.send({ type: 'pause' })),
    session.canSkip && bind('N', t.keys.skip, () => session.skip()),
    !finished && view.demo && bind('f', session.fastest ? t.keys.slower : t.keys.faster, () => session.nextSpeed()),
    !finished && !view.demo && bind('$', t.keys.cap, () => askForCap(session), { quiet: view.halt?.cause !== 'cap' }),
    !finished &&
      !view.demo &&
      setUpKey(app, view.halt?.cause !== 'key' && view.halt?.cause !== 'model', () => session.useNewSettings()),
    bind('r v', t.keys.readDraft, () => openReader(session), { quiet: !written }),
    sourcesKey(session),
    bind('h', t.keys.history, () => app.open(new History(session))),
    written && exportKey(session),
    noteKey(session),
    memoryKeys(app, view.dir),
    bind('l', t.keys.log, () => app.open(new Pager(app, log)), QUIET),
    view.chapters.length > 0 && bind('c', t.keys.chapters, () => app.open(new Pager(app, chapters)), QUIET),
    !finished && bind('X', t.keys.drop, () => confirmDrop(session), QUIET),
  );
}

/** Leaving while calls run asks what is to become of them. */
function leave(session: Session, go: () => void): void {
  const { app, view } = session;
  const carryOn = async () => {
    await session.close();
    driveInBackground(view.dir);
    go();
    app.sayOnLeaving(t.common.leftRunning);
  };
  const pause = () => {
    go();
    app.sayOnLeaving(t.common.leftPaused);
  };
  const answers = [bind('p q', t.keys.pauseAndLeave, pause), bind('b', t.keys.background, carryOn)];
  if (!session.working || view.demo) go();
  else app.open(dialog(app, { title: t.run.leaveTitle, content: (width) => wrap(t.run.leaveBody, width), answers }));
}

export const quitKey = (session: Session): Binding =>
  bind('q', t.keys.quit, () => leave(session, () => session.app.quit()));

export const leaveKeys = (session: Session, board: Layer, fromHome: boolean): Binding[] =>
  available(
    fromHome && bind('esc', t.keys.home, () => leave(session, () => session.app.close(board))),
    quitKey(session),
  );

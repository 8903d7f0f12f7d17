// The keys that every gate shares, each there only when the gate offers it.

import { questionsOf } from '../../harness/gates/told.ts';
import type { Command } from '../../harness/run/commands.ts';
import type { Gate } from '../../harness/run/gate.ts';
import { parseLength } from '../../harness/text/budget.ts';
import { t } from '../messages/index.ts';
import { askForWords, confirmDrop, exportKey, quitKey } from '../run/actions.ts';
import { edit } from '../run/inspect.ts';
import { withModel } from '../run/recording.ts';
import type { Session } from '../run/session.ts';
import { available, type Binding, bind, DECIDES, QUIET } from '../shell/keys.ts';
import type { Layer } from '../shell/layer.ts';
import { changes } from '../text/changes.ts';
import { range } from '../text/format.ts';
import { menu } from '../widgets/menu.ts';
import { Pager } from '../widgets/pager.ts';
import { prompt } from '../widgets/prompt.ts';
import { answerKeyAt, joinSections } from './sections.ts';

function chooseFileToEdit(session: Session, { files }: Gate): unknown {
  const entries = files.map(({ path }) => ({ label: path, run: () => edit(session, path) }));
  return entries.length === 1
    ? entries[0]?.run()
    : session.app.open(menu(session.app, { title: t.gate.whichFile, entries }));
}

function showChanges({ app, follower }: Session, { files }: Gate): void {
  const sections = files.flatMap(({ path, hash, before }) =>
    before ? [{ title: path, content: changes(follower.text(before), follower.text(hash)) }] : [],
  );
  app.open(new Pager(app, { title: t.gate.changes, content: joinSections(sections).content }));
}

function answer(session: Session, gate: Gate): void {
  const asked = questionsOf(gate).map(({ question }, i) => `${i + 1}. ${question}`);
  askForWords(session, t.gate.answerTitle, [...asked, t.run.noteHint].join('\n'));
}

export function offerKeys(session: Session, gate: Gate): Binding[] {
  const { app, view } = session;
  const { id, files, kind } = gate;
  const offers = (offer: Gate['offers'][number]) => gate.offers.includes(offer);
  const ask = ([title, hint]: [string, string], command: (text: string) => Command, initial?: string) =>
    withModel(session, () =>
      app.open(prompt(app, { title, hint, initial, submit: (text) => session.send(command(text)) })),
    );
  const again = withModel(session, () => session.send({ type: 'again', gate: id }));
  const gap = gate.coverage?.flatMap(({ gaps }) => gaps)[0];
  const length = view.length.budget ? range(view.length.budget) : '';
  const written = view.length.count > 0;
  return available(
    offers('reject') &&
      bind(
        'n',
        t.keys.sendBack,
        ask(t.gate.sendBack, (note) => ({ type: 'reject', gate: id, note })),
      ),
    offers('answer') && bind(answerKeyAt(gate), t.keys.answer, () => answer(session, gate)),
    files.length > 0 && bind('e', t.keys.edit, () => chooseFileToEdit(session, gate), { quiet: kind === 'review' }),
    files.some(({ before }) => before) && bind('d', t.keys.changes, () => showChanges(session, gate)),
    offers('again') && bind('R', t.keys.reviewAgain, again, DECIDES),
    offers('research') &&
      bind(
        'f',
        t.keys.research,
        ask(t.gate.research, (question) => ({ type: 'research', gate: id, question }), gap),
      ),
    offers('set-length') &&
      bind(
        'w',
        t.keys.setLength,
        ask(t.gate.length, (typed) => ({ type: 'set-length', gate: id, length: parseLength(typed) }), length),
      ),
    // Once there is a draft, `x` exports it, as on the board.
    written && { ...exportKey(session), quiet: kind !== 'publish' },
    bind(written ? 'X' : 'x X', t.keys.drop, () => confirmDrop(session), { quiet: kind !== 'go-no-go' }),
  );
}

export const leavingKeys = (session: Session, layer: Layer): Binding[] => [
  bind('esc', t.keys.later, () => session.app.close(layer)),
  { ...quitKey(session), ...QUIET },
];

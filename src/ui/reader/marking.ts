// What the writer can do to the sentence under the cursor.
import type { ReadFinding } from '../../harness/reading/types.ts';
import { sensorName } from '../../harness/sensors/advice.ts';
import { snippet } from '../../harness/text/say.ts';
import { language, t } from '../messages/index.ts';
import { edit } from '../run/inspect.ts';
import { withModel } from '../run/recording.ts';
import type { Session } from '../run/session.ts';
import { available, type Binding, bind } from '../shell/keys.ts';
import { menu } from '../widgets/menu.ts';
import { prompt } from '../widgets/prompt.ts';
import type { ReadSentence } from './draft.ts';

const nameOf = ({ sensor, text }: ReadFinding): string =>
  sensorName(sensor, language) + t.common.colon + snippet(text, 40);

function waive(session: Session, sentence: string, findings: ReadFinding[]): void {
  const submit = async (reason: string) => {
    for (const { sensor, subject, text } of findings)
      await session.send({ type: 'waive', sensor, subject, sentence: sentence || text, reason });
  };
  const title = `${t.reader.waiveTitle} · ${findings.map(nameOf).join(', ')}`;
  session.app.open(prompt(session.app, { title, hint: t.review.waiveHint, optional: true, submit }));
}

function chooseWhatToWaive(session: Session, sentence: string, open: ReadFinding[]): void {
  const entries = [
    ...open.map((finding) => ({ label: nameOf(finding), run: () => waive(session, sentence, [finding]) })),
    { label: t.reader.allFindings(open.length), run: () => waive(session, sentence, open) },
  ];
  if (open.length === 1) waive(session, sentence, open);
  else session.app.open(menu(session.app, { title: t.reader.waiveWhich, entries }));
}

/** A sentence has one comment, which this rewords, or removes if it is left empty. */
function comment(session: Session, sentence: string): void {
  const earlier = session.view.comments.findLast((other) => other.sentence === sentence);
  const submit = async (text: string) => {
    if (text === earlier?.text) return;
    if (text) await session.send({ type: 'comment', sentence, text });
    if (earlier) await session.send({ type: 'uncomment', id: earlier.id });
  };
  const [title, hint] = [
    `${t.reader.commentTitle} · ${snippet(sentence)}`,
    t.reader.commentHint(earlier !== undefined),
  ];
  session.app.open(prompt(session.app, { title, hint, initial: earlier?.text, optional: true, submit }));
}

export function markingKeys(session: Session, { text, place }: ReadSentence, open: ReadFinding[]): Binding[] {
  const { view, finished } = session;
  const isLocked = view.locks.includes(text);
  const lock = withModel(session, () => session.send({ type: isLocked ? 'unlock' : 'lock', sentence: text }));
  return available(
    !finished && open.length > 0 && bind('w', t.reader.keys.waive, () => chooseWhatToWaive(session, text, open)),
    place && bind('e', t.keys.edit, () => edit(session, place.path, place.line)),
    !finished && [
      bind(
        'c',
        t.reader.keys.comment,
        withModel(session, () => comment(session, text)),
      ),
      bind('L', isLocked ? t.reader.keys.unlock : t.reader.keys.lock, lock),
    ],
  );
}

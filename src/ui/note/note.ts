// A sentence to the run, at any time. What was understood is shown first, and one key confirms or corrects it.
import { carryOut } from '../../harness/steering/carry-out.ts';
import { understand, understandAs } from '../../harness/steering/understand.ts';
import { INTENTS, type Understanding } from '../../harness/steering/understanding.ts';
import { t } from '../messages/index.ts';
import type { Session } from '../run/session.ts';
import { available, type Binding, bind, DECIDES, QUIET } from '../shell/keys.ts';
import type { Block, Layer, Size } from '../shell/layer.ts';
import { centred, inside, pane } from '../shell/pane.ts';
import { accent, dim, heading, line, styled, warn } from '../text/line.ts';
import { stacked, wrap } from '../text/wrap.ts';
import { prompt } from '../widgets/prompt.ts';
import { Scroll } from '../widgets/scroll.ts';

const WIDTH = 72;

class Understood implements Layer {
  readonly modal = true;
  private understanding: Understanding;
  private sending = false;
  private readonly scroll = new Scroll();
  private readonly session: Session;
  private readonly text: string;

  constructor(session: Session, text: string) {
    [this.session, this.text] = [session, text];
    this.understanding = understand(session.follower.run, text);
  }

  private async confirm(): Promise<void> {
    const { session, text, understanding } = this;
    if (this.sending) return;
    if (understanding.intent === 'question') return session.app.close(this);
    if (session.view.demo) return session.app.say(t.run.needsModel, 'warn');
    this.sending = true;
    try {
      const message = session.settle(await carryOut(session.view.dir, text, understanding));
      session.app.close(this);
      session.app.say(message || t.note.done);
    } finally {
      this.sending = false;
    }
  }

  keys(): Binding[] {
    const { session, text, understanding } = this;
    const correct = (index: number) => {
      this.understanding = understandAs(session.follower.run, text, INTENTS.at(index % INTENTS.length) ?? 'question');
      this.scroll.moveTo(0);
    };
    const turn = (key: string) => correct(INTENTS.indexOf(understanding.intent) + (['up', 'k'].includes(key) ? -1 : 1));
    const reword = () => {
      session.app.close(this);
      openNote(session, text);
    };
    const digits = INTENTS.map((_, i) => i + 1);
    // The Enter that ended the sentence must not run on into what cannot be taken back.
    const { risky } = understanding;
    const label = understanding.intent === 'question' ? t.keys.ok : t.note.keys.confirm;
    return available(
      !understanding.blocked && bind(risky ? 'y' : 'enter y', label, () => this.confirm(), risky ? DECIDES : {}),
      bind(digits.join(' '), t.note.keys.correct, (key) => correct(Number(key) - 1), { shown: `1-${digits.length}` }),
      bind('down up j k', t.note.keys.correct, turn, QUIET),
      this.scroll.keys().filter(({ keys }) => keys.includes('pgdn')),
      bind('esc e', t.note.keys.reword, reword),
    );
  }

  draw(size: Size): Block[] {
    const { intent, said, blocked } = this.understanding;
    const { width } = inside(centred(size, WIDTH));
    const pinned = INTENTS.map((other, i) =>
      other === intent
        ? line(accent(`▸ ${i + 1} `), heading(t.note.intents[other]))
        : line(accent(`  ${i + 1} `), dim(t.note.intents[other])),
    );
    const quoted = wrap(styled('italic', this.text), width, dim('▏ '), dim('▏ '));
    const rows = stacked(
      quoted.length > 3 ? [...quoted.slice(0, 2), dim('▏ …')] : quoted,
      wrap(said, width, blocked && warn('! ')),
    );
    const rect = centred(size, WIDTH, Math.max(rows.length, 5) + pinned.length + 3);
    const shown = this.scroll.show(rows, inside(rect, pinned).height);
    return [pane(rect, { title: t.note.understood, focused: true, pinned, ...shown })];
  }
}

function openNote(session: Session, initial?: string): void {
  const { app } = session;
  let understood: Understood;
  const submit = (text: string) => {
    understood = new Understood(session, text);
  };
  app.open(prompt(app, { title: t.note.title, hint: t.note.hint, initial, submit, after: () => app.open(understood) }));
}

export const noteKey = (session: Session): Binding => bind('i', t.note.keys.note, () => openNote(session));

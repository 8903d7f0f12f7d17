import { questionsOf } from '../../harness/gates/told.ts';
import type { Gate } from '../../harness/run/gate.ts';
import { t } from '../messages/index.ts';
import { noteKey } from '../note/note.ts';
import { openReader } from '../reader/reader.ts';
import { sourcesKey } from '../run/actions.ts';
import type { Session } from '../run/session.ts';
import { available, type Binding, bind, DECIDES } from '../shell/keys.ts';
import type { Block, Layer, Size } from '../shell/layer.ts';
import { centred, inside, pane } from '../shell/pane.ts';
import { dim, joined, warn } from '../text/line.ts';
import { wrap } from '../text/wrap.ts';
import { READING_WIDTH } from '../widgets/pager.ts';
import { Scroll } from '../widgets/scroll.ts';
import { leavingKeys, offerKeys } from './offers.ts';
import { gateTitle, joinSections, sectionsOf, whatFollows } from './sections.ts';

/** A gate with nothing to choose among: a document, the go/no-go, a role's question. */
export class DocumentGate implements Layer {
  readonly modal = true;
  readonly guarded = true;
  private readonly scroll = new Scroll();
  private readonly text: ReturnType<typeof joinSections>;
  private readonly session: Session;
  private readonly gate: Gate;

  constructor(session: Session, gate: Gate) {
    [this.session, this.gate] = [session, gate];
    this.text = joinSections(sectionsOf(session, gate, gate.kind === 'question'));
  }

  /** What was opened from here may have decided the gate. */
  revealed(): void {
    this.session.poll();
  }

  keys(): Binding[] {
    const { session, gate, scroll } = this;
    const approve = () => session.send({ type: 'approve', gate: gate.id, decision: { choices: {} } });
    const nextSection = () => {
      const { top } = scroll;
      scroll.moveTo(this.text.starts.find((start) => start > top) ?? 0);
      if (scroll.top === top) scroll.moveTo(0);
    };
    return available(
      bind('y', t.keys.approve, approve, DECIDES),
      offerKeys(session, gate),
      { ...sourcesKey(session), label: t.keys.addSource, quiet: gate.kind === 'document' },
      scroll.keys(),
      this.text.starts.length !== 1 && bind('tab', t.keys.section, nextSection),
      session.view.length.count > 0 && bind('r v', t.keys.readDraft, () => openReader(session)),
      noteKey(session),
      leavingKeys(session, this),
    );
  }

  draw(size: Size): Block[] {
    const { session, gate } = this;
    const { width } = inside(centred(size, READING_WIDTH));
    const [asked, noticed] = [questionsOf(gate).length, gate.notices.length];
    const counts = [asked > 0 && warn(t.gate.questionCount(asked)), noticed > 0 && warn(t.gate.noticeCount(noticed))];
    const follows = gate.kind === 'question' ? dim(t.gate.goesOnAssuming) : whatFollows(session, gate);
    const pinned = wrap(follows, width).slice(0, 2);
    const rows = this.text.content(width);
    const tallest = size.height > 32 ? size.height - 3 : size.height;
    const rect = centred(size, READING_WIDTH, Math.min(tallest, rows.length + pinned.length + 3));
    const shown = this.scroll.show(rows, inside(rect, pinned).height, width);
    const note = asked + noticed > 0 && joined(counts, ' · ');
    return [pane(rect, { title: gateTitle(session, gate), note, pinned, focused: true, ...shown })];
  }
}

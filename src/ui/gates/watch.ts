import type { Gate } from '../../harness/run/gate.ts';
import { t } from '../messages/index.ts';
import type { Session } from '../run/session.ts';
import type { Layer } from '../shell/layer.ts';
import { Choices } from './choices.ts';
import { DocumentGate } from './document-gate.ts';
import { ItemsGate } from './items-gate.ts';

/** Opens a gate's modal when the gate opens and closes it when it is decided, here or elsewhere. */
export class GateWatch {
  private announced?: string;
  private shown?: { gate: Gate; layer: Layer };
  private choices?: Choices;
  private title = '';
  private readonly session: Session;
  private readonly board: Layer;

  constructor(session: Session, board: Layer) {
    [this.session, this.board] = [session, board];
  }

  /** It never covers what the writer has opened, so it cannot take the focus from a field. */
  check(): void {
    const { app, view } = this.session;
    const { gate } = view;
    const title = `${gate ? `◆ ${t.status.waiting} · ` : ''}${view.topic}`;
    if (title !== this.title) app.host.setTitle(title);
    this.title = title;
    if (this.shown && this.shown.gate.id !== gate?.id && app.top === this.shown.layer) app.close(this.shown.layer);
    // A gate is opened again after each of the writer's own edits and marks, which is no news to them.
    const stop = gate ? [gate.kind, gate.step, gate.item].join() : undefined;
    const isNews = stop !== this.announced;
    this.announced = stop;
    if (!gate || gate.id === this.shown?.gate.id) return;
    const free = app.top === this.board;
    if (isNews) {
      app.host.bell();
      if (!free && !app.top?.field?.()) app.say(t.gate.waiting, 'warn');
    }
    if (free) this.show();
  }

  show(): void {
    const { session } = this;
    const { gate, dir } = session.view;
    if (!gate) return;
    if (gate.items.length > 0) this.choices = new Choices(dir, gate, this.choices);
    const layer =
      gate.items.length > 0 && this.choices ? new ItemsGate(session, this.choices) : new DocumentGate(session, gate);
    this.shown = { gate, layer };
    session.app.open(layer);
  }
}

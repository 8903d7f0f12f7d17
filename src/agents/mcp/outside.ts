// What an outside agent can do: take a packet, read it, and use a tool in it. Nothing here sends a writer's command.
import { HOLDS_SECRET } from '../../harness/calls/answer.ts';
import { Refusal } from '../../harness/calls/tool.ts';
import { submitTool } from '../../harness/calls/tools/submit.ts';
import { editTool, writeTool } from '../../harness/calls/tools/writing.ts';
import { workspaceOf } from '../../harness/run/store/layout.ts';
import { findRun } from '../../harness/run/workspace/catalog.ts';
import { holdsSecret } from '../../harness/settings/secrets.ts';
import { paragraphs } from '../../harness/text/say.ts';
import { packetPage } from './packet-text.ts';
import { type Equip, Shift } from './shift.ts';

const ENDINGS: Record<string, string> = {
  done: 'This packet is finished. Take the next in a fresh context.',
  failed: 'This attempt has ended. Call next_packet in a fresh context.',
};
const LOST_WRITE =
  'Your last write or edit was refused, so it is not part of the work. Mend it; or submit again to do without it.';

export class Outside {
  readonly #workspace: string;
  readonly #equip: Equip;
  readonly #ref: string | undefined;
  #shift: Shift | undefined;
  /** By packet, its last tool call, which the next one waits for. */
  readonly #queues = new Map<string, Promise<unknown>>();
  /** Packets whose last write was refused. A submit sent along with that write has not seen the refusal. */
  readonly #lost = new Set<string>();

  constructor(workspace: string, ref: string | undefined, equip: Equip) {
    this.#workspace = workspace;
    this.#ref = ref;
    this.#equip = equip;
  }

  /** Keeps to one run until it is finished or another is named, whichever the writer has looked at since. */
  #current(named?: string): Shift {
    const last = this.#shift;
    const keep = last && !last.finished && last.run.dir;
    const dir = named || keep || findRun(this.#workspace, this.#ref);
    if (last?.run.dir === dir && !last.over) return last;
    void last?.end();
    this.#shift = new Shift(dir, this.#equip);
    return this.#shift;
  }

  async next(run?: string): Promise<string> {
    const named = run && findRun(this.#workspace, run);
    if (named && workspaceOf(named) !== this.#workspace) throw new Refusal(`That run is not in ${this.#workspace}.`);
    const shift = this.#current(named);
    const turn = await shift.next();
    return typeof turn === 'string' ? turn : packetPage(shift.idOf(turn.callId), turn, 1);
  }

  async read(packet: string, page: number): Promise<string> {
    return packetPage(packet, await this.#current().turnOf(packet), page);
  }

  use(packet: string, name: string, input: unknown): Promise<string> {
    const work = () => this.#use(packet, name, input);
    const used = (this.#queues.get(packet) ?? Promise.resolve()).then(work, work);
    this.#queues.set(packet, used);
    return used;
  }

  async #use(packet: string, name: string, input: unknown): Promise<string> {
    const writes = name === writeTool.name || name === editTool.name;
    if (writes) this.#lost.add(packet);
    // Before the journal has it.
    if (holdsSecret(input)) throw new Refusal(HOLDS_SECRET);
    if (name === submitTool.name && this.#lost.delete(packet)) throw new Refusal(LOST_WRITE);
    const shift = this.#current();
    const { results, text, status } = await shift.use(await shift.turnOf(packet), name, input);
    const said = paragraphs(...results.map((result) => result.text), text, ENDINGS[status]);
    if (results.some(({ isError }) => isError)) throw new Refusal(said);
    if (writes) this.#lost.delete(packet);
    return said;
  }

  async close(): Promise<void> {
    await this.#shift?.end();
  }
}

// One stretch of driving a run for an outside agent. The harness's own loop runs every tool call.
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../../harness/calls/tool.ts';
import { type Answer, answerSchema, type Worker } from '../../harness/calls/worker.ts';
import { messageOf } from '../../harness/errors.ts';
import { sha256 } from '../../harness/hash.ts';
import type { Equipment } from '../../harness/run/drive/calls-under-way.ts';
import { driveRun } from '../../harness/run/drive/driver.ts';
import { Run } from '../../harness/run/run.ts';
import { callOf, isCurrent, isDone, type State } from '../../harness/run/state.ts';
import { publishedPath } from '../../harness/run/workspace/out-folder.ts';
import { type OpenTurn, OutsideWorker } from './worker.ts';

const POLL_MS = 10;
/** Well inside the minute for which clients wait for a tool. */
const PATIENCE_MS = 20_000;
/** How long the packets that are out are given to be joined by another. */
const LULL_MS = 1500;

export type Equip = (state: State, outside: Worker) => Promise<Equipment>;

export class Shift {
  readonly run: Run;
  readonly #worker = new OutsideWorker();
  readonly #stop = new AbortController();
  readonly #handedOut = new Set<string>();
  readonly #ended: Promise<void>;
  /** The driver's own, once it has the lock. */
  #state: State;
  #fault: string | undefined;
  over = false;

  constructor(dir: string, equip: Equip) {
    this.run = new Run(dir);
    this.#state = this.run.state;
    this.#ended = this.#drive(equip).finally(() => {
      this.over = true;
    });
  }

  async #drive(equip: Equip): Promise<void> {
    // Starting a driver ends a pause, and the writer's pause is not the agent's to end.
    if (this.#state.halt?.cause === 'writer') return;
    const equipped = async (state: State) => {
      const equipment = await equip(state, this.#worker);
      this.#state = state;
      return equipment;
    };
    try {
      await driveRun(this.run.dir, equipped, { stay: true, signal: this.#stop.signal });
    } catch (error) {
      if (!this.#stop.signal.aborted) this.#fault = messageOf(error);
    }
  }

  end(): Promise<void> {
    this.#stop.abort();
    return this.#ended;
  }

  get finished(): boolean {
    return this.#state.abandoned || isDone(this.#state);
  }

  /** Two runs have calls of the same name. */
  idOf = (callId: string): string => `${callId}/${sha256(this.run.dir).slice(0, 4)}`;

  /** Why nothing can be worked on, if that is so. */
  #standstill(): string | undefined {
    const { gates, halt, abandoned } = this.#state;
    const { id, dir } = this.run;
    if (abandoned) return `The writer has dropped ${id}. Stop.`;
    if (this.over && this.finished)
      return `Done. The piece is at ${publishedPath({ dir, state: this.#state }) ?? dir}. Stop.`;
    if (halt && this.over)
      return `Paused: ${halt.message}\nTell the writer, and stop.${halt.cause === 'writer' ? ' They end the pause with `creator-tui run`, or in the app.' : ''}`;
    if (gates[0] && !halt)
      return `Waiting for the writer at the ${gates[0].kind} gate of step ${gates[0].step}. Only they decide it: never do so for them, by any means. Ask them to look at ${id} with \`creator-tui open\` in a terminal of their own, and stop. When they say so, call next_packet.`;
    return this.over ? `${id} cannot be worked on now. ${this.#fault ?? ''}` : undefined;
  }

  #openTurns = (): OpenTurn[] => (this.#state.halt ? [] : [...this.#worker.open.values()]);

  /** A turn that nobody has been given, or else what stands in the way. */
  async next(): Promise<OpenTurn | string> {
    for (const start = Date.now(); ; await sleep(POLL_MS)) {
      const standstill = this.#standstill();
      if (standstill) return standstill;
      const turns = this.#openTurns();
      const turn = turns.find(({ callId }) => !this.#handedOut.has(callId));
      if (turn) {
        this.#handedOut.add(turn.callId);
        return turn;
      }
      const out = turns.map(({ callId }) => this.idOf(callId));
      if (out.length && Date.now() - start > LULL_MS)
        return `Nothing more is due until these packets are submitted: ${out.join(', ')}. If nobody is working on one, take it up with read_packet.`;
      if (Date.now() - start > PATIENCE_MS) return 'The harness is still at work. Call next_packet again.';
    }
  }

  async turnOf(id: string): Promise<OpenTurn> {
    for (const start = Date.now(); Date.now() - start < PATIENCE_MS; await sleep(POLL_MS)) {
      const standstill = this.#standstill();
      if (standstill) throw new Refusal(standstill);
      const call = [...this.#state.calls.values()].find((other) => this.idOf(other.id) === id);
      if (call?.status !== 'running' || !isCurrent(this.#state, call)) break;
      const turn = this.#openTurns().find(({ callId }) => callId === call.id);
      if (!turn) continue;
      this.#handedOut.add(call.id);
      return turn;
    }
    throw new Refusal('No packet with that id is open. Call next_packet.');
  }

  /** Makes one tool call the turn, and waits for what the harness journals as its answer. */
  async use(turn: OpenTurn, name: string, input: unknown): Promise<Answer & { status: string }> {
    const index = turn.transcript.length;
    const call = callOf(this.#state, turn.callId);
    turn.take({ id: `mcp_${index}`, name, input });
    for (; ; await sleep(POLL_MS)) {
      const answer = call.turns[index]?.answer;
      if (answer) return { ...this.run.blobs.json(answer, answerSchema), status: call.status };
      if (this.over || !isCurrent(this.#state, call))
        throw new Refusal(this.#standstill() ?? 'The writer has withdrawn this packet. Call next_packet.');
    }
  }
}

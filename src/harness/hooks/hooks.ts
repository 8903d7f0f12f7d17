// Where a run meets the writer's hooks. A workspace with none pays one look at the disk a moment, and loads no more.
import fs from 'node:fs';
import { join } from 'node:path';
import { NeedsWriter } from '../errors.ts';
import type { RunEvent } from '../run/events.ts';
import type { Gate } from '../run/gate.ts';
import type { Session } from '../run/session.ts';
import { stepOf } from '../run/state.ts';
import { workspaceOf } from '../run/store/layout.ts';
import { publishedPath } from '../run/workspace/out-folder.ts';
import type { Moment } from './declared.ts';

export const HOOKS_FILE = 'knowledge/hooks.yaml';

export const hasHooks = (workspace: string): boolean => fs.existsSync(join(workspace, HOOKS_FILE));

class RunHooks {
  readonly #session: Session;
  readonly #gates: Set<string>;
  #before: { output: string | null; decisions: number };
  #begun = false;

  constructor(session: Session) {
    const { gates, work, decisions } = session.state;
    this.#session = session;
    this.#gates = new Set(gates.map(({ id }) => id));
    this.#before = { output: work.output, decisions: decisions.length };
  }

  /** The message of a hook that blocks. */
  async ask(moment: Moment, details: object, signal?: AbortSignal): Promise<string | undefined> {
    const session = this.#session;
    if (session.state.brief.demo || !hasHooks(workspaceOf(session.dir))) return undefined;
    return (await import('./fire.ts')).fire(session, moment, details, signal);
  }

  /** Acts the first time that it is called. Throws `NeedsWriter` where a hook blocks. */
  async beforeRun(signal?: AbortSignal): Promise<void> {
    if (this.#begun) return;
    this.#begun = true;
    const blocked = await this.ask('before-run', {}, signal);
    if (blocked) throw new NeedsWriter('writer', blocked);
  }

  async #atGate({ id, kind, step, files }: Gate): Promise<void> {
    const session = this.#session;
    const paths = files.map(({ path }) => join(session.dir, path));
    const message = await this.ask('at-gate', { gate: { kind, step, files: paths } });
    if (!message) return;
    // Only a planned gate is sure to open again, and one that did not would have been passed.
    const planned = stepOf(session.state, step).gate === kind;
    const held: RunEvent[] = [
      { type: 'gate-withdrawn', gate: id },
      { type: 'halted', cause: 'writer', message },
    ];
    session.commit(planned ? held : [{ type: 'logged', level: 'warn', text: message }]);
  }

  /** Fires for a piece that was published, and each gate that opened, since the last look. Returns what it logged. */
  async catchUp(): Promise<string[]> {
    const session = this.#session;
    const { work, decisions, gates, log } = session.state;
    const logged = log.length;
    // Undoing a rollback also brings an output back, but decides no gate.
    const published =
      work.output !== this.#before.output && decisions.length > this.#before.decisions && publishedPath(session);
    this.#before = { output: work.output, decisions: decisions.length };
    const opened = gates.filter(({ id }) => !this.#gates.has(id));
    for (const { id } of opened) this.#gates.add(id);
    const text = published && (await this.ask('after-publish', { output: published }));
    if (text) session.commit([{ type: 'logged', level: 'warn', text }]);
    for (const gate of opened) await this.#atGate(gate);
    return published || opened.length ? session.state.log.slice(logged).map((line) => line.text) : [];
  }
}

const made = new WeakMap<Session, RunHooks>();

/** The first call takes note of what has already happened, for which no hook fires. */
export function hooksOf(session: Session): RunHooks {
  const hooks = made.get(session) ?? new RunHooks(session);
  made.set(session, hooks);
  return hooks;
}

import { setTimeout as sleep } from 'node:timers/promises';
import { tell } from '../../harness/language.ts';
import { RunFollower } from '../../harness/run/view/follower.ts';
import type { CallView, StreamEntry } from '../../harness/run/view/types.ts';
import { inert } from '../../harness/text/inert.ts';
import { t } from '../../ui/messages/index.ts';
import { chooseRun } from '../current-run.ts';
import { advise, print } from '../output.ts';
import { headline, logText } from '../run-text.ts';

const POLL_MS = 200;
/** A run started from another terminal a moment ago may not hold its lock yet. */
const GRACE_POLLS = 8;
const WHOLE_SENTENCES = /^.*(?:[\n。！？]|[.!?] )/s;

function textOf(entry: StreamEntry): string {
  if (entry.type === 'prose') return entry.text;
  if (entry.type === 'tool') return `\n→ ${t.tools[entry.name] ?? entry.name} ${entry.text}\n`;
  if (entry.type === 'wait') return `\n… ${entry.text}\n`;
  return entry.type === 'reset' ? `\n… ${tell('the reply broke off, and starts again', '回复中断，重新开始')}\n` : '';
}

/** Calls that run side by side take turns by whole sentences, each under its name. */
class Streams {
  private readonly calls = new Map<string, { read: number; held: string }>();
  private speaker = '';
  private atLineStart = true;
  private readonly ended: Set<string>;

  constructor(calls: readonly CallView[]) {
    this.ended = new Set(calls.filter(({ status }) => status !== 'running').map(({ id }) => id));
  }

  turnTo(who: string): void {
    if (who === this.speaker) return;
    process.stdout.write(inert(`${this.atLineStart ? '' : '\n'}${who && `[${who}]\n`}`));
    [this.speaker, this.atLineStart] = [who, true];
  }

  /** A call is followed until its last words are out, even if it began and ended between two looks. */
  catchUp({ id, status, role, label }: CallView, entries: () => readonly StreamEntry[]): void {
    if (this.ended.has(id)) return;
    const call = this.calls.get(id) ?? { read: 0, held: '' };
    const all = entries();
    const text = call.held + all.slice(call.read).map(textOf).join('');
    const ready = status === 'running' ? (WHOLE_SENTENCES.exec(text)?.[0] ?? '') : text;
    if (status === 'running') this.calls.set(id, { read: all.length, held: text.slice(ready.length) });
    else this.ended.add(id);
    if (!ready.trim()) return;
    this.turnTo([role, label].filter(Boolean).join(' · '));
    process.stdout.write(inert(ready));
    this.atLineStart = ready.endsWith('\n');
  }
}

export async function tail(workspace: string, ref: string | undefined, { follow }: { follow: boolean }): Promise<void> {
  const follower = new RunFollower(chooseRun(workspace, ref));
  const streams = new Streams(follower.view().calls);
  const printLog = (from: number) => {
    for (const line of follower.view().log.slice(from)) {
      streams.turnTo('');
      (line.level === 'error' ? advise : print)(logText(line));
    }
    return follower.view().log.length;
  };
  let printed = printLog(0);
  const goesOn = (polls: number) => follower.driven || (follower.view().status === 'ready' && polls < GRACE_POLLS);
  for (let polls = 0; follow && goesOn(polls) && process.stdout.writable; polls++) {
    await sleep(POLL_MS);
    follower.poll();
    for (const call of follower.view().calls) streams.catchUp(call, () => follower.stream(call.id));
    printed = printLog(printed);
  }
  streams.turnTo('');
  print(headline(follower.view()));
  if (follower.view().gate)
    advise(tell('See what is waiting: creator-tui status', '查看待决定的事：creator-tui status'));
}

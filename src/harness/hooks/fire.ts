// One moment of a run: its hooks in order, if they are trusted, and what the log says of them.

import { messageOf } from '../errors.ts';
import { sha256 } from '../hash.ts';
import type { Session } from '../run/session.ts';
import { workspaceOf } from '../run/store/layout.ts';
import { clip, type Say, snippet } from '../text/say.ts';
import { type Declared, type Hook, type Moment, readHooks } from './declared.ts';
import { HOOKS_FILE } from './hooks.ts';
import { type Ending, runHook } from './spawn.ts';
import { fingerprintOf, untrustedIn } from './trust.ts';

export const nameOf = ({ moment, run }: Hook, say: Say): string =>
  say(`The ${moment} hook \`${snippet(run, 60)}\``, `${moment} 钩子 \`${snippet(run, 60)}\``);

/** What went wrong with the hook itself, if anything did. */
export function faultOf(hook: Hook, ending: Ending, say: Say): string | undefined {
  const name = nameOf(hook, say);
  if (ending.is === 'timed-out')
    return say(`${name} was stopped after ${hook.timeout} s.`, `${name} 超过 ${hook.timeout} 秒，已终止。`);
  if (ending.is !== 'crashed') return undefined;
  const why = [ending.how, snippet(ending.said, 300)].filter(Boolean).join(': ');
  return say(`${name} failed (${why}).`, `${name} 出错（${why}）。`);
}

export function untrustedNotice(workspace: string, declared: Declared, say: Say): string | undefined {
  const files = fingerprintOf(workspace, declared);
  const paths = declared.hooks.length ? untrustedIn(workspace, files) : [];
  if (!paths.length) return undefined;
  // It makes each change a notice of its own.
  const version = sha256(JSON.stringify(files)).slice(0, 7);
  return say(
    `Hooks are off: you have not trusted the present content of ${clip(paths.join(', '), 200)} (${version}). Look at them with: creator-tui hooks`,
    `钩子未启用：你还没有信任 ${clip(paths.join('、'), 200)} 现在的内容（${version}）。查看：creator-tui hooks`,
  );
}

/** A hook that fails at every write is still one piece of news. */
function warnOnce(session: Session, text: string): void {
  if (!session.state.log.some((line) => line.text === text)) session.commit([{ type: 'logged', level: 'warn', text }]);
}

async function trustedHooks(workspace: string, say: Say): Promise<Hook[] | string> {
  try {
    const declared = await readHooks(workspace);
    return untrustedNotice(workspace, declared, say) ?? declared.hooks;
  } catch (error) {
    return (
      say(`Hooks are off until ${HOOKS_FILE} is mended: `, `钩子未启用，请先修正 ${HOOKS_FILE}：`) + messageOf(error)
    );
  }
}

/** Returns the message of the first hook that blocks. */
export async function fire(session: Session, moment: Moment, details: object, signal?: AbortSignal) {
  const { id, dir, lang, state, say } = session;
  const workspace = workspaceOf(dir);
  const hooks = await trustedHooks(workspace, say);
  if (typeof hooks === 'string') return void warnOnce(session, hooks);
  const input = { run: { id, dir, topic: state.brief.topic, lang }, ...details };
  for (const hook of hooks.filter((declared) => declared.moment === moment)) {
    const ending = await runHook(hook, workspace, input, signal);
    if (ending.is === 'blocked')
      return (
        nameOf(hook, say) +
        (ending.said ? say(` says: ${ending.said}`, ` 说：${ending.said}`) : say(' says no.', ' 拒绝了。'))
      );
    const fault = faultOf(hook, ending, say);
    if (fault) warnOnce(session, fault + say(' It blocked nothing.', '它没有拦下任何内容。'));
  }
  return undefined;
}

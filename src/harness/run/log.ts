// The line that an event adds to the run's log, in the language of the piece.

import { faultIn } from '../sensors/advice.ts';
import { sayIn, snippet } from '../text/say.ts';
import type { RunEvent } from './events.ts';
import { callOf, type State, stepOf, UNDO } from './state.ts';
import type { LogLine } from './view/types.ts';

export const WHOLE_STEP = 'all';

/** A chapter goes by its number on the board. Its id stays the same when chapters merge or move, and would mislead. */
export function withItem({ work }: State, name: string, item: string): string {
  if (item === WHOLE_STEP) return name;
  const planned = Object.keys(work.chapters);
  // A draft of the writer's own has no plan, and its chapters are numbered as they come.
  const place = planned.length > 0 ? planned.indexOf(item) + 1 : Number(/^c(\d+)$/.exec(item)?.[1]);
  return `${name} ${place > 0 ? String(place).padStart(2, '0') : item}`;
}

export function logLineFor(state: State, event: RunEvent): Omit<LogLine, 'at'> | undefined {
  const { lang } = state.brief;
  const say = sayIn(lang);
  const line = (text: string, level: LogLine['level'] = 'info') => ({ level, text: snippet(text, 400) });
  const title = (step: string) => stepOf(state, step).title[lang];
  const label = (step: string, item: string) => withItem(state, title(step), item);
  const called = (id: string) => label(callOf(state, id).step, callOf(state, id).item.id);
  switch (event.type) {
    case 'call-started':
      return line(`${label(event.step, event.item)}${say(': started', '：开始')}`);
    case 'answered':
      return (
        event.refusal &&
        line(`${called(event.call)}${say(' sent back: ', ' 退回：')}${faultIn(event.refusal[0] ?? '')}`, 'warn')
      );
    case 'call-finished':
      return line(`${called(event.call)}${say(' accepted: ', ' 完成：')}${event.report.summary}`);
    case 'call-failed':
      return line(
        `${called(event.call)}${say(' stopped: ', ' 中止：')}${faultIn(event.failure.problems[0] ?? '')}`,
        'warn',
      );
    case 'item-skipped':
      return line(`${label(event.step, event.item)}${say(': not checked', '：未审')}`, 'warn');
    case 'noted':
      return line(
        `${event.intent === 'preference' ? say('Your preference: ', '你的偏好：') : say('Your instruction: ', '你的要求：')}${event.text}`,
      );
    case 'commented':
      return line(`${say('Your comment: ', '你的批注：')}${event.comment.text}`);
    case 'uncommented':
      return line(say('Comment removed', '已删除批注'));
    case 'locked':
      return line(`${say('Locked: ', '已锁定：')}${event.sentence}`);
    case 'unlocked':
      return line(`${say('Unlocked: ', '已解锁：')}${event.sentence}`);
    case 'source-added':
      return line(`${say('Stored', '已存入')} @${event.key} (${event.snapshot.name})`);
    case 'source-skipped':
      return line(say(`Not read: ${event.name}: ${event.reason}`, `未读入 ${event.name}：${event.reason}`), 'warn');
    case 'file-edited':
      return line(say(`Your edit of ${event.path} is stored`, `已保存你对 ${event.path} 的修改`));
    case 'file-kept':
      return line(
        say(`Your edit of ${event.path} is kept as ${event.as}`, `你改过的 ${event.path} 另存为 ${event.as}`),
        'warn',
      );
    case 'gate-opened':
      return line(`${title(event.gate.step)}${say(': waiting for you', '：等你决定')}`);
    case 'gate-decided':
      return line(`${say('You: ', '你：')}${event.summary.split('\n')[0]}`);
    case 'rolled-back':
      if (event.to === UNDO) return line(say('Rollback undone', '已撤销回退'));
      return line(`${say('Rolled back to ', '已回退到：')}${title(event.to)}`);
    case 'published':
      return line(`${say('Published: ', '已发布：')}${event.path}`);
    case 'halted':
      return line(event.message, event.cause === 'writer' ? 'info' : 'error');
    case 'abandoned':
      return line(say('Dropped. The research and drafts are kept.', '已放弃。研究和草稿都还在。'));
    case 'logged':
      return line(event.text, event.level);
    default:
      return undefined;
  }
}

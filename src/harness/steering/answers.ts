// Answers to questions about a run, from its state. No model is asked.

import { language, tell } from '../language.ts';
import { rangeOf } from '../run/measure.ts';
import type { RunView } from '../run/view/types.ts';
import { snippet } from '../text/say.ts';
import type { Topic } from './topics.ts';

const LISTED = 12;

export const listOf = (names: readonly string[]): string =>
  `${names.slice(0, LISTED).join(tell(', ', '、'))}${names.length > LISTED ? '…' : ''}`;

function cost({ cost: { usd, tokens, capUsd, capTokens } }: RunView): string {
  if (usd === null)
    return tell(
      `${tokens} tokens so far, of a cap of ${capTokens}. The model's price is not known.`,
      `目前用了 ${tokens} token，上限 ${capTokens}。这个模型的价格未知。`,
    );
  const [spent, cap] = [usd.toFixed(2), capUsd.toFixed(2)];
  return tell(
    `$${spent} so far (${tokens} tokens), of a cap of $${cap}.`,
    `目前花了 $${spent}（${tokens} token），上限 $${cap}。`,
  );
}

function length({ length: { count, budget }, chapters, lang }: RunView): string {
  const unit = lang === 'zh' ? 'characters' : 'words';
  const now = count
    ? tell(`${count} ${unit} so far.`, `目前 ${count} 字。`)
    : tell('Nothing is written yet.', '还没有开始写。');
  const aim = budget ? tell(` The budget is ${rangeOf(budget)}.`, `目标是 ${rangeOf(budget)} 字。`) : '';
  const each = count
    ? chapters.map(({ id, count, min, max }) => `${id} ${count}${min === null ? '' : `/${min}-${max}`}`)
    : [];
  return [now + aim, each.join(' · ')].filter(Boolean).join('\n');
}

function sources({ sources: stored, skipped }: RunView): string {
  const keys = listOf(stored.map(({ key }) => `@${key}`));
  const unread = skipped
    .slice(0, LISTED)
    .map(({ name, reason }) => tell(`Not read: ${name}: ${reason}`, `未读入：${name}：${reason}`));
  const head = keys
    ? tell(`Sources stored (${stored.length}): ${keys}.`, `已存入 ${stored.length} 份资料：${keys}。`)
    : tell('No source is stored yet.', '还没有存入资料。');
  return [head, ...unread].join('\n');
}

/** Why the run is, or is not, moving. */
function standing({ status, gate, halt, steps, calls, output }: RunView): string {
  if (gate) {
    const title = steps.find(({ id }) => id === gate.step)?.title[language];
    const items = gate.items.length
      ? tell(` Items to decide: ${gate.items.length}.`, `有 ${gate.items.length} 项待决定。`)
      : '';
    return [tell(`“${title}” is waiting for you.`, `“${title}”在等你决定。`) + items, gate.message, halt?.message]
      .filter(Boolean)
      .join('\n');
  }
  if (halt)
    return halt.cause === 'writer'
      ? tell('You paused it.', '是你暂停的。')
      : `${tell('It has stopped: ', '已停下：')}${halt.message}`;
  if (status === 'done') return tell(`It is finished: ${output ?? ''}`, `已经完成：${output ?? ''}`);
  if (status === 'abandoned') return tell('You dropped this piece.', '这篇已经放弃了。');
  if (status === 'ready')
    return tell(
      'Nothing waits for you, and nothing is running. It is ready to go on.',
      '没有等你决定的事，也没有在运行，可以继续。',
    );
  const roles = listOf([...new Set(calls.filter((call) => call.status === 'running').map(({ role }) => role))]);
  return tell(
    `Nothing waits for you.${roles && ` At work: ${roles}.`}`,
    `没有等你决定的事。${roles && `正在工作：${roles}。`}`,
  );
}

function progress({ steps }: RunView): string {
  const open = steps.filter(({ status }) => status !== 'done');
  const [first] = open;
  if (!first) return '';
  const named = ({ title, items }: typeof first) =>
    `${title[language]}${items.total > 1 ? ` (${items.done}/${items.total})` : ''}`;
  const now = listOf(open.filter(({ stage }) => stage === first.stage).map(named));
  const later = listOf(open.filter(({ stage }) => stage > first.stage).map(named));
  const place = steps.indexOf(first) + 1;
  return tell(
    `Step ${place} of ${steps.length}: ${now}.${later && ` Then: ${later}.`}`,
    `第 ${place} 步，共 ${steps.length} 步：${now}。${later && `之后是：${later}。`}`,
  );
}

function marks({ notes, locks, comments }: RunView): string {
  const lines = (label: string, texts: string[]) => texts.map((text) => `${label}${snippet(text, 100)}`);
  const all = [
    ...lines(
      tell('You said: ', '你说过：'),
      notes.map(({ text }) => text),
    ),
    ...lines(tell('Locked: ', '已锁定：'), locks),
    ...lines(
      tell('Comment: ', '批注：'),
      comments.map(({ text }) => text),
    ),
  ];
  return all.join('\n') || tell('There are no notes, locks or open comments.', '没有要求、锁定的句子或待处理的批注。');
}

const order = (): string =>
  tell(
    'A note neither decides a gate nor pauses the run, so nothing has changed. In the app, d opens a waiting gate and p pauses or resumes. In the shell, use approve, reject and run, which Ctrl+C pauses.',
    '留言不能过关卡，也不能暂停，所以没有任何改动。在界面里，按 d 打开待决定的关卡，按 p 暂停或继续；在命令行里用 approve、reject 和 run，按 Ctrl+C 暂停。',
  );

const ANSWERS: Record<Topic, ((view: RunView) => string)[]> = {
  order: [order, standing],
  cost: [cost],
  length: [length],
  sources: [sources],
  waiting: [standing],
  paused: [standing],
  marks: [marks],
  progress: [progress, standing],
};

export function answerAbout(view: RunView, topics: readonly Topic[]): string {
  const parts = topics.length ? topics.flatMap((topic) => ANSWERS[topic]) : [progress, standing, length, cost];
  const limit = topics.length
    ? ''
    : tell(
        'No role sees a question. It is answered from the state of the run, which is:',
        '提问不会转给任何角色，只能回答运行状态。目前的情况：',
      );
  return [limit, ...[...new Set(parts)].map((part) => part(view))].filter(Boolean).join('\n');
}

// A review's choices, the writer's decisions and their effects, as Markdown.

import { viewNotice } from '../kinds/kind.ts';
import type { MadeEdit, Order } from '../run/events.ts';
import type { GateItem } from '../run/gate.ts';
import type { Run } from '../run/run.ts';
import { oneLine, paragraphs, snippet } from '../text/say.ts';
import type { Edit } from '../text/types.ts';
import type { Synthesis } from './actions-schema.ts';
import { reviewItems } from './items.ts';
import { priceOf } from './price.ts';

const editLines = (edit: Edit): string =>
  `  - ${edit.chapter} − ${oneLine(edit.old)}${edit.new.trim() ? `\n  - ${edit.chapter} + ${oneLine(edit.new)}` : ''}`;

function itemSection(run: Run, item: GateItem): string {
  const options = item.choices
    .filter((choice) => choice.delta)
    .flatMap((choice) => [
      `- **${choice.id}** ${oneLine(choice.label)} (${priceOf(choice)})${choice.id === item.recommended ? run.say(' · recommended', ' · 推荐') : ''}`,
      ...(choice.edits?.map(editLines) ?? []),
      ...(choice.instructions?.map(({ chapter, text }) => `  - ${chapter} → ${oneLine(text)}`) ?? []),
    ]);
  return paragraphs(
    `### ${item.id} ${oneLine(item.title)}`,
    item.quote && `> ${oneLine(item.quote)}`,
    ...item.views.map(({ who, text }) => `**${who}** · ${oneLine(text)}`),
    options.join('\n'),
  );
}

/** A finding that the synthesis left out is listed too, so that none is ever lost. */
export function absorbedOf(run: Run, { items, absorbed, findings }: Synthesis): { title: string; reason: string }[] {
  const placed = new Set(items.flatMap(({ from }) => from));
  return findings
    .filter(({ id }) => !placed.has(id))
    .map(({ id, by, problem }) => ({
      title: `${by}${run.say(': ', '：')}${snippet(problem, 160)}`,
      reason: absorbed.find(({ from }) => from.includes(id))?.reason ?? run.say('Not addressed.', '未处理。'),
    }));
}

export function synthesisView(run: Run, synthesis: Synthesis): string {
  const { say } = run;
  const items = reviewItems(synthesis, run.manuscript(), run.state.brief.count);
  const groups = {
    conflict: say('Conflicts', '分歧'),
    high: say('High', '高'),
    medium: say('Medium', '中'),
    low: say('Low', '低'),
  };
  const sections = Object.entries(groups).flatMap(([group, name]) => {
    const own = items.filter((item) => item.group === group);
    return own.length ? [`## ${name}`, ...own.map((item) => itemSection(run, item))] : [];
  });
  const absorbed = absorbedOf(run, synthesis).map(({ title, reason }) => `- ${title}\n  - ${oneLine(reason)}`);
  const rest = absorbed.length > 0 && `## ${say('Absorbed', '已吸收')}\n\n${absorbed.join('\n')}`;
  return `${paragraphs(viewNotice(run), `# ${say('Review: what to decide', '审稿：待决事项')}`, ...sections, rest)}\n`;
}

export const decisionsView = (run: Run, lines: readonly string[]): string =>
  `${paragraphs(viewNotice(run), `# ${run.say('Your decisions', '修订决定')}`, lines.map((line) => `- ${line}`).join('\n'))}\n`;

/** An edit that names no order belongs to each instruction for its chapter. */
export function editsFor(run: Run, order: Order): MadeEdit[] {
  const { orders, made } = run.state.work;
  const named = (edit: MadeEdit) => orders.some(({ id }) => id === edit.for);
  return made.filter((edit) =>
    named(edit) ? edit.for === order.id : order.instructions.some(({ chapter }) => chapter === edit.chapter),
  );
}

export function changesView(run: Run): string {
  const none = `  - ${run.say('This made no change.', '没有产生任何改动。')}`;
  const entries = run.state.work.orders.map(
    (order) => `- **${order.id}** ${oneLine(order.title)}\n${editsFor(run, order).map(editLines).join('\n') || none}`,
  );
  return `${paragraphs(viewNotice(run), `# ${run.say('What each decision changed', '每个决定带来的改动')}`, ...entries)}\n`;
}

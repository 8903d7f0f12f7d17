import type { RunView } from '../../harness/run/view/types.ts';
import { t } from '../messages/index.ts';
import type { Block } from '../shell/layer.ts';
import { count, dollars, duration, range } from '../text/format.ts';
import { bold, dim, joined, line, spread, styled } from '../text/line.ts';
import { statusMark } from './marks.ts';

const NEAR_THE_CAP = 0.8;

const tokens = (n: number): string => (n < 10_000 ? count(n) : t.common.large(n));

export function spending({ cost }: RunView): string {
  if (cost.usd === null) return t.run.tokensOf(tokens(cost.tokens), tokens(cost.capTokens));
  return t.run.costOf(dollars(cost.usd), dollars(cost.capUsd));
}

/** How long the writer has waited for models. Steps that run side by side count once. */
function workingTime({ steps }: RunView): number {
  const stages = new Map<number, number>();
  for (const { stage, ms } of steps) stages.set(stage, Math.max(ms, stages.get(stage) ?? 0));
  return [...stages.values()].reduce((sum, ms) => sum + ms, 0);
}

export function header(view: RunView, width: number, speed = 1): Block {
  const { cost, length, lang, status } = view;
  const used = cost.usd === null ? cost.tokens / cost.capTokens : cost.usd / cost.capUsd;
  const size = t.run.long(count(length.count) + (length.budget ? ` / ${range(length.budget)}` : ''), lang);
  const figures = [
    width >= 100 && statusMark(status, t.status[status]),
    width >= 60 &&
      line(size, lang === 'zh' && width >= 110 && length.han > 0 && dim(` ${t.run.han(count(length.han))}`)),
    !view.demo && styled(used >= NEAR_THE_CAP ? 'warn' : 'plain', spending(view)),
    width >= 120 && workingTime(view) > 0 && dim(duration(workingTime(view))),
  ];
  const left = line(
    ' ',
    view.demo && line(styled('lit', ` ${t.run.recording} ${speed > 1 ? `${speed}x ` : ''}`), ' '),
    bold(view.topic),
  );
  return { x: 0, y: 0, rows: [spread(left, line(' ', joined(figures, '   '), ' '), width)] };
}

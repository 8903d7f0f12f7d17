import type { RunView } from '../../harness/run/view-types.ts';
import { t } from '../messages/index.ts';
import type { Block } from '../shell/layer.ts';
import { count, dollars, range } from '../text/format.ts';
import { bold, dim, joined, line, spread, styled } from '../text/line.ts';
import { statusMark } from './marks.ts';

const NEAR_THE_CAP = 0.8;

export function spending({ cost }: RunView): string {
  if (cost.usd === null) return t.run.tokensOf(count(cost.tokens), count(cost.capTokens));
  return t.run.costOf(dollars(cost.usd), dollars(cost.capUsd));
}

export function header(view: RunView, width: number, speed = 1): Block {
  const { cost, length, lang, status } = view;
  const used = cost.usd === null ? cost.tokens / cost.capTokens : cost.usd / cost.capUsd;
  const size = length.budget ? `${count(length.count)} / ${range(length.budget)}` : count(length.count);
  const figures = [
    width >= 100 && statusMark(status, t.status[status]),
    width >= 60 &&
      line(size, lang === 'zh' && width >= 110 && length.han > 0 && dim(` ${t.run.han(count(length.han))}`)),
    !view.demo && styled(used >= NEAR_THE_CAP ? 'warn' : 'plain', spending(view)),
  ];
  const left = line(
    ' ',
    view.demo && line(styled('lit', ` ${t.run.recording} ${speed > 1 ? `${speed}x ` : ''}`), ' '),
    bold(view.topic),
  );
  return { x: 0, y: 0, rows: [spread(left, line(' ', joined(figures, '   '), ' '), width)] };
}

// A run's figures and log, as lines of text.
import stringWidth from 'string-width';
import { tell } from '../harness/language.ts';
import type { LogLine, RunStatus, RunView } from '../harness/run/view/types.ts';
import type { Skipped } from '../harness/sources/types.ts';
import { t } from '../ui/messages/index.ts';
import { timeOfDay } from '../ui/text/format.ts';

export const dollars = (usd: number | null): string =>
  usd === null ? tell('price unknown', '价格未知') : `$${usd.toFixed(2)}`;

export const roughly = (usd: number): string => {
  const cost = dollars(Math.max(usd, 0.01));
  return tell(`roughly ${cost} at the shipped models' prices`, `按默认模型的价格约 ${cost}`);
};

/** In English it is the word that `--json` gives. */
export const statusText = (status: RunStatus): string => tell(status, t.status[status]);

export const logText = ({ at, level, text }: LogLine): string =>
  `${timeOfDay(at)} ${level === 'info' ? '' : '! '}${text}`;

export const skippedText = ({ name, reason }: Skipped): string =>
  tell(`skipped  ${name}: ${reason}`, `未读入  ${name}：${reason}`);

export const goOn = (): string => tell('Go on with: creator-tui run', '继续：creator-tui run');

export const outOf = (used: number | string, budget: string): string =>
  tell(`${used} of ${budget}`, `${used} / ${budget}`);

export function headline({ id, status, length: { count, budget }, cost }: RunView): string {
  const length = budget ? outOf(count, `${budget.min}-${budget.max}`) : count;
  const spent =
    cost.usd === null
      ? `${dollars(null)}${tell(', ', '，')}${outOf(cost.tokens, `${cost.capTokens}`)} tokens`
      : outOf(dollars(cost.usd), `$${cost.capUsd}`);
  return `${id} · ${statusText(status)} · ${tell('length', '字数')} ${length} · ${spent}`;
}

export const padded = (text: string, columns: number): string =>
  text + ' '.repeat(Math.max(0, columns - stringWidth(text)));

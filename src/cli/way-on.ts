// How to go on from a pause, on the command line. The pause's own message gives only the cause.

import { tell } from '../harness/language.ts';
import type { RunView } from '../harness/run/view/types.ts';
import { goOn } from './run-text.ts';

export function wayOn({ halt, skippable, cost }: RunView): string {
  if (halt?.cause === 'cap')
    return cost.usd === null
      ? tell('Raise it with: creator-tui run --max-tokens N', '调高上限：creator-tui run --max-tokens 数量')
      : tell('Raise it with: creator-tui run --max-cost USD', '调高上限：creator-tui run --max-cost 美元数');
  const ways = [goOn()];
  if (halt?.cause === 'search')
    ways.push(
      tell(
        'Or from your own sources alone: creator-tui sources add PATH, then creator-tui run --no-web',
        '或者只用你自己的资料：先 creator-tui sources add 路径，再 creator-tui run --no-web',
      ),
    );
  else if (skippable.length)
    ways.push(tell('Or without this review: creator-tui skip', '或者跳过这项审查：creator-tui skip'));
  return ways.join('\n');
}

// How to go on from a pause, on the command line. The pause's own message gives only the cause.
import { tell } from '../harness/language.ts';
import type { RunView } from '../harness/run/view-types.ts';

export function wayOn({ halt, skippable }: RunView): string {
  if (halt?.cause === 'cap')
    return tell(
      'Raise it with: creator-tui run --max-cost USD (or --max-tokens N, where the price is unknown)',
      '调高上限：creator-tui run --max-cost 美元数（价格未知时用 --max-tokens N）',
    );
  const ways = [tell('Go on with: creator-tui run', '继续：creator-tui run')];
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

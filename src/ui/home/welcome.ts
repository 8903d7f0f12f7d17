// What home offers a writer who has no piece or no key yet.
import { t } from '../messages/index.ts';
import { accent, bold, dim, type Line, line } from '../text/line.ts';
import { stacked, wrap } from '../text/wrap.ts';

const lead = (key: string): Line => line(accent(key), '  ');

/** The first steps, in the order in which to take them. */
export function welcome(keyless: boolean, width: number): Line[] {
  const step = (key: string, [title, more]: [string, string]) =>
    wrap(line(bold(title), '\n', dim(more)), width, lead(key));
  return stacked(
    wrap(t.home.pitch, width),
    step('d', t.home.demo),
    keyless && step('K', t.home.noKey),
    step('n', t.home.begin),
  );
}

export const keylessRows = (width: number): Line[] => [
  ...wrap(line(t.home.noKey[0], '  ', dim(t.home.noKey[1])), width, lead('K')),
  ...wrap(t.home.demo[0], width, lead('d')),
];

import { InputError } from '../../harness/errors.ts';
import { tell } from '../../harness/language.ts';
import { localTime } from '../../harness/local-time.ts';
import { diffWords } from '../../harness/text/diff.ts';
import { t } from '../../ui/messages/index.ts';
import { follow } from '../current-run.ts';
import { print } from '../output.ts';

const MARKS = { same: ['', ''], removed: ['[-', '-]'], added: ['{+', '+}'] };

export async function history(
  workspace: string,
  ref: string | undefined,
  { show, diff }: { show?: number; diff?: string },
) {
  const follower = await follow(workspace, ref);
  const { versions } = follower.view();
  const textOf = (n: number | string | undefined): string => {
    const version = versions.find((candidate) => candidate.n === Number(n));
    if (!version)
      throw new InputError(
        tell(
          `Name versions from 1 to ${versions.length}, as in --show 3 or --diff 3..5.`,
          `版本号是 1 到 ${versions.length}，例如 --show 3 或 --diff 3..5。`,
        ),
      );
    return follower.text(version.hash);
  };
  if (show) print(textOf(show));
  else if (diff) {
    const [from, to] = diff.split(/\D+/);
    const changes = diffWords(textOf(from), textOf(to)).map(({ kind, text }) => MARKS[kind].join(text));
    print(changes.join(''));
  } else
    for (const { n, at, path, by, why } of versions)
      print(
        `${String(n).padStart(3)}  ${localTime(at).slice(0, 16)}  ${path} · ${tell(by, t.history.authors[by] ?? by)} · ${why}`,
      );
}

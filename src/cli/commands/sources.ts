import { buffer } from 'node:stream/consumers';
import { InputError } from '../../harness/errors.ts';
import { tell } from '../../harness/language.ts';
import type { RunFollower } from '../../harness/run/view/follower.ts';
import { addSources } from '../../harness/run/workspace/import-sources.ts';
import type { SourceMeta } from '../../harness/sources/types.ts';
import { decodeText } from '../../harness/text/decode.ts';
import { chooseRun, follow, send } from '../current-run.ts';
import { advise, EXIT, print, printJson, withProgress } from '../output.ts';
import { skippedText } from '../run-text.ts';

interface InRun {
  run?: string;
}

export async function add(
  workspace: string,
  refs: string[],
  { run, paste }: InRun & { paste?: string },
): Promise<void> {
  if (!refs.length && paste === undefined)
    throw new InputError(
      tell('Name a file, folder or URL, or use --paste TITLE.', '请给出文件、文件夹或网址，或者用 --paste 标题。'),
    );
  const dir = chooseRun(workspace, run);
  const pasted =
    paste === undefined ? undefined : { title: paste, text: await decodeText(await buffer(process.stdin)) };
  const { ok, message } = await withProgress((show) => addSources(dir, { refs, pasted }, show));
  advise(message);
  if (!ok) process.exitCode = EXIT.usage;
}

export async function list(workspace: string, { run, json }: InRun & { json?: boolean }): Promise<void> {
  const { sources, skipped } = (await follow(workspace, run)).view();
  if (json) return printJson({ sources, skipped });
  for (const { key, name, meta, size } of sources)
    print(
      [`@${key}`, meta.title ?? name, meta.authors?.join(', '), meta.date, tell(`${size} characters`, `${size} 个字符`)]
        .filter(Boolean)
        .join(' · '),
    );
  for (const one of skipped) print(skippedText(one));
  if (!sources.length)
    advise(
      tell(
        'No source yet. Add one with: creator-tui sources add PATH',
        '还没有资料。添加：creator-tui sources add 路径',
      ),
    );
}

function named(follower: RunFollower, typed: string) {
  const source = follower.view().sources.find(({ key }) => key === typed.replace(/^@/, ''));
  if (!source)
    throw new InputError(
      tell(
        `There is no source ${typed}. See them with: creator-tui sources list`,
        `没有 ${typed} 这份资料。查看全部：creator-tui sources list`,
      ),
    );
  return source;
}

const FIELDS: Record<string, string> = {
  name: '名称',
  title: '标题',
  authors: '作者',
  date: '日期',
  url: '网址',
  accessed: '访问日期',
  publisher: '出版者',
  place: '出版地',
  volume: '卷',
  issue: '期',
  pages: '页码',
  type: '类型',
  container: '载体',
  firstPage: '起始页码',
};

export async function show(workspace: string, key: string, { run }: InRun): Promise<void> {
  const follower = await follow(workspace, run);
  const { name, meta, hash } = named(follower, key);
  for (const [field, value] of Object.entries({ name, ...meta }))
    print(`${tell(field, FIELDS[field] ?? field)}: ${[value].flat().join('; ')}`);
  print(`\n${follower.text(hash)}`);
}

type Corrections = Omit<SourceMeta, 'authors'> & { author?: string[] };

export async function correct(
  workspace: string,
  typed: string,
  { run, author, ...fields }: InRun & Corrections,
): Promise<void> {
  const follower = await follow(workspace, run);
  const { key, meta: known } = named(follower, typed);
  const meta = author ? { ...fields, authors: author.filter(Boolean) } : fields;
  if (!Object.keys(meta).length)
    throw new InputError(
      tell('Say what to correct, such as --title or --date.', '请说明要更正什么，例如 --title 或 --date。'),
    );
  await send(follower, { type: 'correct-source', key, meta: { ...known, ...meta } });
  print(tell(`Corrected @${key}.`, `已更正 @${key}。`));
}

import { buffer } from 'node:stream/consumers';
import { InputError } from '../../harness/errors.ts';
import { findRun } from '../../harness/run/catalog.ts';
import type { RunFollower } from '../../harness/run/follower.ts';
import { addSources } from '../../harness/run/import-sources.ts';
import type { SourceMeta } from '../../harness/sources/types.ts';
import { decodeText } from '../../harness/text/decode.ts';
import { follow, send } from '../current-run.ts';
import { EXIT, print, printJson } from '../output.ts';
import { showProgress } from '../run-text.ts';

interface InRun {
  run?: string;
}

export async function add(
  workspace: string,
  refs: string[],
  { run, paste }: InRun & { paste?: string },
): Promise<void> {
  if (!refs.length && paste === undefined) throw new InputError('Name a file, folder or URL, or use --paste TITLE.');
  const dir = findRun(workspace, run);
  const pasted =
    paste === undefined ? undefined : { title: paste, text: await decodeText(await buffer(process.stdin)) };
  const { ok, message } = await addSources(dir, { refs, pasted }, showProgress);
  showProgress({ done: 0, total: 0 });
  print(message);
  if (!ok) process.exitCode = EXIT.usage;
}

export async function list(workspace: string, { run, json }: InRun & { json?: boolean }): Promise<void> {
  const { sources, skipped } = (await follow(workspace, run)).view();
  if (json) return printJson({ sources, skipped });
  for (const { key, name, meta, size } of sources)
    print(
      [`@${key}`, meta.title ?? name, meta.authors?.join(', '), meta.date, `${size} characters`]
        .filter(Boolean)
        .join(' · '),
    );
  for (const { name, reason } of skipped) print(`skipped  ${name}: ${reason}`);
  if (!sources.length) print('No source yet. Add one with: creator-tui sources add PATH');
}

function named(follower: RunFollower, typed: string) {
  const source = follower.view().sources.find(({ key }) => key === typed.replace(/^@/, ''));
  if (!source) throw new InputError(`There is no source ${typed}. See them with: creator-tui sources list`);
  return source;
}

export async function show(workspace: string, key: string, { run }: InRun): Promise<void> {
  const follower = await follow(workspace, run);
  const { name, meta, hash } = named(follower, key);
  for (const [field, value] of Object.entries({ name, ...meta })) print(`${field}: ${[value].flat().join('; ')}`);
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
  if (!Object.keys(meta).length) throw new InputError('Say what to correct, such as --title or --date.');
  await send(follower, { type: 'correct-source', key, meta: { ...known, ...meta } });
  print(`Corrected @${key}.`);
}

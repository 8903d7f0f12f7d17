// Earlier pieces and their sources, at the command line.
import { InputError } from '../../harness/errors.ts';
import { tell } from '../../harness/language.ts';
import {
  pastFor,
  reuseSources,
  sourceUse,
  type VerifiedSource,
  verifiedSourcesFor,
} from '../../harness/memory/past.ts';
import { findRun } from '../../harness/run/workspace/catalog.ts';
import { print, printError, printJson } from '../output.ts';

const sourceLines = (source: VerifiedSource): string[] => [
  `  ${source.id}  ${source.title} · ${sourceUse(source)}`,
  ...source.notes.map((note) => `            ${note}`),
];

/** After `new`. Standard output stays the id's. */
export async function printPast(dir: string): Promise<void> {
  const { pieces, sources } = await pastFor(dir);
  const lines = [
    pieces.length ? tell('You may have written this already:', '这个题目你也许已经写过：') : [],
    ...pieces.map(({ text, run, date }) => `  ${text}${date ? ` (${run ?? date})` : ''}`),
    sources.length ? tell('Sources that held up in earlier pieces:', '以前的文章里经核查可靠的来源：') : [],
    ...sources.map(sourceLines),
    sources.length
      ? tell('Add any with: creator-tui memory reuse ID…', '想用哪个就加进来：creator-tui memory reuse 编号…')
      : [],
  ].flat();
  if (lines.length) printError(lines.join('\n'));
}

export async function listSources(workspace: string, topic: string, { json }: { json?: boolean }): Promise<void> {
  const sources = await verifiedSourcesFor(workspace, topic);
  if (json) return printJson({ sources });
  print(
    sources.flatMap(sourceLines).join('\n') ||
      tell('No published piece has such a source.', '已发布的文章里没有这样的来源。'),
  );
}

export async function reuse(workspace: string, ids: string[], ref?: string): Promise<void> {
  const { ok, message } = await reuseSources(findRun(workspace, ref), ids);
  if (!ok) throw new InputError(message);
  print(message || tell('The run has those already.', '这篇文章里已经有这些来源了。'));
}

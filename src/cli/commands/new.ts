import { estimateRun, sizeOf } from '../../harness/estimate/estimate.ts';
import { tell } from '../../harness/language.ts';
import { Run } from '../../harness/run/run.ts';
import { createRun } from '../../harness/run/workspace/create.ts';
import { parseLength } from '../../harness/text/budget.ts';
import type { Lang } from '../../harness/text/types.ts';
import { hintAt } from '../hints.ts';
import { print, printError, withProgress } from '../output.ts';
import { roughly, skippedText } from '../run-text.ts';
import { printPast } from './memory-past.ts';

interface Options {
  length?: string;
  lang?: Lang;
  source?: string[];
  style?: string[];
  draft?: string;
  out?: string;
  workflow?: string;
  maxCost?: number;
  confirmChapters?: boolean;
  web: boolean;
}

/** Standard output holds the id alone, for scripts. */
export async function newRun(workspace: string, topic: string, { source = [], style = [], ...options }: Options) {
  const length = options.length === undefined ? undefined : parseLength(options.length);
  const made = await withProgress((onProgress) =>
    createRun({ ...options, workspace, topic, length, sources: source, styles: style, onProgress }),
  );
  hintAt(made.id);
  const run = new Run(made.dir);
  const { state } = run;
  for (const { key, name } of made.read) printError(`${tell('read   ', '已读入')}  ${name} → @${key}`);
  for (const skipped of made.skipped) printError(skippedText(skipped));
  await printPast(made.dir);
  print(made.id);
  const [cost, cap] = [roughly(estimateRun(state.workflow, sizeOf(run)).usd), state.limits.usd];
  printError(
    tell(`It will cost ${cost}, and pauses before it passes $${cap}.`, `全程${cost}，超过 $${cap} 之前会暂停。`),
  );
  printError(tell('Go on in the app:   creator-tui open', '在界面里继续：creator-tui open'));
  printError(tell('Or without the app: creator-tui run', '或者不用界面：creator-tui run'));
}

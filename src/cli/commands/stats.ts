import { tell } from '../../harness/language.ts';
import { findRun } from '../../harness/run/workspace/catalog.ts';
import { retireRule } from '../../harness/stats/idle-rules.ts';
import { statsOf } from '../../harness/stats/stats.ts';
import { headline, idleTable, tablesOf } from '../../harness/stats/tables.ts';
import { tableRows } from '../../ui/memory/table-rows.ts';
import { textOf } from '../../ui/text/line.ts';
import { print, printError, printJson } from '../output.ts';

const WIDEST = 100;

const counting = (runs: number) =>
  printError(tell(`Counting ${runs} runs for the first time…`, `正在首次统计 ${runs} 篇文章……`));

export async function stats(
  workspace: string,
  ref: string | undefined,
  { retire, json }: { retire?: string[]; json?: boolean },
): Promise<void> {
  for (const name of retire ?? []) print(await retireRule(workspace, name));
  if (retire) return;
  const found = await statsOf(workspace, ref === undefined ? undefined : findRun(workspace, ref), counting);
  if (json) return printJson(found);
  const width = Math.min(process.stdout.columns || WIDEST, WIDEST);
  print(headline(found));
  for (const table of [...tablesOf(found), ...(ref === undefined ? [idleTable(found)] : [])])
    print(
      [
        '',
        `# ${table.title}`,
        ...tableRows(table, width).map((row) => textOf(row).replaceAll('\u00a0', ' ').trimEnd()),
      ].join('\n'),
    );
}

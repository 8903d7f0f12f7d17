import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { checkFile, type FileReport } from '../../harness/check/check.ts';
import { type CheckSources, readSources } from '../../harness/check/sources.ts';
import { loadStyleRules, styleFiles } from '../../harness/check/style.ts';
import { messageOf } from '../../harness/errors.ts';
import { tell } from '../../harness/language.ts';
import { MEMORY_FOLDER } from '../../harness/memory/files.ts';
import { loadSettings } from '../../harness/settings/settings.ts';
import { parseLength } from '../../harness/text/budget.ts';
import { asJson } from '../check/json.ts';
import { EXIT, print, printError, printJson, withProgress } from '../output.ts';

interface Options {
  source?: string[];
  length?: string;
  json?: boolean;
  watch?: boolean;
}

const POLL_MS = 400;
const CLEAR_SCREEN = '\x1b[H\x1b[2J';

/** Polls, since that sees every way of saving a file on every kind of disk. Sources are read again only on a change. */
async function watch(
  watched: { own(): string[]; sources: string[] },
  read: () => Promise<CheckSources>,
  report: (sources: CheckSources) => Promise<void>,
  isQuiet: boolean,
): Promise<never> {
  const { stampOf } = await import('../../harness/check/watch.ts');
  let last: { own?: string; sources?: string; read?: CheckSources } = {};
  for (; ; await sleep(POLL_MS)) {
    const [own, sources] = [await stampOf(watched.own()), await stampOf(watched.sources)];
    if (own === last.own && sources === last.sources) continue;
    const isFirst = last.own === undefined;
    last = { own, sources, read: sources === last.sources ? last.read : undefined };
    if (process.stdout.isTTY && !isQuiet) process.stdout.write(CLEAR_SCREEN);
    try {
      last.read ??= await read();
      await report(last.read);
    } catch (error) {
      if (isFirst) throw error;
      printError(messageOf(error));
    }
    if (!isQuiet) print(tell('Watching for changes. Ctrl+C stops.', '正在监视改动。按 Ctrl+C 停止。'));
  }
}

export async function check(workspace: string, files: string[], options: Options): Promise<void> {
  const budget = options.length === undefined ? undefined : parseLength(options.length);
  const paths = options.source ?? [];
  const read = () => withProgress((show) => readSources(paths, files, show));
  const { count } = loadSettings();

  async function report(given: CheckSources): Promise<void> {
    const styleRules = await loadStyleRules(workspace);
    const reports: FileReport[] = [];
    for (const file of new Set(files))
      reports.push(await checkFile(file, { sources: given.sources, styleRules, budget, count }));
    if (options.json) printJson(asJson(reports, given));
    else process.stdout.write((await import('../check/report.ts')).asText(reports, given, budget));
    const isBlocked = reports.some(({ findings }) => findings.some(({ severity }) => severity === 'block'));
    process.exitCode = isBlocked ? EXIT.failed : EXIT.done;
  }

  if (!options.watch) return report(await read());
  await watch(
    { own: () => [...files, ...styleFiles(workspace), join(workspace, MEMORY_FOLDER)], sources: paths },
    read,
    report,
    !!options.json,
  );
}

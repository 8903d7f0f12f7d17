import { Run } from '../run/run.ts';
import { parseManuscript } from '../text/manuscript.ts';
import { evidenceOf } from './evidence.ts';
import { pageOf, textSoFar } from './page.ts';
import type { ReadingNews } from './types.ts';

/** Each call of the result yields what has changed since the last. Most of a run's events change nothing here. */
export function readingOf(dir: string): () => Generator<ReadingNews> {
  const run = new Run(dir);
  let [manuscript, paged, judged] = [parseManuscript(''), '', ''];
  return function* () {
    run.refresh();
    const text = textSoFar(run);
    if (text !== manuscript.text) manuscript = parseManuscript(text);
    const page = `${run.draft()?.path}\n${text}`;
    const { verdicts, waivers, sources, gates } = run.state;
    const grounds = JSON.stringify([[...verdicts.values()], waivers, [...sources], gates.map(({ kind }) => kind)]);
    if (page !== paged) yield { page: pageOf(run, manuscript) };
    if (page !== paged || grounds !== judged) yield { evidence: evidenceOf(run, manuscript) };
    [paged, judged] = [page, grounds];
  };
}

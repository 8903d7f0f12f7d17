// The reader's thread. Asked, it answers with the page, unless that is the one shown, and then with the evidence.

import { parentPort, workerData } from 'node:worker_threads';
import { manuscriptSoFar } from '../run/assemble.ts';
import { Run } from '../run/run.ts';
import { evidenceOf } from './evidence.ts';
import { versionOf } from './grounds.ts';
import { pageOf } from './page.ts';
import type { ReadingNews } from './types.ts';

const run = new Run(workerData);
const post = (news: ReadingNews) => parentPort?.postMessage(news);

parentPort?.on('message', (shown: string | undefined) => {
  run.refresh();
  const manuscript = manuscriptSoFar(run);
  const version = versionOf(run);
  if (version !== shown) post({ page: pageOf(run, manuscript), version });
  post({ evidence: evidenceOf(run, manuscript) });
});

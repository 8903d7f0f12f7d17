// Adding sources to a run that exists. They are read here; whoever holds the lock gives them their keys.
import { resolve } from 'node:path';
import { tell } from '../../language.ts';
import { pastedSource } from '../../sources/read.ts';
import type { OnProgress, Skipped } from '../../sources/types.ts';
import { isUrl } from '../../text/url.ts';
import type { Outcome } from '../commands.ts';
import { sendCommand } from '../drive/send.ts';
import { Run } from '../run.ts';
import { workspaceOf } from '../store/layout.ts';
import { asSources, gather } from './gather.ts';

export async function addSources(
  dir: string,
  { refs = [], pasted }: { refs?: string[]; pasted?: { text: string; title?: string } },
  onProgress?: OnProgress,
): Promise<Outcome & { skipped: Skipped[] }> {
  const run = new Run(dir);
  const exclude = [dir, resolve(workspaceOf(dir), 'knowledge')];
  const { documents, skipped } = await gather(refs, { web: run.state.limits.web, exclude, onProgress });
  if (pasted) {
    // Pasted under the address of a page that could not be read, the text stands for that page.
    const url = pasted.title && isUrl(pasted.title) ? pasted.title : undefined;
    const document = pastedSource(pasted.text, url ? undefined : pasted.title);
    documents.push(url ? { ...document, meta: { ...document.meta, url } } : document);
  }
  const { snapshots: sources, refused } = asSources(run.blobs, run.state.brief, documents);
  skipped.push(...refused);
  const { ok, message } = await sendCommand(dir, { type: 'add-sources', sources, skipped });
  return {
    ok: ok && sources.length > 0,
    message: message || tell('Nothing new: the run has all of that already.', '没有新内容：这些资料都已经有了。'),
    skipped,
  };
}

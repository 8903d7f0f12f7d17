// Reading what the writer names as sources: files, folders and URLs.

import { InputError } from '../../errors.ts';
import { tell } from '../../language.ts';
import { ourKeys, withoutOurKeys, withoutSecrets } from '../../settings/secrets.ts';
import { collectSources } from '../../sources/collect.ts';
import type { OnProgress, Skipped, SourceDocument } from '../../sources/types.ts';
import { mapStrings } from '../../text/map-strings.ts';
import { sayIn } from '../../text/say.ts';
import { isUrl } from '../../text/url.ts';
import { snapshotOf } from '../admit.ts';
import type { Brief } from '../events.ts';
import type { Blobs } from '../store/blobs.ts';

/** Stores the documents. Neither the draft under review nor a style reference is ever a source. */
export function asSources(blobs: Blobs, { draft, styles, lang }: Brief, documents: readonly SourceDocument[]) {
  const all = documents.map((document) => snapshotOf(blobs, document)).filter(({ hash }) => hash !== draft);
  const copies = all.filter(({ hash }) => styles.some((style) => style.hash === hash));
  const reason = sayIn(lang)('It is a style reference, which is never a source.', '它是风格范文，不作为来源。');
  return {
    snapshots: all.filter((snapshot) => !copies.includes(snapshot)),
    refused: copies.map(({ name }): Skipped => ({ name, reason })),
  };
}

export async function gather(
  refs: readonly string[],
  { web, ...options }: { web: boolean; exclude: string[]; onProgress?: OnProgress },
): Promise<{ documents: SourceDocument[]; skipped: Skipped[] }> {
  const urls = refs.filter(isUrl);
  if (urls.length && !web)
    throw new InputError(
      tell(
        `${urls[0]} cannot be fetched with --no-web. Save the page, and add the file.`,
        `用了 --no-web 就不能抓取 ${urls[0]}。请把网页存成文件再添加。`,
      ),
    );
  const { documents, skipped } = await collectSources(
    refs.filter((ref) => !isUrl(ref)),
    options,
  );
  for (const [done, url] of urls.entries()) {
    options.onProgress?.({ name: url, done, total: urls.length });
    const { fetchWritersPage } = await import('../../web/page.ts');
    try {
      documents.push(await fetchWritersPage(url));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      skipped.push({ name: url, reason: error.message });
    }
  }
  const keys = ourKeys();
  return {
    documents: documents.map((document) => withoutOurKeys(document, keys)),
    skipped: mapStrings(skipped, (words) => withoutSecrets(words, keys)),
  };
}

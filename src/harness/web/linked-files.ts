// A report or paper is often a PDF behind a landing page, and a stored page keeps no links.

import { webUrl } from '../net/http.ts';
import { decodeServed } from '../sources/readers/reading.ts';
import type { SourceMeta } from '../sources/types.ts';

const MAX_FILES = 8;
const DOCUMENT = /\.(pdf|csv|docx)$/i;

export interface LinkedFile {
  url: string;
  label: string;
  meta: SourceMeta;
}

/** The documents that a page links to. A paper's own full text comes first, and shares the page's `meta`. */
export async function linkedFiles(html: Uint8Array, contentType: string, base: URL, meta: SourceMeta) {
  if (!/\.(pdf|csv|docx)\b|citation_pdf_url/i.test(Buffer.from(html).toString('latin1'))) return [];
  const { lineIn, parsePage } = await import('../sources/readers/dom.ts');
  const page = parsePage(await decodeServed(html, { contentType }));
  const files = new Map<string, LinkedFile>();
  const fullText = page.querySelector('meta[name="citation_pdf_url"]')?.getAttribute('content');
  const own = fullText && webUrl(fullText, base)?.href;
  if (own) files.set(own, { url: own, label: 'the full text', meta });
  for (const link of page.querySelectorAll('a[href]')) {
    const url = webUrl(link.getAttribute('href') ?? '', base);
    if (!url || !DOCUMENT.test(url.pathname) || files.has(url.href) || link.closest('nav, footer')) continue;
    if (files.size < MAX_FILES) files.set(url.href, { url: url.href, label: lineIn(link), meta: {} });
  }
  return [...files.values()];
}

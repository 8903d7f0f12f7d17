// A piece driven in this process from a bare question, with a search service and a site on loopback.
import { onTestFinished } from 'vitest';
import { configuredProvider } from '../../src/harness/web/provider.ts';
import { webSettingsSchema } from '../../src/harness/web/settings.ts';
import { webTools } from '../../src/harness/web/tools.ts';
import { newPiece, pieceAt } from './piece.js';
import { json, startSite } from './site.js';

export const SEARCH_KEY = 'search-key-7c41d2e9';

/** `pages(url)` gives the site's routes. Every search finds the paths in `finds`, and the writer adds those in `given`. */
export async function webPiece({ pages, finds, given = [], ...options }) {
  const site = await startSite();
  onTestFinished(site.close);
  const results = finds.map((path) => ({ url: site.url + path, title: 'A lead', content: 'Only a snippet.' }));
  Object.assign(site.routes, { '/search': json({ results }) }, pages?.(site.url));
  const settings = webSettingsSchema.parse({ tavily: { key: SEARCH_KEY, url: site.url }, privateOrigins: [site.url] });
  const { dir, server } = await newPiece({ sources: given.map((path) => site.url + path), web: true, ...options });
  return { ...pieceAt(dir, server, { tools: webTools({ settings, search: configuredProvider(settings) }) }), site };
}

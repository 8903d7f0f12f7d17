import { searxng } from './providers/searxng.ts';
import { tavily } from './providers/tavily.ts';
import type { SearchProvider } from './providers/types.ts';
import type { WebSettings } from './settings.ts';

/** The general search that the writer set up, which takes the place of the Messages API's own. */
export function configuredProvider(settings: WebSettings): SearchProvider | undefined {
  if (settings.tavily) return tavily(settings.tavily, settings.timeoutSeconds);
  if (settings.searxng) return searxng(settings.searxng, settings.timeoutSeconds);
  return undefined;
}

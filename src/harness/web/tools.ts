import type { Tool } from '../calls/tool.ts';
import { fetchTool } from './fetch-tool.ts';
import { openAlex } from './providers/openalex.ts';
import type { SearchProvider } from './providers/types.ts';
import { searchTool } from './search-tool.ts';
import type { WebSettings } from './settings.ts';

/** `fetch`, and `web_search` if anything can search. Make them once for a run: its calls share their memory. */
export function webTools({ settings, search }: { settings: WebSettings; search?: SearchProvider }): Tool[] {
  const scholarly = settings.openalex && openAlex(settings.openalex, settings.timeoutSeconds);
  const general = search ?? scholarly;
  return [...(general ? [searchTool(settings, { general, scholarly })] : []), fetchTool(settings)];
}

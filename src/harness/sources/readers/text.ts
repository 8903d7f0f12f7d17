import { readMarkdown } from './markdown.ts';
import { decodeServed, type Reader } from './reading.ts';
import { isTabbedSheet } from './table-parts.ts';

export const read: Reader['read'] = async (bytes, context) => {
  const text = await decodeServed(bytes, context);
  return isTabbedSheet(text) ? (await import('./csv.ts')).readCsv(text) : readMarkdown(text);
};

export { manuscript } from './markdown.ts';

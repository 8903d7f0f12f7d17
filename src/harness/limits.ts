// The limits on what comes from outside. docs/limits.md states them all.
import { InputError } from './errors.ts';
import { tell } from './language.ts';

export const MB = 1024 * 1024;

export const LIMITS = {
  /** A PDF or DOCX, whose size is mostly pictures. */
  fileBytes: 200 * MB,
  /** Plain text, Markdown, a table or a web page; also the XML inside a DOCX. */
  textBytes: 30 * MB,
  /** The text that one file yields. */
  chars: 20_000_000,
  pdfPages: 5000,
  /** Pictures are never unpacked, and do not count. */
  pdfStreamBytes: 128 * MB,
  pdfUnpackedBytes: 2048 * MB,
  /** Each tag costs a parser about a kilobyte, however short it is. */
  htmlTags: 400_000,
  docxTags: 1_000_000,
  /** Tags left open; each slows the parsing of all that follows. */
  openTags: 10_000,
  /** For one import: the files in its folders, their depth, and the text of all that is read. */
  files: 2000,
  folderDepth: 12,
  totalChars: 100_000_000,
  tableRows: 1_000_000,
  tableCells: 5_000_000,
  /** Each line or citation of a manuscript costs about a kilobyte, however short it is. */
  manuscriptLines: 200_000,
  citations: 100_000,
  /** A draft or other file that a run works on. */
  draftChars: 2_000_000,
  /** A workflow, role, template or file of rules. */
  knowledgeBytes: 1 * MB,
  yamlChars: 100_000,
  yamlAliases: 100,
  /** Of YAML, and of the JSON in a model's reply. */
  dataDepth: 50,
  /** Several times what any `max_tokens` allows: the endpoint is not going to stop. */
  replyBytes: 4_000_000,
  replyBlocks: 1000,
  toolCalls: 100,
} as const;

export function overLimit(limit: number, unit: string): string {
  const count = limit.toLocaleString('en');
  return tell(`It is over the limit of ${count} ${unit}.`, `它超过了 ${count} ${unit}的上限。`);
}

/** `advice` is the way on. */
export function checkLimit(count: number, limit: number, unit: string, advice = ''): void {
  if (count > limit) throw new InputError((overLimit(limit, unit) + tell(' ', '') + advice).trim());
}

export const checkBytes = (bytes: number, limit: number, advice?: string): void =>
  checkLimit(bytes / MB, limit / MB, tell('MB', 'MB '), advice);

export function timesIn(text: string, char: string): number {
  let count = 0;
  for (let at = text.indexOf(char); at >= 0; at = text.indexOf(char, at + 1)) count++;
  return count;
}

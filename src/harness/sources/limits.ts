import { InputError } from '../errors.ts';
import { tell } from '../language.ts';

export const MB = 1024 * 1024;

export const LIMITS = {
  /** A PDF or DOCX, whose size is mostly pictures. */
  fileBytes: 200 * MB,
  /** Plain text, Markdown, a table or a web page; also the XML inside a DOCX. */
  textBytes: 30 * MB,
  /** The text that one file yields. */
  chars: 20_000_000,
  pdfPages: 5000,
  /** Each tag costs a parser about a kilobyte, however short it is. */
  htmlTags: 400_000,
  docxTags: 1_000_000,
  /** Tags left open; each slows the parsing of all that follows. */
  openTags: 10_000,
  /** For one import: the files in its folders, their depth, and the text of all that is read. */
  files: 2000,
  depth: 12,
  totalChars: 100_000_000,
} as const;

export function checkLimit(count: number, limit: number, unit: string): void {
  if (count > limit) {
    throw new InputError(
      tell(
        `It is over the limit of ${limit.toLocaleString('en')} ${unit}. Add the part that you need.`,
        `它超过了 ${limit.toLocaleString('en')} ${unit}的上限。请只添加需要的部分。`,
      ),
    );
  }
}

export const checkChars = (count: number): void =>
  checkLimit(count, LIMITS.chars, tell('characters of text', '个字符'));

export function countTags(markup: Uint8Array): number {
  let count = 0;
  for (let at = markup.indexOf(0x3c); at >= 0; at = markup.indexOf(0x3c, at + 1)) count++;
  return count;
}

import { decodeText } from '../../text/decode.ts';
import { metaFrom } from '../meta.ts';
import { labelledMeta } from './labels.ts';
import { decodeServed, type Reader, type Reading } from './reading.ts';

/** Prose between two rules is not front matter: that opens with a label or a comment. */
export const FRONT_MATTER =
  /^\s*---[ \t]*\n(?=\s*(?:#[^\n]*\n\s*)?[^\s:：]+(?: [^\s:：]+)?[:：])(.{1,20000}?)\n(?:---|\.\.\.)[ \t]*(?:\n|$)/s;

/** The text stays as it is, front matter included, so that a place's line number is the file's own. */
export async function readMarkdown(text: string): Promise<Reading> {
  const [whole = '', block] = FRONT_MATTER.exec(text) ?? [];
  const stated = block ? (await import('./front-matter.ts')).frontMatterMeta(block) : {};
  return { text, meta: metaFrom(stated, labelledMeta(text.slice(whole.length))) };
}

export const read: Reader['read'] = async (bytes, context) => readMarkdown(await decodeServed(bytes, context));

/** It keeps its lines, so that a finding's line is the file's own. */
export const manuscript = (bytes: Uint8Array): Promise<string> => decodeText(bytes);

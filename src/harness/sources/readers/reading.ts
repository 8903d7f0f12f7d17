import { decodeText } from '../../text/decode.ts';
import type { SourceDocument } from '../types.ts';

/** What each reader makes of a file. */
export type Reading = Omit<SourceDocument, 'name' | 'origin'>;

export interface ReadContext {
  contentType?: string | undefined;
  /** Called for each page of a PDF. */
  onPage?: ((page: number, pages: number) => void) | undefined;
}

/** What a reader's file exports. */
export interface Reader {
  read(bytes: Uint8Array, context: ReadContext): Promise<Reading>;
  /** For a format that a draft may come in: its Markdown. */
  manuscript?(bytes: Uint8Array): Promise<string>;
}

export const decodeServed = (bytes: Uint8Array, { contentType = '' }: ReadContext): Promise<string> =>
  decodeText(bytes, /charset\s*=\s*["']?([\w-]+)/i.exec(contentType)?.[1]);

/** A whole number, perhaps negative, in superscript characters. */
export const asPower = (digits: string): string => digits.replace(/./g, (char) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(char)] ?? '⁻');

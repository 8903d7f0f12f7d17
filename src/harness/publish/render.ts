import { fileNameFor } from '../text/file-name.ts';
import { type ExportFormat, FORMATS } from './formats.ts';
import { buildDocument } from './model/build.ts';
import { plainText } from './model/document.ts';
import type { PieceInput } from './types.ts';

export interface Rendered {
  title: string;
  /** A file name made from the title. */
  name: string;
  data: string | Uint8Array;
}

/** Leaves room in 255 bytes for a time, a suffix and a number, and keeps paths short for Windows. */
const NAME_BYTES = 96;

/** The piece in one format, in memory. */
export async function renderPiece(input: PieceInput, format: ExportFormat): Promise<Rendered> {
  const { suffix, load } = FORMATS[format];
  const document = buildDocument(input);
  const title = plainText(document.title).trim();
  const write = await load();
  return { title, name: fileNameFor(title, NAME_BYTES) + suffix, data: await write(document, input) };
}

// The limits on what a PDF's streams unpack to. scripts/metered-pdf.js makes pdf.js call `onPdfBuffer`.
import { InputError } from '../../../errors.ts';
import { tell } from '../../../language.ts';
import { LIMITS, MB, overLimit } from '../../../limits.ts';
import { addPart } from '../../limits.ts';

declare global {
  var onPdfBuffer: ((had: number, wants: number) => void) | undefined;
}

let queue: Promise<unknown> = Promise.resolve();

async function metered<T>(read: (check: () => void) => Promise<T>): Promise<T> {
  let total = 0;
  let refusal: InputError | undefined;
  const check = () => {
    if (refusal) throw refusal;
  };
  const over = (limit: number, unit: string) => new InputError(`${overLimit(limit / MB, unit)} ${addPart()}`);
  globalThis.onPdfBuffer = (had, wants) => {
    total += wants - had;
    if (wants > LIMITS.pdfStreamBytes)
      refusal ??= over(LIMITS.pdfStreamBytes, tell('MB for one unpacked page or font', 'MB（单个页面或字体解压后）'));
    if (total > LIMITS.pdfUnpackedBytes) refusal ??= over(LIMITS.pdfUnpackedBytes, tell('MB unpacked', 'MB（解压后）'));
    check();
  };
  try {
    // pdf.js goes on past an error in a page, or reports it as damage.
    return await read(check).finally(check);
  } finally {
    globalThis.onPdfBuffer = undefined;
  }
}

/** One PDF at a time, so that each is counted alone. `check` throws once a limit has been passed. */
export function withinUnpackingLimits<T>(read: (check: () => void) => Promise<T>): Promise<T> {
  const result = queue.then(() => metered(read));
  queue = result.catch(() => {});
  return result;
}

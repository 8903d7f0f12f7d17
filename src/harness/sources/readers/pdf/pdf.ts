import { setImmediate } from 'node:timers/promises';
import type { PDFDocumentProxy } from 'pdfjs-dist';
import * as z from 'zod';
import { InputError, messageOf } from '../../../errors.ts';
import { tell } from '../../../language.ts';
import { LIMITS } from '../../../limits.ts';
import { checkChars, checkSource } from '../../limits.ts';
import { metaFrom } from '../../meta.ts';
import type { SourceMeta } from '../../types.ts';
import { withoutPlaceholders } from '../properties.ts';
import type { ReadContext, Reading } from '../reading.ts';
import { withAsidesMoved } from './asides.ts';
import { inReadingOrder } from './columns.ts';
import { openPdf } from './engine.ts';
import { flow } from './flow.ts';
import { withoutFurniture } from './furniture.ts';
import { type Line, linesOf } from './lines.ts';
import { withinUnpackingLimits } from './unpacking.ts';

const runOcr = () => tell('Run OCR on it and add the result.', '请先做文字识别（OCR），再添加结果。');
/** Fewer letters than this on the average page are a scanner's stamp, not a text layer. */
const STAMP_LETTERS = 10;

const infoSchema = z.record(z.string(), z.unknown()).catch({});

/** The day on which the file was made is not when its text was published, so only the latter is taken. */
async function metaOf(pdf: PDFDocumentProxy): Promise<SourceMeta> {
  const { info, metadata } = await pdf.getMetadata();
  const { Title, Author } = infoSchema.parse(info);
  const xmp = (name: string): unknown => metadata?.get(name);
  return metaFrom(
    withoutPlaceholders({ title: Title, authors: Author }),
    withoutPlaceholders({ title: xmp('dc:title'), authors: xmp('dc:creator') }),
    {
      date: xmp('prism:publicationdate') ?? xmp('prism:coverdate'),
      container: xmp('prism:publicationname'),
      doi: xmp('prism:doi'),
    },
  );
}

async function pagesOf(pdf: PDFDocumentProxy, { onPage }: ReadContext): Promise<Line[][]> {
  checkSource(pdf.numPages, LIMITS.pdfPages, tell('pages', '页'));
  const pages: Line[][] = [];
  let chars = 0;
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const { items } = await page.getTextContent({ disableNormalization: true });
    const runs = items.filter((item) => 'str' in item);
    for (const { str } of runs) chars += str.length;
    checkChars(chars);
    pages.push(linesOf(runs));
    page.cleanup();
    onPage?.(number, pdf.numPages);
    // pdf.js never leaves the microtask queue, which would keep keys and redrawing waiting.
    await setImmediate();
  }
  return pages;
}

function checkTextLayer(text: string, pageCount: number): void {
  const count = (kind: RegExp): number => text.length - text.replace(kind, '').length;
  const letters = count(/[\p{L}\p{N}]+/gu);
  if (count(/[\p{Co}\ufffd]|[^\P{Cc}\n\t]/gu) > letters / 2) {
    throw new InputError(
      tell(
        `Its fonts do not say which characters they draw, so its text comes out garbled. ${runOcr()}`,
        `它的字体没有标明对应哪些字，读出来是乱码。${runOcr()}`,
      ),
    );
  }
  if (letters <= STAMP_LETTERS * (pageCount - 1)) {
    throw new InputError(
      tell(
        `This PDF has no text layer: its pages are scanned images. ${runOcr()}`,
        `这份 PDF 没有文字层，页面是扫描的图片。${runOcr()}`,
      ),
    );
  }
}

function refusalFor(error: unknown): InputError {
  if (error instanceof InputError) return error;
  if (error instanceof Error && error.name === 'PasswordException') {
    return new InputError(
      tell(
        'This PDF needs a password. Open it, save a copy without one, and add that.',
        '这份 PDF 有密码。请打开后另存一份不带密码的，再添加。',
      ),
    );
  }
  return new InputError(
    tell(
      `It is damaged, or not a PDF (${messageOf(error).replace(/\.$/, '')}). Download or export it again.`,
      `文件已损坏，或不是 PDF（${messageOf(error).replace(/\.$/, '')}）。请重新下载或导出。`,
    ),
  );
}

async function readPdf(bytes: Uint8Array, context: ReadContext): Promise<Reading> {
  const task = await openPdf(bytes);
  try {
    const pdf = await task.promise;
    const body = withoutFurniture(await pagesOf(pdf, context));
    const { text, pages } = flow(withAsidesMoved(body.pages.map(inReadingOrder)));
    checkTextLayer(text, pages.length);
    const { firstPage = 1 } = body;
    return { text, pages, meta: { ...(await metaOf(pdf)), ...(firstPage !== 1 && { firstPage }) } };
  } catch (error) {
    throw refusalFor(error);
  } finally {
    await task.destroy();
  }
}

export const read = (bytes: Uint8Array, { onPage }: ReadContext): Promise<Reading> =>
  withinUnpackingLimits((check) =>
    readPdf(bytes, {
      onPage(page, pages) {
        check();
        onPage?.(page, pages);
      },
    }),
  );

import { InputError } from '../errors.ts';
import { tell } from '../language.ts';
import { LIMITS } from '../limits.ts';
import type { Reader } from './readers/reading.ts';

export interface Format {
  extensions: string;
  contentTypes: RegExp;
  load(): Promise<Reader>;
  mostBytes: number;
}

function format(extensions: string, contentTypes: RegExp, load: Format['load'], mostBytes = LIMITS.textBytes): Format {
  return { extensions, contentTypes, load, mostBytes };
}

/** A new format is a file in `readers/` and a line here. */
const FORMATS = {
  pdf: format('pdf', /\/(?:x-)?pdf$/, () => import('./readers/pdf/pdf.ts'), LIMITS.fileBytes),
  docx: format('docx docm', /wordprocessingml/, () => import('./readers/docx.ts'), LIMITS.fileBytes),
  html: format('html htm xhtml shtml', /^text\/html$|xhtml/, () => import('./readers/html.ts')),
  mhtml: format('mhtml mht', /^multipart\/related$/, () => import('./readers/mhtml.ts'), LIMITS.fileBytes),
  markdown: format('md markdown mdown mdx qmd rmd', /markdown$/, () => import('./readers/markdown.ts')),
  table: format('csv tsv tab', /\/csv$|separated-values$/, () => import('./readers/csv.ts')),
  text: format('txt text rst org tex srt vtt', /^text\/plain$/, () => import('./readers/text.ts')),
};

const REFUSED: [extensions: string, en: string, zh: string][] = [
  [
    'doc rtf odt pages wps',
    'This word-processor format is not read. Save it as DOCX or PDF.',
    '不支持这种文档格式。请另存为 DOCX 或 PDF。',
  ],
  [
    'xls xlsx xlsm ods numbers et',
    'Spreadsheets are not read. Save each sheet as CSV.',
    '不支持电子表格。请把每张表另存为 CSV。',
  ],
  ['ppt pptx odp key', 'Slides are not read. Export them as PDF.', '不支持幻灯片。请导出为 PDF。'],
  [
    'epub mobi azw3 caj djvu webarchive',
    'This format is not read. Convert it to PDF or text.',
    '不支持这种格式。请转成 PDF 或文本。',
  ],
  [
    'png jpg jpeg gif webp heic tif tiff bmp svg',
    'It is an image. Run OCR on it and add the text.',
    '它是图片。请先做文字识别（OCR），再添加文字。',
  ],
  [
    'mp3 m4a wav aac flac mp4 mov mkv avi',
    'It is a recording. Add its transcript.',
    '它是录音或录像。请添加它的文字稿。',
  ],
  [
    'zip rar 7z gz tgz tar bz2 xz',
    'It is an archive. Unpack it and add the folder.',
    '它是压缩包。请解压后添加文件夹。',
  ],
];

/** With its dot, or '' for a name such as `Notes 2024.03.01`. */
export const extensionOf = (name: string): string => /(?<=.)\.(?:[a-z][a-z\d]{0,9}|7z)$/i.exec(name)?.[0] ?? '';

const hasExtension = (name: string, extensions: string): boolean =>
  extensions.split(' ').includes(extensionOf(name).slice(1).toLowerCase());

/** The format that a name promises, if any. Throws for one that is known and not read. */
export function formatOfName(name: string): Format | undefined {
  const known = Object.values(FORMATS).find(({ extensions }) => hasExtension(name, extensions));
  const refusal = REFUSED.find(([extensions]) => hasExtension(name, extensions));
  if (refusal && !known) throw new InputError(tell(refusal[1], refusal[2]));
  return known;
}

/** The bytes decide where they can, as downloads are often misnamed; then the server's word, then the name. */
export function formatOf(bytes: Uint8Array, name: string, contentType = ''): Format {
  const start = Buffer.from(bytes.subarray(0, 1024)).toString('latin1');
  if (/^\s*%PDF-/.test(start)) return FORMATS.pdf;
  const type = contentType.split(';')[0]?.trim().toLowerCase() ?? '';
  const served = Object.values(FORMATS).find(({ contentTypes }) => contentTypes.test(type));
  const stated = served && served !== FORMATS.text ? served : (formatOfName(name) ?? served);
  if (stated) return stated;
  if (start.startsWith('PK\x03\x04')) return FORMATS.docx;
  return /^(?:\xef\xbb\xbf)?\s*<(?:!doctype html|html)/i.test(start) ? FORMATS.html : FORMATS.text;
}

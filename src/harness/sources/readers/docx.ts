import { strFromU8, strToU8, type Unzipped, unzipSync, zipSync } from 'fflate';
import { DOMParser } from 'linkedom';
import mammoth from 'mammoth';
import { InputError } from '../../errors.ts';
import { tell } from '../../language.ts';
import { LIMITS, MB } from '../../limits.ts';
import { checkSource, countTags } from '../limits.ts';
import { metaFrom, type StatedMeta } from '../meta.ts';
import { asShown } from './docx-xml.ts';
import { type DomNode, lineIn, parsePage } from './dom.ts';
import { markdownOf } from './html-text.ts';
import { labelledMeta } from './labels.ts';
import { withoutPlaceholders } from './properties.ts';
import type { Reading } from './reading.ts';

const STYLES = [
  "p[style-name='Title'] => h1.title:fresh",
  "p[style-name='Author'] => p.author:fresh",
  "p[style-name='Date'] => p.date:fresh",
  ...['Quote', 'Intense Quote', 'Block Text', 'Quotations'].map(
    (name) => `p[style-name='${name}'] => blockquote > p:fresh`,
  ),
];
const TEXT_PART = /^word\/(?:document\d*|footnotes|endnotes)\.xml$/;
const NOTE_ID = /^#?(?:foot|end)note-(?!ref)/;
const OLD_OFFICE_FILE = 'd0cf11e0';
const damaged = () =>
  tell(
    'It is damaged, or not a DOCX file. Open it and save it again as DOCX.',
    '文件已损坏，或不是 DOCX。请打开后重新另存为 DOCX。',
  );

/** The XML parts alone. fflate gives a part no more room than it declares, so the cap holds against a lie too. */
function xmlParts(bytes: Uint8Array): Unzipped {
  let unpacked = 0;
  return unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      if (!/\.(?:xml|rels)$/i.test(name)) return false;
      unpacked += Math.max(size, originalSize);
      if (unpacked <= LIMITS.textBytes) return true;
      throw new InputError(
        tell(
          `Its text unpacks to over the limit of ${LIMITS.textBytes / MB} MB. Add the part that you need.`,
          `它的文字解压后超过了 ${LIMITS.textBytes / MB} MB 的上限。请只添加需要的部分。`,
        ),
      );
    },
  });
}

async function open(bytes: Uint8Array): Promise<{ body: DomNode; parts: Unzipped }> {
  if (Buffer.from(bytes.subarray(0, 4)).toString('hex') === OLD_OFFICE_FILE) {
    throw new InputError(
      tell(
        'It needs a password, or is an old .doc file. Open it and save it as DOCX without a password.',
        '它有密码，或是旧的 .doc 文件。请打开后另存为不带密码的 DOCX。',
      ),
    );
  }
  try {
    const parts = xmlParts(bytes);
    const tags = Object.values(parts).reduce((sum, part) => sum + countTags(part), 0);
    checkSource(
      tags,
      LIMITS.docxTags,
      tell('XML tags (as a PDF it would be read whole)', '个 XML 标签（转成 PDF 则可以整份读入）'),
    );
    for (const [name, part] of Object.entries(parts)) {
      if (TEXT_PART.test(name)) parts[name] = strToU8(asShown(strFromU8(part)));
    }
    const { value } = await mammoth.convertToHtml(
      { buffer: Buffer.from(zipSync(parts, { level: 0 })) },
      {
        styleMap: STYLES,
        includeEmbeddedStyleMap: false,
        convertImage: mammoth.images.imgElement(async () => ({ src: '' })),
      },
    );
    const page = parsePage(value);
    return { body: page.querySelector('body') ?? page, parts };
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(damaged(), { cause: error });
  }
}

/** mammoth links each note's mark to an item in a closing list. Both become Markdown footnotes. */
function textOf(body: DomNode, isDraft: boolean): string {
  const notes = body.querySelectorAll('li[id]').filter((item) => NOTE_ID.test(item.getAttribute('id') ?? ''));
  const numbers = new Map(notes.map((note, i) => [`#${note.getAttribute('id')}`, i + 1]));
  const replace = (element: DomNode): string | undefined => {
    if (element === notes[0]?.parentNode) return '';
    if (isDraft && element.localName === 'img')
      return `![${(element.getAttribute('alt') ?? '').replace(/[[\]\s]+/g, ' ').trim()}]()`;
    if (element.localName !== 'a') return undefined;
    const href = element.getAttribute('href') ?? '';
    if (numbers.has(href)) return `[^${numbers.get(href)}]`;
    return /^#(?:foot|end)note-ref/.test(href) ? '' : undefined;
  };
  const definitions = notes.map(
    (note, i) => `[^${i + 1}]: ${markdownOf(note, { isDraft, replace }).replace(/\s+/g, ' ')}`,
  );
  return [markdownOf(body, { isDraft, replace }), ...definitions].join('\n\n');
}

function propertiesOf(core: Uint8Array | undefined): StatedMeta {
  if (!core) return {};
  const xml = new DOMParser().parseFromString(strFromU8(core), 'text/xml');
  const field = (name: string): string => lineIn(xml.getElementsByTagName(name)[0]);
  return withoutPlaceholders({ title: field('dc:title'), authors: field('dc:creator') });
}

export async function read(bytes: Uint8Array): Promise<Reading> {
  const { body, parts } = await open(bytes);
  const styled = {
    title: lineIn(body.querySelector('h1.title')),
    authors: body.querySelectorAll('p.author').map(lineIn),
    date: lineIn(body.querySelector('p.date')),
  };
  const text = textOf(body, false);
  return { text, meta: metaFrom(styled, propertiesOf(parts['docProps/core.xml']), labelledMeta(text)) };
}

export const manuscript = async (bytes: Uint8Array): Promise<string> => `${textOf((await open(bytes)).body, true)}\n`;

import { InputError } from '../../errors.ts';
import { tell } from '../../language.ts';
import { metaFrom } from '../meta.ts';
import { read as readHtml } from './html.ts';
import type { Reading } from './reading.ts';

/** A page that a browser saved as a single file: a MIME message whose first HTML part is the page. */
export async function read(bytes: Uint8Array): Promise<Reading> {
  const message = Buffer.from(bytes).toString('latin1');
  const boundary = /boundary="?([^"\r\n;]+)/i.exec(message.slice(0, 8000))?.[1];
  for (const part of boundary ? message.split(`--${boundary}`).slice(1) : [message]) {
    const headEnd = part.search(/\n\r?\n/);
    const head = part.slice(0, headEnd).replace(/\r?\n[ \t]+/g, ' ');
    const header = (name: string): string => new RegExp(`^Content-${name}: *(.*)`, 'im').exec(head)?.[1] ?? '';
    if (!/^text\/html/i.test(header('Type'))) continue;
    const page = await readHtml(bodyOf(part.slice(headEnd).trim(), header('Transfer-Encoding')), {
      contentType: header('Type'),
    });
    return { ...page, meta: metaFrom(page.meta, { url: header('Location') }) };
  }
  throw new InputError(
    tell('There is no web page in it. Save the page again, as HTML.', '里面没有网页。请把网页重新保存为 HTML。'),
  );
}

function bodyOf(body: string, encoding: string): Uint8Array {
  if (/base64/i.test(encoding)) return Buffer.from(body, 'base64');
  if (!/quoted-printable/i.test(encoding)) return Buffer.from(body, 'latin1');
  const unquoted = body.replace(/=(?:\r?\n|([\da-f]{2}))/gi, (_, hex?: string) =>
    hex ? String.fromCharCode(Number.parseInt(hex, 16)) : '',
  );
  return Buffer.from(unquoted, 'latin1');
}

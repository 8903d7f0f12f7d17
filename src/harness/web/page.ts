import { InputError, messageOf } from '../errors.ts';
import { tell } from '../language.ts';
import { today } from '../local-time.ts';
import { namesPrivateHost } from '../net/addresses.ts';
import { type Download, download, type Reach } from '../net/download.ts';
import { webUrl } from '../net/http.ts';
import { readSourceBytes } from '../sources/read.ts';
import type { SourceDocument } from '../sources/types.ts';
import { type LinkedFile, linkedFiles } from './linked-files.ts';
import { wallIn } from './walls.ts';

const WRITERS_TIMEOUT_SECONDS = 60;

/** Types that no reader takes, by an extension for which the readers have a reason. An address often has none. */
const UNREAD_TYPES: [RegExp, string][] = [
  [/^image\//, 'png'],
  [/^(audio|video)\//, 'mp4'],
  [/spreadsheet|ms-excel/, 'xlsx'],
  [/presentation|ms-powerpoint/, 'pptx'],
  [/msword|\/rtf|opendocument\.text/, 'doc'],
  [/\/epub/, 'epub'],
  [/[/-](g?zip|rar|7z|tar)\b/, 'zip'],
];

function nameOf({ url, fileName, contentType = '' }: Download): string {
  const name = fileName ?? url.pathname;
  const [, extension] = UNREAD_TYPES.find(([types]) => types.test(contentType)) ?? [];
  // Servers call a CSV file Excel's, and a DOCX file Word's or a zip.
  return extension && !/\.(csv|tsv|docx)$/i.test(name) ? `download.${extension}` : name;
}

/** How many sites say that a page is gone. The front page would be stored under the lost page's title and authors. */
function fellToFrontPage(asked: URL, { hostname, pathname, search }: URL): boolean {
  const site = (host: string) => host.replace(/^www\./, '');
  const isFront = (path: string) => /^\/([a-z]{2}([-_][a-z]{2,4})?\/?)?((index|default|home)(\.\w+|\/)?)?$/i.test(path);
  return site(asked.hostname) === site(hostname) && !search && pathname === '/' && !isFront(asked.pathname);
}

interface Page {
  document: SourceDocument;
  files(): Promise<LinkedFile[]>;
}

/** `name` is the URL asked for and `meta.url` the one that answered. Throws an `InputError` holding the reason. */
export async function readPage(asked: URL, reach: Reach, signal?: AbortSignal): Promise<Page> {
  const page = await download(asked, reach, signal);
  const { url, bytes, contentType } = page;
  if (fellToFrontPage(asked, url))
    throw new InputError(tell("it is gone, and redirects to the site's front page", '页面已不存在，跳转到了网站首页'));
  const markup = contentType?.includes('html') ? bytes.toString('latin1') : undefined;
  const refuseWall = (text: string, title?: string) => {
    const wall = markup && wallIn(markup, text, title);
    if (wall) throw new InputError(wall);
  };
  const document = await readSourceBytes(bytes, { name: nameOf(page), contentType }).catch((error: Error) => {
    refuseWall('');
    throw new InputError(messageOf(error.cause ?? error).replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase()));
  });
  refuseWall(document.text, document.meta.title);
  const meta = { ...document.meta, url: url.href, accessed: today() };
  return {
    document: { ...document, name: asked.href, origin: 'web', meta },
    files: async () => (markup && !document.pages ? linkedFiles(bytes, contentType ?? '', url, meta) : []),
  };
}

/** A page that the writer named. It may be private, but a public one cannot redirect into their network. */
export async function fetchWritersPage(address: string, signal?: AbortSignal): Promise<SourceDocument> {
  const asked = webUrl(address);
  if (!asked)
    throw new InputError(
      tell(
        `${address} is not a web address: give one that starts with http:// or https://.`,
        `${address} 不是网址：请给出以 http:// 或 https:// 开头的地址。`,
      ),
    );
  const mayBePrivate = (url: URL) => url.hostname === asked.hostname || namesPrivateHost(asked);
  try {
    return (await readPage(asked, { mayBePrivate, timeoutSeconds: WRITERS_TIMEOUT_SECONDS }, signal)).document;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const advice = /\. |。./.test(error.message)
      ? ''
      : tell(' Save it as a file, or paste its text.', '请把它存成文件，或者粘贴它的文字。');
    const reason = error.message.replace(/[.。]$/, '');
    throw new InputError(tell(`The page was not read: ${reason}.`, `没能读取这个页面：${reason}。`) + advice);
  }
}

import { Readability } from '@mozilla/readability';
import { InputError } from '../../errors.ts';
import { tell } from '../../language.ts';
import { LIMITS } from '../../limits.ts';
import { checkSource, countTags } from '../limits.ts';
import { type DomNode, lineIn, parsePage } from './dom.ts';
import { pageMeta } from './html-meta.ts';
import { markdownOf } from './html-text.ts';
import { decodeServed, type ReadContext, type Reading } from './reading.ts';

const UNSEEN =
  'script, style, noscript, template, svg, iframe, title, select, button, textarea, nav, rt, rp, .mw-editsection';
/** WeChat hides its whole article until a script runs. */
const SHOWN_BY_SCRIPT = 'js_content';
const HIDDEN = '[hidden], [style*="display:none" i], [style*="display: none" i]';
/** Readability's time grows steeply with these, so past them the whole page is taken. */
const MAX_ELEMENTS = 30_000;
const MAX_DEPTH = 60;

/** Any tag but those that need no end tag. */
const NESTING_TAG =
  /<(\/?)(?!(?:p|li|t[drh]|d[dt]|[bh]r|wbr|img|input|link|meta|option|source|col|area|path)\b)[a-z][^<>]*(?<!\/)>/gi;

function unclosedTags(html: string): number {
  let [open, most] = [0, 0];
  for (const [, slash] of html.matchAll(NESTING_TAG)) {
    open = Math.max(0, open + (slash ? -1 : 1));
    most = Math.max(most, open);
  }
  return most;
}

function isTractable(body: DomNode): boolean {
  const depths = new Map<DomNode | null, number>();
  const elements = body.querySelectorAll('*');
  for (const element of elements) depths.set(element, (depths.get(element.parentNode) ?? 0) + 1);
  return elements.length <= MAX_ELEMENTS && [...depths.values()].every((depth) => depth <= MAX_DEPTH);
}

const unlinkedLength = (node: DomNode): number =>
  node.querySelectorAll('a').reduce((length, link) => length - lineIn(link).length, lineIn(node).length);

/** The article without the site around it; but all of a page, such as one of tables, where that would lose most. */
function mainText(page: DomNode): string {
  for (const element of page.querySelectorAll(UNSEEN)) element.remove();
  const shownLater = page.querySelector(`#${SHOWN_BY_SCRIPT}`);
  for (const element of (shownLater ?? page).querySelectorAll(HIDDEN)) element.remove();
  if (shownLater) return markdownOf(shownLater, { isDraft: false });
  const body = page.querySelector('body') ?? page;
  const whole = markdownOf(body, { isDraft: false });
  if (!whole || !isTractable(body)) return whole;
  const wholeLength = unlinkedLength(body);
  const article = new Readability(page, { serializer: (node): DomNode => node }).parse()?.content;
  return article && unlinkedLength(article) >= wholeLength / 2 ? markdownOf(article, { isDraft: false }) : whole;
}

export async function read(bytes: Uint8Array, context: ReadContext): Promise<Reading> {
  checkSource(countTags(bytes), LIMITS.htmlTags, tell('HTML tags', '个 HTML 标签'));
  const html = await decodeServed(bytes, context);
  checkSource(unclosedTags(html), LIMITS.openTags, tell('nested tags', '层嵌套标签'));
  const page = parsePage(html);
  const meta = pageMeta(page, html);
  const text = mainText(page);
  if (!text)
    throw new InputError(
      tell(
        'The page holds no text; it may need scripts to show any. Print it to PDF, or paste its text.',
        '网页里没有文字，可能要运行脚本才会显示。请打印成 PDF，或粘贴它的文字。',
      ),
    );
  const lacksTitle = meta.title && !text.slice(0, 1000).includes(meta.title);
  return { text: lacksTitle ? `# ${meta.title}\n\n${text}` : text, meta };
}

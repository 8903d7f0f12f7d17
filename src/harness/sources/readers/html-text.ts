import { checkChars } from '../limits.ts';
import { childElements, type DomNode, ELEMENT, lineIn, TEXT } from './dom.ts';
import { isLayout, tableText } from './html-table.ts';
import { asPower } from './reading.ts';

export interface TextOptions {
  /** A draft keeps its emphasis and links. A source keeps only its words and their structure. */
  isDraft: boolean;
  /** Text to stand in place of an element. */
  replace?: (element: DomNode) => string | undefined;
}

const BLOCK =
  /^(?:p|div|section|article|main|header|footer|aside|figure|figcaption|caption|dl|dt|dd|table|tr|td|th|center|address|details|summary|form|hr|li)$/;
const EMPHASIS: Record<string, string> = { strong: '**', em: '*', s: '~~', del: '~~', strike: '~~' };
/** Below this depth structure is ignored, so that unclosed tags cannot exhaust the stack. */
const MAX_DEPTH = 300;

const block = (text: string): string => `\n\n${text}\n\n`;
const tidy = (text: string): string =>
  text
    .replace(/(?<=\S) {2,}/g, ' ')
    .replace(/(?<![^\S\n])[^\S\n]+$/gm, '')
    .replace(/^ (?=\S)/gm, '')
    .replace(/\n{3,}/g, '\n\n')
    .trim();

function superscript(text: string, element: DomNode): string {
  if (!/^[-−]?\d+$/.test(text)) return text;
  // Either way, raised digits must not run into the number before them.
  if (element.querySelector('a') || element.closest('a')) return `[^${text}]`;
  return asPower(text);
}

function inline(element: DomNode, text: string): string {
  const [before, words, after] = [/^\s/.test(text) ? ' ' : '', text.trim(), /\s$/.test(text.slice(-1)) ? ' ' : ''];
  const mark = EMPHASIS[element.localName ?? ''];
  const href = element.localName === 'a' ? element.getAttribute('href') : null;
  if (words && mark) return `${before}${mark}${words}${mark}${after}`;
  if (!words || !href || !/^https?:/i.test(href) || href === words) return text;
  return `${before}[${words}](${href.replace(/[\s()]/g, (char) => `%${char.charCodeAt(0).toString(16)}`)})${after}`;
}

/** An element's text as Markdown: a blank line between blocks, with headings, lists, quotations and tables kept. */
export function markdownOf(root: DomNode, { isDraft, replace }: TextOptions): string {
  let tableChars = 0;
  const inside = (node: DomNode, depth: number): string =>
    Array.from(node.childNodes, (child) => render(child, depth + 1)).join('');

  function list(element: DomNode, depth: number): string {
    const start = Number.parseInt(element.getAttribute('start') ?? '', 10) || 1;
    const items = childElements(element).map((item, i) => {
      const bullet = element.localName === 'ol' ? `${start + i}. ` : '- ';
      const text = tidy(render(item, depth + 1)).replace(/\n+/g, `\n${' '.repeat(bullet.length)}`);
      return text && bullet + text;
    });
    return block(items.filter(Boolean).join('\n'));
  }

  function render(node: DomNode, depth: number): string {
    if (node.nodeType === TEXT) {
      const text = (node.textContent ?? '').replace(/[ \t\r\n\u00a0]+/g, ' ').replace(/[\u00ad\u200b\ufeff]/g, '');
      return isDraft ? text.replace(/[*`]|<(?=[a-z/])/gi, '\\$&') : text;
    }
    if (node.nodeType !== ELEMENT) return '';
    if (depth > MAX_DEPTH) return block(lineIn(node));
    const replaced = replace?.(node);
    if (replaced !== undefined) return replaced;
    const tag = node.localName ?? '';
    if (tag === 'br') return '\n';
    if (tag === 'pre') return block(node.textContent ?? '');
    if ((tag === 'ul' || tag === 'ol') && childElements(node).length > 0) return list(node, depth);
    if (tag === 'table' && !isLayout(node)) {
      const caption = lineIn(childElements(node).find((child) => child.localName === 'caption'));
      const rows = tableText(node, (cell) => inside(cell, depth), { labelled: !isDraft });
      tableChars += rows.length;
      checkChars(tableChars);
      return block(caption) + block(rows);
    }
    const text = inside(node, depth);
    if (/^h[1-6]$/.test(tag))
      return text.trim() && block(`${'#'.repeat(Number(tag[1]))} ${text.replace(/\s+/g, ' ').trim()}`);
    if (tag === 'blockquote') return block(tidy(text).replace(/^/gm, '> '));
    if (tag === 'sup') return superscript(text, node);
    if (BLOCK.test(tag)) return block(text.trim());
    // A struck figure must not run into the one that replaces it.
    return isDraft || EMPHASIS[tag] === '~~' ? inline(node, text) : text;
  }

  return tidy(inside(root, 0));
}

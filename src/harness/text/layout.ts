// One walk over the Markdown: which characters a reader sees, and where the blocks, citations and marks are.
import { refsIn } from './citations.ts';
import { countBefore, spanOfMatch } from './spans.ts';
import { markdown } from './syntax.ts';
import type { Citation, Mark, Paragraph, Span } from './types.ts';

export interface Block extends Span {
  kind: Paragraph['kind'];
  /** A heading's depth. */
  level?: number;
  citations: Citation[];
  marks: Mark[];
}

export interface Layout {
  /** The text's UTF-16 units, 0 where nothing is seen. */
  seen: Uint16Array;
  blocks: Block[];
  code: Span[];
  /** From the start to the end of each piece of markup that belongs with the words before it. */
  trailers: Map<number, number>;
}

const FRONT_MATTER = /^\s*---[ \t]*\r?\n(?=[^\s:：]+:(?:\s|$))[\s\S]*?\n(?:---|\.\.\.)[ \t]*(?=\r?\n|$)/;
const FENCE = /^([ \t>]*(`{3,}(?!`)(?=[^`\n]*$)|~{3,}(?=[ \t]*\w)).*)$[\s\S]*?^([ \t>]*\2[`~]*[ \t]*)$/;
/** As HTML, Obsidian and CriticMarkup have them. */
export const COMMENT =
  /<!--(?:(?!<!--)[\s\S])*?-->|^%%\r?$[\s\S]*?%%|(?<!\d)%%(?<!:\/\/\S{0,200})(?:.|\r?\n(?!\s*\n))*?%%|\{>>(?:(?!\{>>)[\s\S])*?<<\}/;
const ASIDE = new RegExp(`${FENCE.source}|\`[^\`\\n]+\`|${COMMENT.source}`, 'gm');
/** Lezer sees no table in lines that end in CR or, after a pipe, in spaces. */
const DROPPED = /\ufeff(?<=^.)|\r(?=\n)|[ \t](?<=\|.)[ \t]*(?=\r?\n)/g;
/** As a Chinese keyboard, or text pasted from a page, leaves it. */
const WIDE_SPACE_AFTER_MARKER = /^( *(?:#{1,6}|[-*+]|\d+\.))[\u00a0\u3000]/gm;
/** Lezer reads a line again for each list or quotation that it opens. After 32, the rest of the line is prose. */
const TOO_NESTED = /^(?![- \t]+$|[* \t]+$)((?:[ \t]*(?:>|(?:[-+*]|\d{1,9}[.)])[ \t])){32}[ \t]*)[->+*\d]/gm;
const MARKUP = /^(?:(?:Header|Quote|List|Emphasis|Strikethrough|Code|Link|Span|Footnote)Mark|Link\w+|HorizontalRule)$/;
const PHRASES = /^(?:Emphasis|StrongEmphasis|Strikethrough|Link|Supposed|Common|InlineCode)$/;
const BREAKING_TAG = /^<\/?(?:br|p|div|li|td|th|tr|h\d)\b/i;
const ENTITIES: Record<string, string> = {
  ...{ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ', ensp: ' ', emsp: ' ', thinsp: ' ' },
  ...{ mdash: '—', ndash: '–', hellip: '…', ldquo: '“', rdquo: '”', lsquo: '‘', rsquo: '’', minus: '−', percnt: '%' },
};

function decodeEntity(entity: string): string {
  const name = entity.slice(1, -1);
  if (!name.startsWith('#')) return Object.hasOwn(ENTITIES, name) ? (ENTITIES[name] as string) : entity;
  const code = Number(`0${name.slice(1)}`);
  return code <= 0x10ffff ? String.fromCodePoint(code) : entity;
}

/** Hides front matter, comments and fences, and returns the text with them and all fenced code blanked. */
function setAside(text: string, { seen, code }: Layout): string {
  const blank = (part: string) => part.replace(/[^\r\n]/g, ' ');
  const front = FRONT_MATTER.exec(text)?.[0] ?? '';
  seen.fill(0, 0, front.length);
  return (blank(front) + text.slice(front.length)).replace(ASIDE, (all, open, _fence, close, from: number) => {
    const to = from + all.length;
    if (open) {
      seen.fill(0, from, from + open.length).fill(0, to - close.length, to);
      code.push({ from, to });
    } else if (all.startsWith('`')) return all;
    else seen.fill(0, from, to);
    return blank(all);
  });
}

/** The text as Lezer needs it, and the way from its offsets back to ours. */
function forLezer(
  text: string,
  seen: Uint16Array,
): { input: string; start(n: number): number; end(n: number): number } {
  const cuts: { at: number; total: number }[] = [];
  let total = 0;
  for (const match of text.matchAll(DROPPED)) {
    const { from, to } = spanOfMatch(match);
    seen.fill(0, from, to);
    cuts.push({ at: from - total, total: total + to - from });
    total += to - from;
  }
  const shifted = (n: number, last: number) => n + (cuts[countBefore(cuts, ({ at }) => at > last) - 1]?.total ?? 0);
  // "[^1]: Ibid." would be taken for a link's definition, so a footnote's label gets brackets that only we read.
  const input = (total ? text.replace(DROPPED, '') : text)
    .replaceAll('\r', '\n')
    .replace(WIDE_SPACE_AFTER_MARKER, '$1 ')
    .replace(TOO_NESTED, '$1x')
    .replace(/^\[(\^[^\]\s]+)\]:/gm, '［$1］:');
  return { input, start: (n) => (total ? shifted(n, n) : n), end: (n) => (total ? shifted(n, n - 1) : n) };
}

export function layOut(text: string): Layout {
  const seen = new Uint16Array(text.length);
  Buffer.from(seen.buffer).write(text, 'utf16le');
  const layout: Layout = { seen, blocks: [], code: [], trailers: new Map() };
  const { input, start, end } = forLezer(setAside(text, layout), seen);
  const parents: { name: string; from: number; to: number }[] = [];
  const block = () => layout.blocks.at(-1) as Block;

  function show(from: number, to: number, shown: string): void {
    for (let i = from; i < to; i++) seen[i] = shown.charCodeAt(i - from) || 0;
  }

  /** The space before a citation goes with it, so that "word [@key]." reads "word." */
  function hideTrailer(from: number, to: number): void {
    let first = from;
    while (first > block().from && /\s/.test(text.charAt(first - 1))) first--;
    seen.fill(0, /[\p{L}\p{N}]/u.test(text.charAt(to)) ? from : first, to);
    layout.trailers.set(first, to);
  }

  function openBlock(name: string, from: number, to: number): void {
    const within = (container: string) => parents.some((parent) => parent.name === container);
    const level = name.includes('Heading') ? Number(name.at(-1)) : undefined;
    const inText = within('Blockquote') ? 'quote' : within('ListItem') ? 'item' : 'prose';
    const kind = level ? 'heading' : name === 'Paragraph' ? inText : 'row';
    layout.blocks.push({ from, to, kind, level, citations: [], marks: [] });
  }

  /** False where the node's children are of no interest. */
  function visit(name: string, from: number, to: number): boolean {
    const parent = parents.at(-1);
    if (/^(?:Paragraph|TableRow|TableHeader|\w+Heading\d)$/.test(name)) openBlock(name, from, to);
    else if (name === 'Citation') {
      block().citations.push({ from, to, refs: refsIn(text.slice(from + 1, to - 1)) });
      hideTrailer(from, to);
    } else if (name === 'Unverified') {
      block().marks.push({ from, to, kind: 'unverified', inner: { from: to, to } });
      hideTrailer(from, to);
    } else if (name === 'Supposed' || name === 'Common') {
      const inner = { from: from + 1, to: text.lastIndexOf(']', to - 1) };
      block().marks.push({ from, to, kind: name === 'Common' ? 'common' : 'supposed', inner });
    } else if (name === 'Image' || MARKUP.test(name) || (name === 'URL' && parent?.name !== 'Autolink')) {
      seen.fill(0, from, to);
      const closes = parent && PHRASES.test(parent.name) && from > parent.from;
      if (closes || name === 'FootnoteMark')
        layout.trailers.set(from, closes && name !== 'FootnoteMark' ? parent.to : to);
      return false;
    } else if (name === 'TableDelimiter') show(from, to, to - from === 1 ? '\t' : '');
    else if (name === 'HTMLTag') show(from, to, BREAKING_TAG.test(text.slice(from, to)) ? ' ' : '');
    else if (name === 'Entity') show(from, to, decodeEntity(text.slice(from, to)));
    else if ((name === 'Escape' || name === 'HardBreak') && text[from] === '\\') seen[from] = 0;
    return true;
  }

  markdown.parse(input).iterate({
    enter({ name, from, to }) {
      const node = { name, from: start(from), to: end(to) };
      if (!visit(name, node.from, node.to)) return false;
      parents.push(node);
      return true;
    },
    leave: () => void parents.pop(),
  });
  return layout;
}

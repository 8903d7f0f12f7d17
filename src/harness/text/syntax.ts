// Markdown as a manuscript uses it: Lezer's, with citations, marks, footnotes and emphasis beside CJK punctuation.
import { type BlockParser, InlineContext, type InlineParser, parser, Strikethrough, Table } from '@lezer/markdown';
import { refsIn } from './citations.ts';
import { WIDE } from './count.ts';
import { inlineParts } from './inline-parts.ts';

const OPENERS = new Set(['[', '［', '【'].map((char) => char.charCodeAt(0)));
const BRACKET = /[[［【]([^[\]［］【】]{1,400})[\]］】](\((?:https?:|mailto:|www\.|[./#]))?/y;
const UNVERIFIED = /^\s*(?:unverified|待核实|待核實)\s*(?:[:：][^@＠]*)?$/i;
const SPAN_END = /\][{｛]\s*\.(supposed|common)\s*[}｝]/y;

const PLAIN = /[^\\&`<_*~![\]［【]+/y;
const IS_WIDE = new RegExp(`[${WIDE}]`);

function matchAt(pattern: RegExp, cx: InlineContext, pos: number): RegExpExecArray | null {
  pattern.lastIndex = pos - cx.offset;
  return pattern.exec(cx.text);
}

function bracketNode(inside: string): string | undefined {
  if (/^\^\S+$/.test(inside)) return 'FootnoteMark';
  if (UNVERIFIED.test(inside)) return 'Unverified';
  return refsIn(inside).length > 0 ? 'Citation' : undefined;
}

const bracket: InlineParser = {
  name: 'Bracket',
  before: 'Link',
  parse(cx, next, pos) {
    // "Wow![@key]" is no image.
    if (next === 33 && cx.char(pos + 1) === 91) return isOurs(cx, pos + 1) ? pos + 1 : -1;
    const found = OPENERS.has(next) && isOurs(cx, pos);
    return found ? cx.addElement(cx.elt(found.node, pos, found.to)) : -1;
  },
};

function isOurs(cx: InlineContext, pos: number): { node: string; to: number } | undefined {
  const [whole, inside, link] = matchAt(BRACKET, cx, pos) ?? [];
  const node = inside && !link && bracketNode(inside);
  if (!node || !whole) return undefined;
  const isLabel = node === 'FootnoteMark' && pos === cx.offset && cx.char(pos + whole.length) === 58;
  return { node, to: pos + whole.length + (isLabel ? 1 : 0) };
}

/** Closes a marked span or an inline footnote, and keeps "[sic]" from being taken for a link. */
const bracketEnd: InlineParser = {
  name: 'BracketEnd',
  before: 'LinkEnd',
  parse(cx, next, pos) {
    const index = next === 93 ? cx.findOpeningDelimiter(InlineContext.linkStart) : null;
    const open = index === null ? null : cx.getDelimiterAt(index);
    if (index === null || !open) return -1;
    const [end, kind] = matchAt(SPAN_END, cx, pos) ?? [];
    const wrap = (name: string, from: number, to: number) => {
      const content = [cx.elt('SpanMark', from, open.to), ...cx.takeContent(index), cx.elt('SpanMark', pos, to)];
      return cx.addElement(cx.elt(name, from, to, content));
    };
    if (end) return wrap(kind === 'common' ? 'Common' : 'Supposed', open.from, pos + end.length);
    const isLink = cx.char(pos + 1) === 40 || (cx.char(pos + 1) === 91 && !isOurs(cx, pos + 1));
    return isLink ? -1 : cx.addElement(cx.elt('Bracketed', open.from, pos + 1, cx.takeContent(index)));
  },
};

/** CommonMark leaves `**注意：**不行` unclosed, since Chinese puts no space after punctuation. */
const cjkEmphasis: InlineParser = {
  name: 'CjkEmphasis',
  before: 'Emphasis',
  parse(cx, next, pos) {
    if (next !== 42) return -1;
    let to = pos;
    while (cx.char(to) === 42) to++;
    const [before, after] = [cx.slice(pos - 1, pos), cx.slice(to, to + 1)];
    if (!IS_WIDE.test(before + after)) return -1;
    return cx.addDelimiter(InlineContext.emphasisAsterisk, pos, to, /\S/.test(after), /\S/.test(before));
  },
};

/** Lezer offers each character to every inline parser, so leaping over plain text halves its time. */
const plainText: InlineParser = {
  name: 'PlainText',
  before: 'Escape',
  parse(cx, _, pos) {
    PLAIN.lastIndex = pos - cx.offset;
    return PLAIN.test(cx.text) ? cx.offset + PLAIN.lastIndex : -1;
  },
};

const LONGEST_DEFINITION = 4000;

/** Lezer reads an unfinished link definition from its start at every line. It is the leaf's parser with a `stage`. */
const noEndlessDefinition: BlockParser = {
  name: 'NoEndlessDefinition',
  leaf: (_, { content }) =>
    content.startsWith('[')
      ? {
          nextLine(_cx, _line, leaf) {
            if (leaf.content.length > LONGEST_DEFINITION)
              leaf.parsers = leaf.parsers.filter((one) => !('stage' in one));
            return false;
          },
          finish: () => false,
        }
      : null,
};

export const markdown = parser.configure([
  Table,
  Strikethrough,
  {
    // An indented paragraph or one in a <div> is still prose. Comments and fences are set aside before parsing.
    remove: ['IndentedCode', 'FencedCode', 'HTMLBlock'],
    defineNodes: ['Citation', 'Unverified', 'Supposed', 'Common', 'SpanMark', 'FootnoteMark', 'Bracketed'],
    parseInline: [plainText, bracket, bracketEnd, cjkEmphasis],
    parseBlock: [noEndlessDefinition, { name: 'Footnote', endLeaf: (_, line) => line.text.startsWith('［^') }],
  },
]);

const parseWhole = markdown.parseInline.bind(markdown);
markdown.parseInline = (text, offset) =>
  inlineParts(text).flatMap((part) => parseWhole(part.text, offset + part.offset));

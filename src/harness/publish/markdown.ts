// The document as Markdown. Only what could be read as markup is escaped, so the file stays pleasant to edit.
import { type Align, type Block, type Inline, type PieceDocument, plainText } from './model/document.ts';
import { imagePlaceholder } from './model/image.ts';
import { spelledPlaces } from './references/gbt7714.ts';
import { ReferenceList } from './references/list.ts';

const DELIMITERS = { strong: '**', em: '*', del: '~~' };
const RULERS: Record<Align, string> = { left: ':--', center: ':-:', right: '--:' };
const MARKUP = /[\\`*{]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|~(?=~)|(?<=~)~|(?<=\])\(|\[(?=\^)|\^(?=\[|$)/gu;
const BLOCK_START = /^(?:[#>=|:]|[+-](?![\p{L}\p{N}])|\d+[.)](?=\s|$))/gmu;
const LIKE_DEFINITION = /^\[(?:\\.|[^\\\]])*\](?=:)/;

const entitiesAsText = (text: string): string => text.replace(/&(?=#?\w+;)/g, '&amp;');

/** `&lt;` and not `\<`, which only some readers of Markdown honour. */
const escapeMarkdown = (text: string): string =>
  entitiesAsText(text)
    .replace(MARKUP, '\\$&')
    .replace(/<(?![\s\d=])/g, '&lt;');

const destination = (address: string): string => entitiesAsText(address).replace(/[()]/g, '\\$&');

function ticksFor(code: string, fewest: number): string {
  return '`'.repeat((code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), fewest));
}

/** Puts `first` before the first line and lines the others up under it. */
const hanging = (first: string, text: string, indent = first.length): string =>
  first + text.replace(/\n(?=.)/g, `\n${' '.repeat(indent)}`);

export function toMarkdown(document: PieceDocument): string {
  const references = new ReferenceList(document);

  function inline(node: Inline, inLink: boolean): string {
    const words = (text: string, bracketed = inLink) =>
      bracketed ? escapeMarkdown(text).replace(/\\.|[[\]]/g, (all) => all.padStart(2, '\\')) : escapeMarkdown(text);
    switch (node.type) {
      case 'text':
      case 'flag':
        return words(node.text);
      case 'code': {
        const [ticks, pad] = [ticksFor(node.text, 1), /^`|`$/.test(node.text) ? ' ' : ''];
        return ticks + pad + node.text + pad + ticks;
      }
      case 'formula':
        return node.text.replace(/\s+/g, ' ');
      case 'wrap':
        return '\n';
      case 'break':
        return '\\\n';
      case 'link':
        if (plainText(node.children) === node.href && URL.canParse(node.href)) return `<${node.href}>`;
        return `[${inlines(node.children, true)}](${destination(node.href)})`;
      case 'image':
        return node.src
          ? `![${words(node.alt, true)}](${destination(node.src)})`
          : inline(imagePlaceholder(node, document.lang), inLink);
      case 'cite':
        return references
          .markersOf(node.refs)
          .map(({ number, locators }) => `[${number}]${locators.length ? `（${words(spelledPlaces(locators))}）` : ''}`)
          .join('');
      case 'footnote':
        return `[^${node.index + 1}]`;
      case 'claim':
        return '';
      default: {
        const delimiter = DELIMITERS[node.type];
        return inlines(node.children, inLink).replace(/\S(?:.*\S)?/s, (core) => delimiter + core + delimiter);
      }
    }
  }

  function inlines(nodes: Inline[], inLink = false): string {
    const parts = nodes.map((node) => inline(node, inLink));
    // Apart they are text; together "[1]" and "(…)" would be a link, and "!" and a link an image.
    const guarded = parts.map((part, i) => {
      if (parts[i - 1]?.endsWith(']') && part.startsWith('(')) return `\\${part}`;
      return nodes[i + 1]?.type === 'link' ? part.replace(/!$/, '\\!') : part;
    });
    return guarded.join('');
  }

  const line = (nodes: Inline[], hardBreak = ' ') => inlines(nodes).replaceAll('\\\n', hardBreak).replaceAll('\n', ' ');
  const heading = (level: number, nodes: Inline[]) =>
    `${'#'.repeat(level)} ${line(nodes).replace(/(?<=^| )#(?=#*$)/, '\\#')}`;
  const paragraph = (nodes: Inline[]) =>
    inlines(nodes)
      .replace(/^ +/gm, '')
      .replace(LIKE_DEFINITION, '$&\\')
      .replace(BLOCK_START, (start) => `${start.slice(0, -1)}\\${start.slice(-1)}`);
  const row = (cells: string[]) => `| ${cells.join(' | ')} |`;

  function block(node: Block): string {
    switch (node.type) {
      case 'paragraph':
        return paragraph(node.content);
      case 'heading':
        return heading(node.level, node.content);
      case 'quote':
        return blocks(node.blocks).replace(/^(.?)/gm, (_, first) => (first ? `> ${first}` : '>'));
      case 'list': {
        const marker = (i: number) => (node.start === undefined ? '- ' : `${node.start + i}. `);
        const items = node.items.map((item, i) => hanging(marker(i), blocks(item)));
        return items.join(node.items.some((item) => item.length > 1) ? '\n\n' : '\n');
      }
      case 'table': {
        const [head, ...body] = node.rows.map((cells) =>
          row(cells.map((cell) => line(cell, '<br>').replaceAll('|', '\\|'))),
        );
        return [head, row(node.aligns.map((align) => (align ? RULERS[align] : '---'))), ...body].join('\n');
      }
      case 'code':
        return `${ticksFor(node.text, 3)}${node.language}\n${node.text}\n${ticksFor(node.text, 3)}`;
      case 'rule':
        return '* * *';
    }
  }

  const blocks = (nodes: Block[]): string => nodes.map(block).join('\n\n');

  const parts = [
    heading(1, document.title),
    paragraph(document.deck ?? []),
    blocks(document.blocks),
    ...document.footnotes.map((note, i) => hanging(`[^${i + 1}]: `, blocks(note), 4)),
  ];
  if (references.entries.length > 0) parts.push(`## ${references.heading}`);
  const list = references.entries.map(({ number, content }) => `[${number}] ${line(content)}`);
  return `${[...parts, ...list].filter(Boolean).join('\n\n')}\n`;
}

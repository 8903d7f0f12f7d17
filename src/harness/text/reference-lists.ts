import type { Block } from './layout.ts';
import { spanAt } from './spans.ts';
import type { Span } from './types.ts';
import { wordsIn } from './visible.ts';

const TITLE =
  /^(?:[\d一二三四五六七八九十]+[.、 ]\s*)?[【[]?(?:references?|reference list|bibliography|works cited|sources|(?:主要)?(?:参考|參考|引用)(?:文献|文獻|资料|資料|书目|書目|来源|链接)|资料来源|資料來源)[】\]]?\s*[:：]?$/i;
const ENTRY = /^[[［]\d+[\]］]|(?<!\d)(?:1[5-9]|20)\d\d(?!\d)|https?:|\bdoi\b|\bn\.d\.|\bibid\b|《|\[[A-Z/]+\]/i;
const LONGEST_ENTRY = 500;

function isEntry(block: Block, visible: string): boolean {
  const words = wordsIn(visible, block);
  if (block.kind === 'heading') return false;
  // Entries on consecutive lines are one block.
  const isShort = visible
    .slice(block.from, block.to)
    .split('\n')
    .every((line) => line.length <= LONGEST_ENTRY);
  const isClaim = wordsIn(visible, { from: block.from, to: block.citations.at(-1)?.from ?? block.from }) !== '';
  return isShort && !isClaim && (block.kind === 'item' || words === '' || ENTRY.test(words));
}

/** A "References" line with the entries under it. Prose under such a heading stays prose. */
export function referenceLists(blocks: readonly Block[], visible: string, chapters: readonly Span[]): Span[] {
  const lists: Span[] = [];
  for (let i = 0; i < blocks.length; i++) {
    const title = blocks[i] as Block;
    const lines = visible.slice(title.from, Math.min(title.to, title.from + 60)).split('\n');
    if (!TITLE.test((lines[0] ?? '').replace(/\0+/g, '').trim())) continue;
    const limit = spanAt(chapters, title.from)?.to ?? 0;
    let to = lines.length > 1 && title.kind === 'prose' && isEntry(title, visible) ? title.to : 0;
    for (let next = blocks[i + 1]; next && next.to <= limit && isEntry(next, visible); next = blocks[i + 1]) {
      to = next.to;
      i++;
    }
    if (to) lists.push({ from: title.from, to });
  }
  return lists;
}

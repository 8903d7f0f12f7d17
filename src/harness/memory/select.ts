// Which entries a call is given. The size is fixed, however large the memory.
import { detectLang } from '../text/lang.ts';
import { memo } from '../text/memo.ts';
import { clip } from '../text/say.ts';
import type { Lang } from '../text/types.ts';
import type { KindName } from '../workflow/schema.ts';
import { bearingOn, bestFirst, rarityAmong, termsIn } from './bearing.ts';
import type { Entry } from './entries.ts';
import { isPreference, type MemoryFile, PREFERENCES } from './files.ts';
import { entriesOfSnapshot, underHeadings } from './snapshot.ts';

/** In characters: what all calls of a run share, and what one call gets besides. */
export const MEMORY_ROOM = { standing: 4000, call: 4000 };
const LONGEST = 2000;
/** How many of a file's newest notes a call gets though they share no word with its subject. */
const RECENT = 3;
/** An entry with one of these is about writing as such, and so holds for any topic. */
const CRAFT = `opening ending sentence paragraph heading title word phrase tone voice metaphor punctuation never avoid reader
  开头 结尾 句子 段落 标题 用词 语气 比喻 标点 不要 避免 读者`;

const READS: Record<KindName, readonly MemoryFile[]> = {
  document: ['topic_map'],
  plan: ['topic_map', 'verified_sources'],
  evidence: ['verified_sources'],
  bibliography: ['verified_sources'],
  verdicts: ['verified_sources'],
  outline: [...PREFERENCES, 'topic_map'],
  chapter: PREFERENCES,
  edits: PREFERENCES,
  findings: [],
  actions: PREFERENCES,
  memory: [...PREFERENCES, 'topic_map', 'verified_sources', 'harness_changelog', 'rejected'],
};

interface Piece {
  topic: string;
  lang: Lang;
}

const lineOf = (entry: Entry): string =>
  `- ${clip(entry.text, LONGEST)}${entry.date && !isPreference(entry) ? ` (${entry.date})` : ''}`;
/** What the writer typed has no date, and counts as the newest. */
const dayOf = memo(({ date = '9999-99-99' }: Entry) => Number(date.replaceAll('-', '')));
const langOf = memo(({ text }: Entry) => detectLang(text));

/** Takes from each ranking in turn, so that none crowds out another. */
function fill(rankings: readonly (readonly Entry[])[], room: number): Set<Entry> {
  const taken = new Set<Entry>();
  const [ids, files] = [new Set<string>(), new Set<string>()];
  const longest = Math.max(0, ...rankings.map(({ length }) => length));
  let left = room;
  for (let rank = 0; rank < longest; rank++) {
    for (const { [rank]: entry } of rankings) {
      if (!entry || ids.has(entry.id)) continue;
      const headings =
        (files.has(entry.file) ? 0 : entry.file.length + 5) + (entry.section ? entry.section.length + 9 : 0);
      const size = lineOf(entry).length + 1 + headings;
      if (size > left) continue;
      left -= size;
      taken.add(entry);
      ids.add(entry.id);
      files.add(entry.file);
    }
  }
  return taken;
}

/** By the subject; by being about writing as such; by saying what no other entry says; and the newest. */
function rankPreferences(entries: readonly Entry[], subject: string, lang: Lang): Entry[][] {
  // Ranking loads the script tables, which a writer with no memory should not wait for.
  if (!entries.length) return [];
  const rarity = rarityAmong(entries);
  const unusual = (entry: Entry) => {
    const words = [...termsIn(entry)].filter((term) => !/^\d/.test(term));
    return words.reduce((sum, term) => sum + rarity(term), 0) / (words.length || 1);
  };
  const ownLanguageFirst = (ranked: Entry[]) =>
    ranked.sort((a, b) => Number(langOf(b) === lang) - Number(langOf(a) === lang));
  const newest = entries.toSorted((a, b) => dayOf(a) - dayOf(b)).reverse();
  return [
    bearingOn(entries, subject, rarity),
    newest.filter(({ avoid }) => avoid.length > 0),
    ownLanguageFirst(bearingOn(entries, CRAFT, rarity)),
    bestFirst(entries, unusual),
    ownLanguageFirst(newest),
  ];
}

const standingByPiece = memo((_: Entry[]) => new Map<string, Set<Entry>>());

function standingAmong(entries: Entry[], { topic, lang }: Piece): Set<Entry> {
  const known = standingByPiece(entries);
  const standing =
    known.get(lang + topic) ?? fill(rankPreferences(entries.filter(isPreference), topic, lang), MEMORY_ROOM.standing);
  known.set(lang + topic, standing);
  return standing;
}

const written = (entries: readonly Entry[], taken: ReadonlySet<Entry>): string =>
  underHeadings(
    entries.filter((entry) => taken.has(entry)),
    lineOf,
  );

/** The preferences that every call of a run is given, in the part of the prompt that calls share. */
export function standingMemory(memory: string, piece: Piece): string {
  const entries = entriesOfSnapshot(memory);
  return written(entries, standingAmong(entries, piece));
}

/** What else bears on one call, by the kinds of output that it writes and the title of its chapter or question. */
export function memoryFor(memory: string, about: Piece & { kinds: readonly KindName[]; item?: string }): string {
  const { kinds, topic, lang, item = '' } = about;
  const entries = entriesOfSnapshot(memory);
  const standing = standingAmong(entries, about);
  const files = [...new Set(kinds.flatMap((kind) => READS[kind]))];
  const rest = entries.filter((entry) => files.includes(entry.file) && !standing.has(entry));
  const notes = files
    .filter((file) => !isPreference({ file }))
    .flatMap((file) => {
      const own = rest.filter((entry) => entry.file === file);
      const newest = own.toReversed();
      return [bearingOn(own, `${item} ${topic}`), kinds.includes('memory') ? newest : newest.slice(0, RECENT)];
    });
  const preferences = rankPreferences(rest.filter(isPreference), item || topic, lang);
  return written(entries, fill([...notes, ...preferences], MEMORY_ROOM.call));
}

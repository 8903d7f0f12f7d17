// The part of `citation` for a model's text: references that it typed from memory and did not cite by key.

import type { Source } from '../sources/types.ts';
import { isInCodeSpan, keysOf, locate } from '../text/manuscript.ts';
import { sayIn } from '../text/say.ts';
import { spanAt, spanOfMatch } from '../text/spans.ts';
import type { Span } from '../text/types.ts';
import { advised } from './advice.ts';
import { findingAt } from './finding.ts';
import type { Finding, SensorInput } from './types.ts';

const ADDRESS = /(?:\bhttps?:\/\/|\bwww\.(?=\w+\.)|\b10\.\d{4,9}\/)[\w\-.~:/?#@!$&*+,;=%]*[\w/=]/gi;
const NUMBERED = /[[［【]\d{1,3}(?:\s*[,，–-]\s*\d{1,3})*[\]］】]/g;
const YEAR = '(?<year>(?:1[6-9]|20)\\d\\d)[a-z]?(?:[,，:：] ?(?:pp?\\. ?)?[\\d–-]+)?';
const NAME = "(?<![\\p{Script=Latin}'’-])(?<name>\\p{Lu}[\\p{Script=Latin}'’-]+)";
const OTHERS =
  "(?<others> et al\\.?| and colleagues| ?等人?|(?: (?:and|&) | ?[和与] ?)\\p{Lu}[\\p{Script=Latin}'’-]+)?";
const REPORTS_ZH =
  '(?:曾|也|则|就|还)?(?:指出|认为|发现|提出|估计|估算|证明|表明|强调|的(?:研究|论文|分析|调查|估计|报告))';
const AUTHOR_YEAR = [
  `${NAME}${OTHERS} ?[(（]${YEAR}[)）]`,
  `(?<=[(（;；] ?(?:see |e\\.g\\., )?(?:\\p{Lu}\\p{L}+ )?)${NAME}${OTHERS}[,，]? ?${YEAR}(?=[)）;；])`,
  `(?<name>\\p{Script=Han}{2,3}?)(?:等人?[(（]|[(（](?=[^)）]{4,12}[)）]${REPORTS_ZH}))${YEAR}[)）]`,
  `(?<=[(（;；])(?<name>\\p{Script=Han}{2,8}?)(?:等人?|[、和]\\p{Script=Han}{2,4})?[,，] ?${YEAR}(?=[)）;；])`,
].map((pattern) => new RegExp(pattern, 'gu'));
const NOT_AN_AUTHOR =
  /^(?:(?:Jan|Febr)uary|March|April|May|June|July|August|(?:Sept|Nov|Dec)ember|October|Spring|Summer|Autumn|Fall|Winter|Since|Until|From|Before|After|In|Act|Law|Treaty|War|Revolution|Olympics|[IVX]+)$/;
/** "In Germany (2019)" and "the Famine (1845)" give a date, not a reference. */
const DATES_A_THING = /\b(?:in|at|the|for|than|film|novel|book) (?:\p{Lu}[\p{L}'’]* )*$/iu;

const bare = (address: string): string =>
  address.toLowerCase().replace(/^(?:https?:\/\/)?(?:www\.|(?:dx\.)?doi\.org\/)?|\/$/g, '');

function hasAddress({ meta, text }: Source, address: string): boolean {
  if ([meta.url, meta.doi].some((known) => known && bare(known) === bare(address))) return true;
  const at = text.indexOf(address);
  return at >= 0 && !/^[\w/-]/.test(text.slice(at + address.length).replace(/^\//, ''));
}

/** A Chinese name's start is not marked, so its last two characters stand for it. */
const surname = (name: string): string => (/\p{Script=Han}/u.test(name) ? name.slice(-2) : name.replace(/['’]s$/, ''));

const isBy = ({ meta }: Source, name: string, year: string): boolean =>
  !!meta.date?.startsWith(year) && [...(meta.authors ?? []), meta.publisher].some((author) => author?.includes(name));

const mentions = ({ text, meta, key }: Source, name: string, year: string): boolean =>
  [name, year].every(
    (part) => text.includes(part) || `${key} ${Object.values(meta)}`.toLowerCase().includes(part.toLowerCase()),
  );

export function typedReferences(input: SensorInput): Finding[] {
  const { manuscript, sources, lang } = input;
  const say = sayIn(lang);
  const { text, visible, referenceLists = [], code = [] } = manuscript;
  const stored = [...sources.values()];
  const findings: Finding[] = [];
  const report = (span: Span, subject: string, message: string) => {
    if (locate(manuscript, span.from).sentence?.marks.some(({ kind }) => kind === 'unverified')) return;
    findings.push(findingAt(manuscript, span, { sensor: 'citation', severity: 'block', subject, message }));
  };
  const withWay = (fault: string) =>
    advised(
      input,
      fault,
      say(
        'Cite a stored source as [@key], or mark the claim [unverified].',
        '请用 [@key] 引用已存的来源，或把这句标为 [待核实]。',
      ),
      say('Cite a stored source in its place, or cut it.', '请改为引用已存的来源，或删去。'),
    );

  for (const list of referenceLists) {
    report(
      list,
      'reference-list',
      say(
        'Delete this list. The references are built from the stored sources that the text cites as [@key].',
        '请删去这份列表。参考文献会根据正文用 [@key] 引用的已存来源生成。',
      ),
    );
  }
  for (const match of text.matchAll(ADDRESS)) {
    if (spanAt(referenceLists, match.index) || spanAt(code, match.index)) continue;
    if (stored.some((source) => hasAddress(source, match[0]))) continue;
    report(
      spanOfMatch(match),
      `address:${bare(match[0])}`,
      withWay(
        say(
          `No stored source has the address ${match[0]}. Remove it. `,
          `没有哪个已存来源的地址是 ${match[0]}，请删去。`,
        ),
      ),
    );
  }
  for (const match of visible.matchAll(NUMBERED)) {
    if (!spanAt(manuscript.paragraphs, match.index) || isInCodeSpan(manuscript, match.index)) continue;
    report(
      spanOfMatch(match),
      `number:${match[0]}`,
      withWay(
        say(
          `${match[0]} points to no source: references are numbered at publishing. `,
          `${match[0]} 不指向任何来源：编号到发布时才生成。`,
        ),
      ),
    );
  }
  for (const match of AUTHOR_YEAR.flatMap((pattern) => [...visible.matchAll(pattern)])) {
    const { name = '', year = '', others } = match.groups ?? {};
    const { paragraph } = locate(manuscript, match.index);
    const datesAThing =
      /[)）]$/.test(match[0]) &&
      !/et al|等/.test(others ?? '') &&
      DATES_A_THING.test(visible.slice(Math.max(0, match.index - 40), match.index));
    if (!paragraph || NOT_AN_AUTHOR.test(name) || datesAThing) continue;
    const cited = keysOf(paragraph.sentences).flatMap((key) => sources.get(key) ?? []);
    const who = surname(name);
    if (stored.some((source) => isBy(source, who, year)) || cited.some((source) => mentions(source, who, year)))
      continue;
    const message = withWay(
      say(
        `“${match[0]}” reads as a reference, but no stored source is that work and none cited here mentions it. `,
        `“${match[0]}”像是文献引用，但已存来源里没有这篇，本段引用的来源也没有提到它。`,
      ),
    );
    report(spanOfMatch(match), `work:${who} ${year}`, message);
  }
  return findings;
}

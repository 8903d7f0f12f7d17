import type { Phrase } from './proportions.ts';
import { behind, matchAt, sticky } from './scan.ts';
import type { Amount, Numeral, Weight } from './types.ts';
import { dimensionOf } from './units.ts';

/** What a writer counts in their own argument. */
const OWN_COUNT = sticky(
  ' (?:[a-z]+ )?(?:reason|thing|way|point|question|lesson|problem|idea|kind|sort|type|part|side|step|example|answer|explanation|objection|argument|factor|word|option|choice|stor(?:y|ie)|conclusion|caveat|theme|claim|view|sense|respect|mistake|rule|principle|myth|takeaway|tip|fact|figure|number|force|trend|possibilitie|camp)s?\\b' +
    '|[个大条]?[\\u4e00-\\u9fff]{0,2}?(?:原因|理由|方面|问题|层面|角度|维度|因素|部分|步骤|例子|办法|教训|启示|建议|观点|结论|特点|误区|数字|选择|可能|解释|说法|机制|道理)|[点步类层重]|件事|句话|个字|(?<=[两三])种',
  'i',
);
/** A place in the writer's own text. */
const OWN_PLACE = behind(
  '\\b(?:figure|fig\\.|table|chapter|section|part|step|note|page|pp?\\.|lesson|reason) |(?<![代发地试企意])[图表]|步骤',
  'i',
);
const OWN_PART = /[章节部步点，、]|个?(?:原因|理由|问题|方面)/y;
const POINTED_AT = behind('\\b(?:the|these|those|other|or) |[这那前后另]', 'i');
/** The writer has counted the items of their own list. */
const LISTED_AFTER = /[^.。,，]{0,40}(?:[:：—(（]|, [A-Z][^.,]{1,20}, )/y;
const LISTED_BEFORE = behind('、[^，。]{1,24}');
const IN_A_NAME = behind('[A-Za-z]|[A-Z][A-Za-z]{0,20}-|\\d\\.');
const IN_FORMULA = /[\^\\}]|\$(?!\d)/y;
export const POINTS = /[ -]points?\b|个?点/y;
/** The 100,000 of "12 per 100,000". */
const RATE_BASE = behind('\\b(?:per|every) |每|/');
const NAME_GOES_ON = /[GDK](?![A-Za-z])/y;
const AFTER_A_NAME = behind('(?:[a-z,] |[(（\\u4e00-\\u9fff])[A-Z][A-Za-z]{1,20} |[A-Z]{2} ');
const MID_SENTENCE = behind('[a-z,] ');
const BEFORE_A_NAME = / [A-Z][a-z]/y;
const LIST_NUMBER = sticky(
  '(?<=(?:^|\\n)[ #>]{0,8}[(（]?)\\d{1,2}(?:\\.\\d{1,2}(?= [A-Z])|[.)）、:](?!\\d))|(?<=[:;；。] ?)\\d[.)）、](?!\\d)|(?<=[\\[(（])\\d{1,2}[\\])）]',
);
const OF_A_GROUP =
  / of (?:all |the )?(?:[A-Za-z'-]+ ){0,2}?(?:[A-Za-z]+[^s\W]s|people|children|women|men|population)\b/y;
const LOOSE_HALF = / (?:the|my|his|her|their|our|your|[a-z]+(?:ed|ing))\b/y;
const ARTICLE = behind('\\ban? ', 'i');
const COMPARED = behind(
  '(?:增长|增加|上涨|提高|扩大|[涨高多翻])[了出到至]?|的|\\b(?:rose|grew|risen|grown|increased|is|are|was|were) ',
);

/** "The top fifth" and "the poorest two tenths" name a group, as "quintile" does. */
const RANKED = behind('\\b(?:top|bottom|middle|upper|lower|(?:rich|poor|wealthi|high|low)est)[ -]', 'i');
const QUANTILE = /^(?:(?:two|three|four)[ -])?(?:(?:third|quarter|fifth|tenth)s?|half)$/i;

function weighProportion(text: string, { from, to, numeral }: Phrase, amount: Amount): Weight {
  if (amount.measure === 'multiple') {
    if (numeral?.form === 'digits' || amount.hedge) return 'statistic';
    if (numeral?.bare) return 'none';
    return matchAt(COMPARED, text, from) ? 'statistic' : 'fact';
  }
  const isPlainHalf = !amount.hedge && /^(?:half|一半)$/i.test(text.slice(from, to));
  if (!isPlainHalf || matchAt(OF_A_GROUP, text, to)) return 'statistic';
  return matchAt(LOOSE_HALF, text, to) ? 'light' : 'fact';
}

function weighOrdinal(text: string, { to }: Phrase, { value, form, from }: Numeral): Weight {
  if (value <= 10 && (matchAt(OWN_PART, text, to) || matchAt(OWN_COUNT, text, to) || /[,，]/.test(text.charAt(to))))
    return 'none';
  if (form === 'digits' || value > 10) return 'fact';
  if (value === 1 || /[方者]/.test(text.charAt(to))) return 'none';
  if (form === 'words' && /[A-Z]/.test(text.charAt(from))) return 'none';
  return value === 2 || matchAt(ARTICLE, text, from) ? 'light' : 'fact';
}

function weighDigits(text: string, { from, to }: Phrase, { value, step, scale }: Numeral, dimension?: string): Weight {
  const isPlain = step === 1 && scale === 1;
  if (dimension === 'money') return isPlain && value < 100 && matchAt(ARTICLE, text, from) ? 'fact' : 'statistic';
  if (value <= 10 && isPlain && matchAt(OWN_COUNT, text, to) && !matchAt(POINTS, text, to)) return 'none';
  if (value === 1 && isPlain && dimension === 'count') return 'light';
  if (dimension === 'time') return step < 1 ? 'statistic' : 'fact';
  if (!dimension && scale === 1 && to - from < 6 && matchAt(AFTER_A_NAME, text, from)) return 'fact';
  return !isPlain || value >= 1000 || (dimension && value > 10) ? 'statistic' : 'fact';
}

/** Two to ten in words. With no noun, a Han digit is part of some other word: 三峡, 星期五. */
function weighSmall(text: string, { from, to }: Phrase, { value, form }: Numeral, dimension?: string): Weight {
  if ((form === 'han' && !dimension) || matchAt(OWN_COUNT, text, to)) return 'none';
  if (dimension && dimension !== 'count') return 'fact';
  const next = text.charAt(to);
  // A count of two is 两; 二 is "second", as in 二次函数.
  if (matchAt(POINTED_AT, text, from) || text[from] === '二' || (value === 2 && /[国人者]/.test(next))) return 'none';
  const isListed = matchAt(LISTED_AFTER, text, to) || matchAt(LISTED_BEFORE, text, from);
  return isListed || next === '孩' || (value === 2 && next === '个') ? 'light' : 'fact';
}

/** A scale word with no digit of its own is mostly a figure of speech: "a thousand thanks", 千万. */
function weighBare({ value, form }: Numeral, { unit, hedge, vague, high }: Amount): Weight {
  if (vague) return high > 10 && (unit || form === 'words') ? 'light' : 'none';
  if (form === 'words' && unit === 'people') return value >= 1e6 ? 'statistic' : 'fact';
  if (hedge && value >= 100) return 'statistic';
  return unit && dimensionOf(unit) !== 'time' && value >= 1e6 ? 'light' : 'none';
}

function weighWords(text: string, phrase: Phrase, numeral: Numeral, amount: Amount): Weight {
  const { from, to } = phrase;
  const { value, form, bare, step } = numeral;
  const dimension = dimensionOf(amount.unit);
  if (form === 'words' && value < 1e6 && /[A-Z]/.test(text.charAt(from))) {
    if (matchAt(MID_SENTENCE, text, from) || /[ -][A-Z]/.test(text.slice(from, to))) return 'none';
    if (value <= 10 && matchAt(BEFORE_A_NAME, text, to)) return 'light';
  }
  if (bare || (amount.vague && value < 100)) return weighBare(numeral, amount);
  if (step < 1) return dimension || form === 'words' || value > 10 ? 'statistic' : 'none';
  if (value <= 10) return value <= 1 ? 'none' : weighSmall(text, phrase, numeral, dimension);
  if (dimension === 'time') return 'fact';
  if (!dimension && value < 100) return form === 'han' ? 'light' : 'fact';
  return value > 100 || (value > 20 && value % 10 !== 0) ? 'statistic' : 'fact';
}

/** How much an amount asserts, from how it is written and the words beside it. */
export function weigh(text: string, phrase: Phrase, amount: Amount): Weight {
  const { numeral, from, to } = phrase;
  if (QUANTILE.test(text.slice(from, to)) && matchAt(RANKED, text, from)) return 'none';
  if (phrase.weight) return phrase.weight;
  if (!numeral || (amount.measure !== 'number' && amount.measure !== 'ordinal')) {
    return weighProportion(text, phrase, amount);
  }
  const dimension = dimensionOf(amount.unit);
  const isMeasured = dimension !== undefined && dimension !== 'count';
  const isBase = !isMeasured && Number.isInteger(Math.log10(numeral.value)) && matchAt(RATE_BASE, text, from);
  // In 图1所示, 所 counts nothing.
  const isOwnPlace = (!dimension || text[to] === '所') && numeral.scale === 1 && matchAt(OWN_PLACE, text, from);
  if (isBase || isOwnPlace || matchAt(IN_FORMULA, text, to)) return 'none';
  if (amount.measure === 'ordinal') return weighOrdinal(text, phrase, numeral);
  if (numeral.form !== 'digits') return weighWords(text, phrase, numeral, amount);
  const isInName = matchAt(IN_A_NAME, text, from) || matchAt(NAME_GOES_ON, text, numeral.from + 1);
  if (isInName && (numeral.scale === 1 || to - from === 2) && dimension !== 'money') return 'none';
  return matchAt(LIST_NUMBER, text, from) ? 'none' : weighDigits(text, phrase, numeral, dimension);
}

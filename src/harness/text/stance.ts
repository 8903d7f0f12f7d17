// The small words on which a claim turns: whether it is denied, how sure it is, and which way it points.
import type { Lang } from './types.ts';

export const VERBS_ZH = { drops: '删去了', adds: '加上了', changes: '改动了' } as const;

const NOT_A_DENIAL =
  /\bnot (?:only|just|merely|least)\b|\bno (?:doubt|matter|(?:less|fewer) than)\b|\bwhether or not\b|\bNo\. ?\d|不[仅僅但过過断斷少管论論久妨禁免如同]|不[只光]是?|不得不|不得已|非常|非洲|除非|无非|[无無][论論疑数數比]|[未][来來]|未成年|毫无疑问|差不多|要不|是不是|有没有|是否|能否|否[则則]|[淹沉埋出]没|没收|[南亚欧]非/gi;
const DENIAL =
  /\b(?:not|no|never|none|neither|nobody|nothing|nowhere|cannot|without|hardly|scarcely|fail(?:s|ed)? to|unable|unlikely|lack(?:s|ed|ing)?)\b|n['’]t\b|[不没沒未无無非勿]|否[认認定]|缺乏|[难難]以/gi;

const HEDGES: Record<string, RegExp> = {
  possibility:
    /\b(?:might|could|perhaps|maybe|possibl[ey]|probabl[ey]|likely|apparently|seem(?:s|ed|ingly)?|appear(?:s|ed)? to|suggest(?:s|ed)?|arguably|potentially)\b|(?<!\b(?:in|of|on|by|since|until|\d) )\bmay\b(?! \d)|可能|或[许許]|也[许許]|似乎|恐怕|未必|不一定|有望|看来/i,
  hearsay:
    /\b(?:reportedly|alleged(?:ly)?|supposedly|(?:is|are|was|were) said to)\b|[据據][说說称稱传傳]|涉嫌|[声聲][称稱]/i,
  estimate: /\b(?:estimate[sd]?|project(?:ed|ions?)|forecasts?|expected|predict(?:s|ed)?)\b|[估预預][计計测測算]/i,
  approximation:
    /\b(?:roughly|approximately|nearly|almost)\b|\b(?:about|around|some|close to) (?=[$£€]?\d|half|a (?:third|quarter|fifth)|(?:one|two|three|four|five|six|seven|eight|nine|ten|\w+ty)\b)|(?:[约約近]|大概|大致)[为有是占]?(?= ?[\d一二两三四五六七八九十百千半])|左右|[几幾]乎|差不多/i,
  'lower bound': /\b(?:at least|(?:more than|over|above) (?=[$£€]?\d|half))|至少|超[过過]|逾/i,
  'upper bound': /\b(?:at most|(?:up to|(?:less|fewer) than|under|below) (?=[$£€]?\d|half))|[至最]多/i,
  frequency:
    /\b(?:often|usually|sometimes|generally|typically|mostly|largely|partly|in part|tends? to)\b|往往|通常|常常|有[时時]|部分|大多/i,
  correlation: /\b(?:associated with|correlate[sd]?|linked to)\b|[正负]相关|相关性/i,
};

export const RISES =
  /\b(?:ris(?:e|es|en|ing)|rose|gr(?:ew|ows?|own|owing)|increas(?:e|es|ed|ing)|climb(?:s|ed)?|jump(?:s|ed)?|soar(?:s|ed)?|surged?)\b|上升|增[长長加至到]|上[涨漲]|提高|攀升|升[至到]/gi;
export const FALLS =
  /\b(?:fall(?:s|en|ing)?|fell|drop(?:s|ped)?|de(?:clin|creas)(?:e|es|ed|ing)|shr[aiu]nks?|plunged?|sank)\b|下[降跌滑]|[减減]少|降[低至到]|跌[至到破]|[萎][缩縮]/gi;

export interface Stance {
  denials: string[];
  /** For each kind of hedge, the first word that makes it. */
  hedges: Map<string, string>;
  direction: 'up' | 'down' | undefined;
}

function stanceOf(text: string): Stance {
  const hedges = new Map<string, string>();
  for (const [kind, pattern] of Object.entries(HEDGES)) {
    const word = pattern.exec(text)?.[0];
    if (word) hedges.set(kind, word.trim());
  }
  const [rises, falls] = [text.search(RISES) >= 0, text.search(FALLS) >= 0];
  const direction = rises === falls ? undefined : rises ? 'up' : 'down';
  return { denials: text.replace(NOT_A_DENIAL, ' ').match(DENIAL) ?? [], hedges, direction };
}

/** How `after` takes another stance than `before`, in words; undefined when it takes the same. */
export function changeOfStance(
  before: string,
  after: string,
): { kind: string; what: Record<Lang, string> } | undefined {
  const [was, is] = [stanceOf(before), stanceOf(after)];
  if (was.denials.length !== is.denials.length) {
    const [verb, more, fewer] =
      was.denials.length > is.denials.length ? (['drops', was, is] as const) : (['adds', is, was] as const);
    const word = more.denials.find((denial) => !fewer.denials.includes(denial)) ?? more.denials[0];
    return { kind: 'negation', what: { en: `${verb} the negation "${word}"`, zh: `${VERBS_ZH[verb]}否定词“${word}”` } };
  }
  for (const [verb, has, lacks] of [
    ['drops', was, is],
    ['adds', is, was],
  ] as const) {
    for (const [kind, word] of has.hedges)
      if (!lacks.hedges.has(kind))
        return { kind: 'hedge', what: { en: `${verb} the hedge "${word}"`, zh: `${VERBS_ZH[verb]}限定语“${word}”` } };
  }
  if (was.direction && is.direction && was.direction !== is.direction) {
    return {
      kind: 'direction',
      what:
        was.direction === 'up'
          ? { en: 'turns a rise into a fall', zh: '把上升改成了下降' }
          : { en: 'turns a fall into a rise', zh: '把下降改成了上升' },
    };
  }
  return undefined;
}

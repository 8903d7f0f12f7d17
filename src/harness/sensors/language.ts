import { countWords } from '../text/count.ts';
import { ownWordsOf } from '../text/own-words.ts';
import { sayIn } from '../text/say.ts';
import { spanAt, spanOfMatch } from '../text/spans.ts';
import type { Lang, Span } from '../text/types.ts';
import { advised } from './advice.ts';
import { findingAt } from './finding.ts';
import type { Finding, Sensor, SensorInput } from './types.ts';

const WORK = '(?:chapter|draft|section|article|essay|text|version|revision)(?! of the (?!chapter|draft|essay))';
const WORK_ZH = '(?:章节?|正文|初稿|草稿|文章|版本|修改稿)';
const CHAT = new RegExp(
  [
    `^(?:(?:sure|certainly|of course|okay|absolutely)[!,.] )?(?:here(?: is|['’]s)|below is) (?:the|my|your|an?) (?:(?:revised|updated|full|complete|final|requested|first|next|rewritten) )*${WORK}\\b[^.\\n]{0,60}[:.]?$`,
    `^(?:sure|certainly|of course|okay|absolutely)(?:! here|[!,.] I(?:['’]ll| will| can) (?:write|draft|help))`,
    `\\bas an AI(?: language model| assistant|, I)\\b|\\bmy (?:knowledge cut-?off|training data)\\b`,
    `\\bI hope this (?:helps|meets|${WORK} (?:helps|meets))|\\blet me know if you(?:['’]d| would)? (?:like|want|need)\\b`,
    `\\bwould you like me to\\b|\\bI (?:cannot|can['’]t) (?:help|assist) with (?:that|this)\\b`,
    `^[(\\[]?word count:? *(?:about |~)?[\\d,]+|^[（(]?(?:本章|全文)?(?:字数[：:]? *约?|(?:本章|全文)[共约]+) *[\\d,]+ *字?[）)。]*$`,
    `^(?:好的[，！。,!](?:以下|下面|这是)|(?:当然|没问题)[！!](?:以下|下面|这是)|(?:好的|当然|没问题)[，！。,!]我[将来会]为[您你])|^(?:以下|下面)是(?:为您|根据您|按照?您?要求|修改后|我为|第.{1,3}章)[^。\\n]{0,30}(?:${WORK_ZH}|内容)?[：:]`,
    `作为(?:一个|一名)?(?:AI|人工智能)(?:语言模型|助手|，我)|希望(?:这|以上|本章)[^。\\n]{0,10}对[您你]有所?帮助|(?:如需|如果[您你]?需要)[^。\\n]{0,16}(?:修改|调整|扩写)[^。\\n]{0,8}(?:告诉我|告知)`,
  ].join('|'),
  'gim',
);
const PLACEHOLDER =
  /\b(?:TODO|TBD|FIXME|TKTK)\b|[Ll]orem ipsum|\{\{[^{}\n]{1,40}\}\}|\bX{1,3}(?:\.X+)? ?(?:%|％)|\bX{2,4} ?(?:[年月万亿人元]|percent|million|billion)|\b(?:19|20)XX\b|[[【（(](?:此处|这里)?(?:待补充?|待填写?|待续|插入|补充数据|省略\d+字|下略|同上文)[^\]】）)\n]{0,30}[\]】）)]|[[【（(]此处[^\]】）)\n]{0,4}(?:补充|添加|省略|填)[^\]】）)\n]{0,30}[\]】）)]|\[(?:[Ii]nsert|INSERT|[Aa]dd |[Pp]laceholder|[Cc]itation needed|[Ss]ource needed|[Yy]our |[Rr]est of |[Cc]ontinue[sd]?\b|TK\b)[^\]\n]{0,60}\]/g;
/** Tags of the conversation, which a reader would not see but an export would print. */
const LEAKED_TAG = /<\/?(?:think(?:ing)?|passage|packet|input|tool_(?:call|use)|function_calls?|invoke)\b[^<>\n]*>/g;

/** Names and terms may be in any language, so it takes running words to be in the wrong one. */
function isForeign(text: string, lang: Lang, isHeading: boolean): boolean {
  const { length, han } = countWords(text);
  if (lang === 'en') return han >= (isHeading ? 2 : 10) && han > length * 0.6;
  if (isHeading) return han === 0 && /\b(?:the|of|and|in|to|chapter|introduction|conclusion)\b/i.test(text);
  return han < length * 0.15 && (text.match(/\b[a-z]{2,}\b/g)?.length ?? 0) >= 6;
}

/** Neighbouring paragraphs in the wrong language make one span. */
function foreignSpans({ manuscript, lang }: SensorInput): Span[] {
  const own = ownWordsOf(manuscript);
  const spans: Span[] = [];
  let open: Span | undefined;
  for (const line of own.text.matchAll(/.+/g)) {
    const span = own.toManuscript(spanOfMatch(line));
    const isHeading = spanAt(manuscript.paragraphs, span.from)?.kind === 'heading';
    if (!isForeign(line[0], lang, isHeading)) open = undefined;
    else if (open && spanAt(manuscript.chapters, open.from) === spanAt(manuscript.chapters, span.from))
      open.to = span.to;
    else {
      open = span;
      spans.push(span);
    }
  }
  return spans;
}

export const language: Sensor = (input) => {
  const { manuscript, lang, author } = input;
  if (author !== 'model') return [];
  const say = sayIn(lang);
  const own = ownWordsOf(manuscript);
  const inOwnWords = (pattern: RegExp) =>
    Array.from(own.text.matchAll(pattern), (match) => own.toManuscript(spanOfMatch(match)));
  const report = (
    spans: readonly Span[],
    kind: string,
    fault: string,
    forRole: string,
    forWriter?: string,
  ): Finding[] =>
    spans.map((span) => {
      const message = advised(input, fault, forRole, forWriter);
      const finding = findingAt(manuscript, span, { sensor: 'language', severity: 'block', subject: kind, message });
      return kind === 'language' ? finding : { ...finding, subject: `${kind}:${finding.text.slice(0, 60)}` };
    });
  const tags = Array.from(manuscript.text.matchAll(LEAKED_TAG), (match) => spanOfMatch(match));
  const fenced = (manuscript.code ?? []).filter(({ from, to }) =>
    /^[\s>]*[`~]+\s*(?:markdown|md|text|txt|plain\w*)?\s*\n/i.test(manuscript.text.slice(from, to)),
  );
  return [
    ...report(
      foreignSpans(input),
      'language',
      say('The piece is in English, and this is not. ', '本文用中文写作，这里不是。'),
      say(
        'Write it in English, headings included; only quotations, names and terms may stay as they are.',
        '请改写成中文，标题也一样；只有引语、专名和术语可以保留原文。',
      ),
      say('Translate it, unless it is meant.', '若非有意，请译成中文。'),
    ),
    ...report(
      [...inOwnWords(CHAT), ...tags.filter(({ from }) => !spanAt(manuscript.code ?? [], from))],
      'chat',
      say('This speaks to whoever asked for the text, not to its reader. ', '这是对约稿人说的话，不是写给读者的。'),
      say('Delete it; remarks belong in the summary that you submit.', '请删去；说明写在提交的摘要里。'),
      say('Delete it.', '请删去。'),
    ),
    ...report(
      inOwnWords(PLACEHOLDER),
      'placeholder',
      say('This is a placeholder. ', '这是占位文字。'),
      say(
        'Write the text itself; if a fact is missing, leave it out or mark the claim [unverified].',
        '请写出正文；缺少事实就不写，或把这句标为 [待核实]。',
      ),
      say('Fill it in, or cut it.', '请补上，或删去。'),
    ),
    ...report(
      fenced,
      'fence',
      say(
        'Prose in a code fence prints as code and escapes every check. ',
        '放在代码块里的正文会印成代码，也躲过了所有检查。',
      ),
      say(
        'Remove the fence; real code names its language after the backticks.',
        '请去掉代码块；真正的代码要在反引号后写明语言。',
      ),
    ),
  ];
};

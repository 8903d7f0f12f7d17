import { isCited } from '../../text/manuscript.ts';
import { memo } from '../../text/memo.ts';
import { countBefore } from '../../text/spans.ts';
import type { Manuscript, Paragraph, Sentence, Span } from '../../text/types.ts';
import { wordsIn } from '../../text/visible.ts';
import type { Statement } from './statements.ts';

const SUPPOSES =
  /(?:^|[,:;—] ?|\b(?:now|but|so|and|just) )(?:suppose|imagine|assume|pretend|picture (?:a|an|yourself|this)|let['’]s say|let us say|what if|say(?:,| you| that| a| an))(?![a-z])|假设|假如|假定|假使|设想|试想|想象一下|不妨想象|打个比方|比方说|假設|設想|試想/i;
const CONDITION = /(?:\b(?:if|unless)\b|如果|要是|倘若|若是|哪怕|就算)[^,;，；]*$/i;
const CONDITIONAL = /\b(?:would|could|might|you(?:r|['’]ll|['’]d)?)\b|你|您|那么|那麼/i;
const FOLLOWS =
  /\b(?:if|unless)\b[^,;]*\d|(?:如果|要是|倘若|若是|哪怕|就算)[^，；]*[\d十百千万成]|\bif\b.*\b(?:would|['’]d)\b/i;
/** What makes a sentence a report again, whatever came before it. */
const REPORTS =
  /\b(?:according to|surveys?|stud(?:y|ies)|polls?|census|data|statistics|in fact|actually|in reality|last year|did you know|(?:in|since) (?:19|20)\d\d)\b|数据|调查|统计|研究|报告|事实上|实际上|去年|你知道|(?:19|20)\d\d ?年/i;
const ASKS_WHY_IT_IS = /\b(?:why|how) (?:did|do|does|has|have|is|are|was|were)\b|为什么|为何|為什麼|何以/i;
const QUESTION = /[?？]["”’」)）]*$/;
/** How many sentences a supposition runs on for. */
const REACH = 4;

/** Asked again for each figure after it. */
const stanceOf = memo((sentence: Sentence) => {
  if (isCited(sentence) || REPORTS.test(sentence.text)) return 'reports';
  return SUPPOSES.test(sentence.text) ? 'supposes' : undefined;
});

function followsSupposition({ sentences }: Paragraph, sentence: Sentence): boolean {
  const at = countBefore(sentences, ({ from }) => from >= sentence.from);
  return (
    sentences
      .slice(Math.max(0, at - REACH), at)
      .map(stanceOf)
      .findLast(Boolean) === 'supposes'
  );
}

/** Whether a figure with no citation is only supposed or asked about: "Suppose you earn $50,000." */
export function isSupposed({ visible }: Manuscript, { paragraph, sentence }: Statement, figure: Span): boolean {
  const before = wordsIn(visible, { from: Math.max(sentence.from, figure.from - 300), to: figure.from });
  const around = before + wordsIn(visible, { from: figure.from, to: Math.min(sentence.to, figure.to + 300) });
  if (REPORTS.test(around)) return false;
  if (SUPPOSES.test(before) || CONDITION.test(before) || FOLLOWS.test(before)) return true;
  if (QUESTION.test(sentence.text.slice(-8))) return !ASKS_WHY_IT_IS.test(before);
  // "Of those people, 73% never recover" speaks of the world even in the middle of a story.
  const isOfAGroup = /^ of (?!your|it|that|the (?:price|total|money))|^的[^，。]{0,4}[人民者生户业]/.test(
    visible.slice(figure.to, figure.to + 20),
  );
  return (CONDITIONAL.test(around) || !isOfAGroup) && followsSupposition(paragraph, sentence);
}

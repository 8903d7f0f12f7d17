import { expect, it } from 'vitest';
import { checkedPhrases, phrasesIn } from '../../../src/harness/memory/phrases.ts';
import { relationOf } from '../../../src/harness/memory/relations.ts';
import { ruleOf } from '../../../src/harness/memory/rules.ts';
import { style } from '../../../src/harness/sensors/style.ts';
import { parseStyleRules } from '../../../src/harness/sensors/style-rules.ts';
import { parseManuscript } from '../../../src/harness/text/manuscript.ts';

const sense = (text, styleRules) =>
  style({ manuscript: parseManuscript(text), lang: 'en', styleRules, author: 'model', sources: new Map() });
const caught = (text, ...avoid) =>
  sense(text, [ruleOf({ id: 'a', text: 'No.', avoid }, 'en')]).map((finding) => finding.text);

it.each([
  ['never open with 在这个…的时代', ['^在这个…的时代']],
  ['不要用“在这个……的时代”开头。', ['^在这个……的时代']],
  ['以后别用在这个…的时代这种说法', ['在这个…的时代']],
  ['不要写“赋能”“抓手”，改用“帮助”。', ['赋能', '抓手']],
  ['Don\'t say "utilise" or \'it\'s worth noting\'; write "use".', ['utilise', "it's worth noting"]],
  ['Write "use" rather than "leverage."', ['leverage']],
  ['Never use "not only ... but also".', ['not only ... but also']],
  ['No exclamation marks.', ['!', '！']],
  ['Avoid "very" unless it is in dialogue.', []],
  ['Prefer "about a third" to decimals.', []],
  ['特别喜欢用“其实”。', []],
  ['Never end on a moral.', []],
])('finds what code can judge in: %s', (entry, phrases) => expect(phrasesIn(entry)).toEqual(phrases));

it('matches a phrase as words, across a short gap, and only in the author’s own', () => {
  expect(
    caught(
      '在这个**算法**的时代，我们很忙。\n\n他活在这个快的时代。\n\n在这个城市。他的时代过去了。',
      '^在这个…的时代',
    ),
  ).toEqual(['在这个算法的时代']);
  expect(caught('We Delve. They delved. She said, “I delve every day of my life.”', 'delve')).toEqual(['Delve']);
});

it('takes a proposed pattern as plain words, so that none can run long', () => {
  expect(caught(`${'a'.repeat(20_000)}! (a+)+$ it says.`, '(a+)+$')).toEqual(['(a+)+$']);
  expect(caught('啊'.repeat(20_000), '啊…啊…哦')).toEqual([]);
  expect(caught('a b c d e', 'a…b…c…d', '…', '^')).toEqual([]);
  expect(() => checkedPhrases(['a…b…c…d'])).toThrow('at most 2 gaps');
});

it('stops a pattern in a rule file that never ends, says so, and applies the rest', () => {
  const rules = parseStyleRules(
    "language: en\nrules:\n- {id: slow, pattern: '(a+)+$', message: x}\n- {id: fine, phrases: [delve], message: y}",
    'own.yaml',
  );
  expect(sense(`We delve. ${'a'.repeat(60)}!`, rules).map(({ message }) => message)).toEqual([
    'This rule was not applied: its pattern takes too long. Simplify it. (slow)',
    'y (fine)',
  ]);
});

it.each([
  ['duplicate', 'Open each chapter on a document.', 'Always open chapters on a document'],
  ['duplicate', 'Never use "delve".', 'Avoid the word “delve” altogether.'],
  ['duplicate', 'Do not end a section with a summary.', 'Never end sections with a summary'],
  ['duplicate', '段落结尾不要写总结句。', '不要在段落结尾写总结句'],
  ['duplicate', '在段落结尾，不要写总结句。', '不要在段落结尾写总结句'],
  ['duplicate', 'Rhetorical questions should never be used.', 'Avoid rhetorical questions.'],
  ['contradiction', 'Use rhetorical questions in openings.', 'Never use rhetorical questions in openings.'],
  ['contradiction', 'Prefer short sentences.', 'Prefer long sentences.'],
  ['contradiction', 'Write fractions rather than percentages.', 'Write percentages rather than fractions.'],
  ['contradiction', 'Keep paragraphs under 120 words.', 'Keep paragraphs under 200 words.'],
  ['contradiction', '多用反问句。', '不要用反问句。'],
  ['contradiction', '句子要短。', '句子要长。'],
  ['contradiction', 'Never say "folks".', 'Say "folks".'],
  [
    undefined,
    'Never use the word "delve" in a piece for general readers.',
    'Never use the word "tapestry" in a piece for general readers.',
  ],
  [undefined, 'Prefer short sentences.', 'Name the source of each figure.'],
  [undefined, '不要用反问句。', '不要在结尾讲道理。'],
])('%s: %s / %s', (relation, a, b) => {
  expect([relationOf({ text: a }, { text: b }), relationOf({ text: b }, { text: a })]).toEqual([relation, relation]);
});

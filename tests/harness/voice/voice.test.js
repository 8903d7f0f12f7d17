import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { packagePath } from '../../../src/harness/package-root.ts';
import { Run } from '../../../src/harness/run/run.ts';
import { parseManuscript } from '../../../src/harness/text/manuscript.ts';
import { measuresOf } from '../../../src/harness/voice/measures.ts';
import { voiceComparison, voiceGuide } from '../../../src/harness/voice/voice.ts';
import { changing, lastAnswerIn, newPiece, notesIn, promptOf } from '../../support/piece.js';
import { scratch } from '../../support/scratch.js';

const measure = (text) => measuresOf([parseManuscript(text)]);

it('measures running prose, and neither headings, lists nor the words of others', () => {
  const text =
    '# Why?\n\nI paid 1,200 dollars, twice. Would you?\n\n- We list; we do!\n\n> I quote, at length!\n\nThe US did not; my bank did — late — once more, sadly, too.';
  expect(measure(text)).toMatchObject({ sentence: 5, shortSentence: 2, longSentence: 12, exclamations: 0, we: 0 });
  const { commas, firstPerson, you, questions, semicolons, dashes } = measure(text);
  expect([commas, firstPerson, questions, semicolons, dashes].map((rate) => Math.round(rate / you))).toEqual([
    3, 2, 1, 1, 2,
  ]);
  expect(measure('# Only a title')).toBeUndefined();
});

it('tells 我 from 我们, 我国 and 自我', () => {
  const { firstPerson, we, dashes } = measure('我觉得我们太看重自我——我国也是。');
  expect([firstPerson, dashes]).toEqual([we, we]);
});

it('guides the writing by a reference, compares the draft, and lets it be neither cited nor copied', async () => {
  const lifted = 'My aunt kept every receipt she was ever handed in a biscuit tin under the stairs.';
  const folder = scratch({
    'model.md': `${lifted}\n\n${'I paid. I left! Did you? '.repeat(30)}`,
    'other.md': readFileSync(packagePath('tests/fixtures/prose/column-zh.md')),
  });
  const script = ({ packet, turn, answer }) =>
    packet.step === 'write' && packet.item.id === 'c1' && turn === 0
      ? changing(answer, 'write', (input) => ({
          ...input,
          content: `${input.content}\n\n${lifted} It is so [@model].`,
        }))
      : undefined;
  const piece = await newPiece({ styles: [folder], sources: [notesIn('en'), join(folder, 'model.md')], script });
  expect(voiceComparison(new Run(piece.dir)).rows[0]).toEqual({
    measure: 'sentence',
    reference: 2,
    draft: null,
    far: false,
  });
  const { gate } = await piece.until('publish');

  expect(promptOf(piece.calls('audience')[0])).toContain(lifted);
  expect(promptOf(piece.calls('write')[0])).toContain('- Words in a typical sentence: 2\n');
  expect(promptOf(piece.calls('voice')[0])).toMatch(/typical sentence: 2 \(the draft: \d+, far from it\)/);
  const refusal = lastAnswerIn(piece.calls('write').find(({ turn }) => turn === 1));
  expect(refusal).toContain('copied from the style reference');
  expect(refusal).toContain('[citation]');
  expect(piece.draft()).not.toContain('biscuit');
  expect(gate.notices).toContainEqual(expect.stringMatching(/^Words in a typical sentence: \d+ here, 2 in your/));
  expect(voiceComparison(new Run(piece.dir)).references).toEqual([expect.stringContaining('model.md')]);
});

it('adds nothing where there is no reference', async () => {
  const run = new Run((await newPiece({ sources: [] })).dir);
  expect([voiceGuide(run), voiceComparison(run)]).toEqual(['', undefined]);
});

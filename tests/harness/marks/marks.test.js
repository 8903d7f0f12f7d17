import { expect, test } from 'vitest';
import { loadHalfMade, saveHalfMade } from '../../../src/harness/review/half-made.ts';
import { Run } from '../../../src/harness/run/run.ts';
import { draftFindings } from '../../../src/harness/run/sensing.ts';
import { waiverFor } from '../../../src/harness/sensors/waivers.ts';
import { parseManuscript } from '../../../src/harness/text/manuscript.ts';
import { changing, lastAnswerIn, newPiece, promptOf } from '../../support/piece.js';
import { toolUse } from '../../support/stand-in/server.js';

const OWN = 'My grandmother typed for a living and never once blamed the keys.';
const rejectAll = (gate) => Object.fromEntries(gate.items.map(({ id }) => [id, 'reject']));
const sentencesOf = (text) =>
  parseManuscript(text).paragraphs.flatMap(({ kind, chapter, sentences }) =>
    kind === 'prose' && chapter !== 'head' ? sentences.map((sentence) => ({ ...sentence, chapter })) : [],
  );
const plainSentence = (text) => sentencesOf(text).find(({ citations }) => !citations.length);
const instructionsTo = (piece) => piece.calls('revise').flatMap(({ packet }) => packet.item.instructions);
const editing = (edit) => [
  toolUse('edit', { path: 'manuscript', edits: [edit] }),
  toolUse('submit', { status: 'success', summary: '' }),
];

async function rewrite(piece, from, to) {
  piece.save(piece.view().draft.path, piece.draft().replace(from, to));
  await piece.send({ type: 'sync' });
}

test('a comment made while the reviewers work is an item at the review gate, and reaches the reviser', async () => {
  let sentence;
  const piece = await newPiece({
    async script({ packet }) {
      if (packet.step !== 'red') return;
      sentence = plainSentence(piece.draft());
      await piece.send({ type: 'comment', sentence: sentence.text, text: 'Too grand.' });
    },
  });
  const { gate } = await piece.until('decide');
  expect(gate.items[0]).toMatchObject({ id: 'Y1', group: 'comment', quote: sentence.text, recommended: 'A' });
  await piece.approve({ ...rejectAll(gate), Y1: 'A' });
  const after = await piece.run();
  expect(instructionsTo(piece)).toEqual([expect.stringMatching(/^\[Y1\] Too grand\./)]);
  expect(after.comments).toEqual([]);
  expect(after.gate.items.map(({ id }) => id)).not.toContain('Y1');

  await piece.send({ type: 'rollback', to: 'decide' });
  expect(piece.gate().items[0].id).toBe('Y1');
});

test('a comment at an open review gate joins it, keeps half-made choices, and follows an edit', async () => {
  const piece = await newPiece();
  const { gate } = await piece.until('decide');
  const { text } = plainSentence(piece.draft());
  saveHalfMade(piece.dir, gate.id, { choices: { C1: { choice: 'B' } } });
  await piece.send({ type: 'comment', sentence: text, text: 'Says who?' });
  expect(loadHalfMade(piece.dir, piece.gate().id)).toEqual({ choices: { C1: { choice: 'B' } } });
  expect((await piece.send({ type: 'approve', gate: gate.id, decision: { choices: {} } })).message).toMatch(/changed/);

  const edited = text.replace(/\.$/, ', as it happens.');
  await rewrite(piece, text, edited);
  expect(piece.gate().items[0].quote).toBe(edited);
  await rewrite(piece, edited, '');
  expect(piece.gate().items[0].views.at(-1).text).toBe('The sentence has left the draft.');
  await piece.send({ type: 'uncomment', id: 'Y1' });
  expect(piece.gate().items.map(({ id }) => id)).toEqual(gate.items.map(({ id }) => id));
  expect((await piece.send({ type: 'comment', sentence: 'Never written.', text: 'x' })).ok).toBe(false);
});

test('after the review, a comment holds the publish gate, and either way of sending back carries it', async () => {
  const piece = await newPiece();
  await piece.until('publish');
  const commentOn = (text) => piece.send({ type: 'comment', sentence: plainSentence(piece.draft()).text, text });
  await commentOn('First thought.');
  await piece.approve();
  expect((await piece.run()).output).toBeNull();
  await commentOn('Second thought.');
  await piece.send({ type: 'reject', note: 'Tighter.' });
  await piece.run();
  expect(instructionsTo(piece).join()).toMatch(/\[Y1\].*First thought.*\[Y2\].*Second thought/s);
  await commentOn('Third thought.');
  await piece.approve({ Y3: 'reject' });
  expect(piece.view().output).not.toBeNull();
});

test('a finding waived before the publish gate does not come up there', async () => {
  const piece = await newPiece();
  await piece.until('decide');
  const { text } = plainSentence(piece.draft());
  await rewrite(piece, text, `${text} Nobody retrains [unverified].`);
  const run = new Run(piece.dir);
  const marked = draftFindings(run).filter((finding) => finding.text.includes('unverified'));
  expect(marked).toHaveLength(1);
  await piece.send({ type: 'waive', ...waiverFor(marked[0], run.manuscript(), 'I know it') });
  await piece.approve(rejectAll(piece.gate()));
  const { gate } = await piece.run();
  expect(gate.items.filter(({ group }) => group === 'finding')).toEqual([]);
});

test('a role is told of a lock, and its edit of the sentence is refused', async () => {
  let target;
  const piece = await newPiece({
    script: ({ packet, turn }) =>
      packet.step === 'revise' && turn === 0
        ? editing({ chapter: target.chapter, old: OWN, new: 'She typed, and that was the whole of it.' })
        : undefined,
  });
  await piece.until('decide');
  target = plainSentence(piece.draft());
  await rewrite(piece, target.text, OWN);
  await piece.send({ type: 'lock', sentence: OWN });
  await piece.approve(rejectAll(piece.gate()), { added: [{ chapter: target.chapter, text: 'Less family.' }] });
  await piece.run();
  const [first, second] = piece.calls('revise');
  expect(promptOf(first)).toMatch(new RegExp(`<locked[^>]*>\\s*${OWN}`));
  expect(lastAnswerIn(second)).toContain('[lock]');
  expect(piece.draft()).toContain(OWN);
});

test('a lock made after a style edit was accepted still holds when the edit lands', async () => {
  let target;
  const piece = await newPiece({
    async script({ packet }) {
      if (packet.step !== 'voice') return;
      target ??= plainSentence(piece.draft());
      if (packet.item.id === target.chapter) return editing({ chapter: target.chapter, old: target.text, new: OWN });
      if (packet.item.id !== piece.view().chapters.at(-1).id) return;
      const accepted = ({ id, status }) => id.startsWith(`voice/${target.chapter}/`) && status === 'done';
      await expect.poll(() => piece.view().calls.some(accepted), { timeout: 20_000 }).toBe(true);
      await piece.send({ type: 'lock', sentence: target.text });
    },
  });
  const { log } = await piece.until('decide');
  expect(piece.draft()).toContain(target.text);
  expect(piece.draft()).not.toContain(OWN);
  expect(log.map(({ text }) => text)).toContain('Edits left out because they touch a locked sentence: 1.');
});

test('a review option that changes a locked sentence is withheld until it is unlocked', async () => {
  const piece = await newPiece();
  const { gate } = await piece.until('decide');
  const item = gate.items.find(({ choices }) => choices[0].edits.length);
  const at = piece.draft().indexOf(item.choices[0].edits[0].old);
  const { text: sentence } = sentencesOf(piece.draft()).find(({ to }) => to > at);
  const offered = () => piece.gate().items.find(({ id }) => id === item.id);
  await piece.send({ type: 'lock', sentence });
  expect(offered().choices.map(({ id }) => id)).not.toContain('A');
  expect((await piece.approve({ [item.id]: 'A' })).ok).toBe(false);
  await piece.send({ type: 'unlock', sentence });
  expect(offered()).toEqual(item);
});

test("a lock follows the writer's edit, binds a chapter written again, and lapses with the sentence", async () => {
  const kept = OWN.replace('never once', 'seldom');
  const piece = await newPiece({
    script: ({ packet, turn, answer, body }) =>
      packet.step === 'write' && turn > 0 && lastAnswerIn({ body }).includes('[lock]')
        ? changing(answer, 'write', (input) => ({
            ...input,
            content: input.content.replace(plainSentence(`<!-- c1 -->\n\n${input.content}`).text, kept),
          }))
        : undefined,
  });
  await piece.until('decide');
  await rewrite(piece, plainSentence(piece.draft()).text, OWN);
  await piece.send({ type: 'lock', sentence: OWN });
  await rewrite(piece, OWN, kept);
  expect(piece.view().locks).toEqual([kept]);

  await piece.send({ type: 'redo', step: 'write', note: 'Plainer.' });
  const { gate } = await piece.until('decide');
  expect(gate.kind).toBe('review');
  expect(piece.draft()).toContain(kept);
  await rewrite(piece, kept, '');
  expect(piece.view().locks).toEqual([]);
});

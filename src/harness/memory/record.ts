// What the writer did in a run, and where the harness spent effort, for the role that learns from it.

import { grouped } from '../lists.ts';
import type { Run } from '../run/run.ts';
import { WRITER } from '../run/state.ts';
import { diffWords } from '../text/diff.ts';
import { clip, paragraphs, snippet } from '../text/say.ts';

const CONTEXT = 40;
/** In characters, for the edits to one file and for each part of the record. */
const ROOM = { edit: 12_000, part: 40_000 };

function changes(before: string, after: string): string {
  const parts = diffWords(before, after).map(({ kind, text }) => {
    if (kind !== 'same') return kind === 'removed' ? `[-${text}-]` : `{+${text}+}`;
    return text.length > 2 * CONTEXT ? `${clip(text, CONTEXT)}${text.slice(-CONTEXT)}` : text;
  });
  return snippet(parts.join(''), ROOM.edit).toWellFormed();
}

const part = (heading: string, lines: readonly string[]): string =>
  `## ${heading}\n\n${clip(lines.map((line) => `- ${line.replaceAll('\n', '\n  ')}`).join('\n'), ROOM.part) || 'None.'}`;

export function recordOf(run: Run): string {
  const { decisions, versions, calls, notes, comments, locks, waivers } = run.state;
  const edits = versions.flatMap(({ path, hash, by, kind, n }) => {
    const before =
      by === WRITER && kind !== 'brief' && versions.findLast((other) => other.path === path && other.n < n);
    return before ? [`${path}: ${changes(run.blobs.text(before.hash), run.blobs.text(hash))}`] : [];
  });
  const refusals = [...calls.values()].flatMap(({ id, refusals }) =>
    refusals.map((problems) => `${id}: ${snippet(problems.join(' '), 300)}`),
  );
  const waived = grouped(waivers, ({ sensor }) => sensor).map((own) => {
    const reasons = own.flatMap(({ reason }) => reason || []);
    return [`${own[0].sensor}: ${own.length}`, ...reasons].join(' · ');
  });
  return paragraphs(
    part(
      'What the writer said along the way (a preference is meant to last; an instruction is for this piece)',
      notes.map(({ intent, text }) => `${intent}: ${text}`),
    ),
    part(
      'What the writer decided, rejected and sent back',
      decisions.map(({ step, summary }) => `${step}: ${summary}`),
    ),
    part("The writer's own edits, as [-removed-] and {+added+}", edits),
    part(
      "The writer's comments",
      comments.map(({ sentence, text }) => `On “${clip(sentence, 200)}”: ${text}`),
    ),
    part('Sentences that the writer locked against change', locks),
    part('Findings that the writer waived or confirmed, by check', waived),
    part(`Submits that were sent back, in ${calls.size} calls`, refusals),
  );
}

// For each sentence: the passages that it rests on, with what they share lit, its verdict and its findings.

import type { Run } from '../run/run.ts';
import { pieceOf } from '../run/sensing.ts';
import { isClaim } from '../sensors/claims.ts';
import { wordsOf } from '../sensors/figures/context.ts';
import { holdingsOf } from '../sensors/figures/holdings.ts';
import { holdersOf } from '../sensors/figures/match.ts';
import { figuresOf } from '../sensors/figures/statements.ts';
import { bestSentence } from '../sensors/figures/support.ts';
import type { LedgerEntry } from '../sensors/ledger.ts';
import { isUnchecked } from '../sensors/subjects.ts';
import type { CitedPassage } from '../sensors/types.ts';
import { findExcerpt } from '../sources/excerpt.ts';
import { passageAround } from '../sources/passages.ts';
import type { Source } from '../sources/types.ts';
import { sentencesIn } from '../text/manuscript.ts';
import { quotationsIn } from '../text/quotations.ts';
import { contains, overlaps, spansIn } from '../text/spans.ts';
import type { Manuscript, Span } from '../text/types.ts';
import { isPublishing } from './grounds.ts';
import type { Evidence, LitPassage } from './types.ts';

/** `found` are the passages that the ledger and the findings name. Those that meet are shown as one. */
function passagesIn(
  source: Source,
  found: readonly CitedPassage[],
  entry: LedgerEntry,
  draft: Manuscript,
): LitPassage[] {
  const figures = spansIn(figuresOf(draft), entry);
  const quoted = spansIn(quotationsIn(draft), entry).flatMap(({ text }) => findExcerpt(source, text) ?? []);
  const best = bestSentence(source, wordsOf(entry.sentence), figures);
  // A figure that the nearest sentence holds is lit there alone, and not wherever else the number stands.
  const matched = figures.flatMap((figure) => {
    const holders = figure.weight === 'light' ? [] : holdersOf(holdingsOf(source), figure);
    const nearest = holders.filter((holder) => best && contains(best, holder));
    return nearest.length ? nearest : holders;
  });
  const shared: Span[] = [...quoted, ...matched, ...found.flatMap(({ figure }) => figure ?? [])];
  const shown: Span[] = [];
  return [...quoted, ...found].flatMap((span) => {
    if (shown.some((earlier) => overlaps(earlier, span))) return [];
    const passage = passageAround(source, span);
    shown.push(passage);
    const within = ({ from, to }: Span) => ({ from: from - passage.from, to: to - passage.from });
    const focus = best && contains(span, best) ? best : span;
    return {
      key: source.key,
      title: source.meta.title ?? source.name,
      place: span.place,
      text: passage.text,
      focus: within(focus),
      lit: shared.filter((match) => match.to > 0 && contains(passage, match)).map(within),
    };
  });
}

export function evidenceOf(run: Run, manuscript: Manuscript): Map<number, Evidence> {
  const { sources, ledger } = pieceOf(run, manuscript);
  const sentences = new Map(sentencesIn(manuscript).map((sentence, index) => [sentence.from, { sentence, index }]));
  const evidence = new Map<number, Evidence>();
  for (const entry of ledger()) {
    const { sentence, index = -1 } = sentences.get(entry.from) ?? {};
    const { verdict, stale } = entry;
    const findings = entry.findings.filter((finding) => isPublishing(run) || !isUnchecked(finding));
    const named = [
      ...findings.flatMap(({ passage }) => passage ?? []),
      ...entry.passages,
      ...(verdict && !stale ? verdict.passages : []),
    ];
    const passages = [...new Set(named.map(({ key }) => key))].flatMap((key) => {
      const source = sources.get(key);
      // A verdict's excerpt may be of an earlier snapshot.
      const own = named.filter((passage) => passage.key === key && source?.text.startsWith(passage.text, passage.from));
      return source ? passagesIn(source, own, entry, manuscript) : [];
    });
    evidence.set(index, {
      isClaim: sentence !== undefined && isClaim(sentence),
      passages,
      verdict: verdict && { verdict: verdict.verdict, note: verdict.note },
      stale,
      findings: findings.map(({ sensor, severity, subject, message, text, waiver }) => ({
        sensor,
        severity,
        subject,
        message,
        text,
        waiver,
      })),
    });
  }
  return evidence;
}

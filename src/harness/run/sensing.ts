// The sensors, given what a run knows.

import { evidenceOf } from '../kinds/evidence-map.ts';
import { rulesInForce } from '../memory/rules.ts';
import type { PieceInput } from '../publish/types.ts';
import { type Claim, claimFor, claimsOf, isClaim } from '../sensors/claims.ts';
import { buildLedger } from '../sensors/ledger.ts';
import { runSensors } from '../sensors/run.ts';
import { parseStyleRules } from '../sensors/style-rules.ts';
import type { Finding, SensorInput, StyleRule, Waiver } from '../sensors/types.ts';
import { isWaived } from '../sensors/waivers.ts';
import { likeness, wordsOf } from '../text/likeness.ts';
import { sentencesIn } from '../text/manuscript.ts';
import { memo } from '../text/memo.ts';
import { figuresIn } from '../text/numerals/figures.ts';
import { quotationsIn } from '../text/quotations.ts';
import { spanAt } from '../text/spans.ts';
import type { Manuscript, Sentence } from '../text/types.ts';
import { writes } from '../workflow/schema.ts';
import { chapterText, measure } from './measure.ts';
import type { Run } from './run.ts';
import { WRITER } from './state.ts';

const STILL_THEIRS = 0.6;

const styleRulesOf = memo((run: Run): StyleRule[] => {
  const { style, memory } = run.knowledge();
  return rulesInForce(
    Object.entries(style).flatMap(([name, text]) => parseStyleRules(text, name)),
    memory,
  );
});

export function sense(run: Run, manuscript: Manuscript, more: Partial<SensorInput> = {}): Finding[] {
  return runSensors({
    manuscript,
    lang: run.lang,
    author: 'model',
    count: run.state.brief.count,
    sources: run.sources(),
    evidence: evidenceOf(run).map((item) => item.passage),
    styleRules: styleRulesOf(run),
    styleReferences: run.state.brief.styles.map(({ name, hash }) => ({ name, text: run.blobs.text(hash) })),
    ...more,
  });
}

/** Every sentence that the writer has put into a chapter or a draft. */
function writersSentences(run: Run): Set<string> {
  const texts = (hash?: string) => (hash ? sentencesIn(run.manuscript(hash)).map(({ text }) => text) : []);
  const own = new Set<string>();
  const last = new Map<string, string>();
  for (const { path, hash, kind, by } of run.state.versions) {
    if (by === WRITER && (kind === 'draft' || kind === 'chapter')) {
      const before = new Set(texts(last.get(path)));
      for (const text of texts(hash)) if (!before.has(text)) own.add(text);
    }
    last.set(path, hash);
  }
  return own;
}

/** A sentence stays the writer's through a role's edit, which was checked for what it brought in. */
function writersAmong(sentences: readonly Sentence[], own: ReadonlySet<string>): Sentence[] {
  const present = new Set(sentences.map(({ text }) => text));
  const edited = [...own].filter((text) => !present.has(text)).map(wordsOf);
  return sentences.filter(({ text }) => {
    const words = own.has(text) ? undefined : wordsOf(text);
    return !words || edited.some((before) => likeness(words, before) >= STILL_THEIRS);
  });
}

/** All that the sensors find in a draft about to be published. Each sentence is judged as its author's. */
export function draftFindings(run: Run, manuscript = run.manuscript()): Finding[] {
  const { work, workflow, verdicts } = run.state;
  const checks = workflow.steps.some((step) => writes(step, 'verdicts'));
  const input = {
    budgets: { whole: work.whole ?? undefined, chapters: work.chapters },
    publishing: { verdicts: checks ? [...verdicts.values()] : undefined },
  };
  // A length is waived at that count, and not at whatever it grows to.
  const counted = (finding: Finding) => {
    const text = finding.subject === 'whole' ? manuscript.text : chapterText(manuscript, finding.subject);
    return { ...finding, subject: `${finding.subject} ${measure(text, run.state.brief.count)}` };
  };
  const asModel = sense(run, manuscript, input).map((finding) =>
    finding.sensor === 'length' ? counted(finding) : finding,
  );
  const own = writersSentences(run);
  if (!own.size) return asModel;
  const spans = writersAmong(sentencesIn(manuscript), own);
  const lists = run.state.brief.draft ? (manuscript.referenceLists ?? []) : [];
  const writers = (finding: Finding) =>
    finding.sensor !== 'length' && Boolean(spanAt(spans, finding.from) ?? spanAt(lists, finding.from));
  const asWriter = sense(run, manuscript, { ...input, author: 'writer' }).filter(writers);
  return [...asModel.filter((finding) => !writers(finding)), ...asWriter].sort((a, b) => a.from - b.from);
}

export const stillOpen = (
  findings: readonly Finding[],
  manuscript: Manuscript,
  waivers: readonly Waiver[],
): Finding[] => findings.filter((finding) => finding.severity === 'block' && !isWaived(finding, manuscript, waivers));

/** The chapter's id, or `whole`, of a `length` finding. */
export const budgetNamedBy = (finding: Finding | undefined): string => finding?.subject.split(' ')[0] ?? '';

/** What the fact check judges. A writer's own draft seldom has keys, so there a figure or quotation makes a claim. */
export function claimsIn(run: Run, manuscript = run.manuscript()): (Claim & { uncited?: true })[] {
  const sources = run.sources();
  const cited = claimsOf(manuscript, sources);
  if (!run.state.brief.draft) return cited;
  const quoting = new Set(
    quotationsIn(manuscript).flatMap(({ attributed, sentence }) => (attributed ? [sentence] : [])),
  );
  const hasFigure = (text: string) => figuresIn(text).some(({ weight }) => weight === 'statistic' || weight === 'fact');
  const uncited = manuscript.paragraphs.flatMap(({ sentences, chapter }) =>
    sentences
      .filter((sentence) => !isClaim(sentence) && !sentence.marks.length)
      .filter((sentence) => quoting.has(sentence) || hasFigure(sentence.text))
      .map((sentence) => ({ ...claimFor(sentence, chapter, sources), uncited: true as const })),
  );
  return [...cited, ...uncited].sort((a, b) => a.from - b.from);
}

export function pieceOf(run: Run, manuscript = run.manuscript(), waivers = run.state.waivers): PieceInput {
  const { verdicts, brief } = run.state;
  const sources = run.sources();
  const findings = draftFindings(run, manuscript);
  return {
    manuscript,
    lang: run.lang,
    sources,
    fallbackTitle: brief.topic,
    open: stillOpen(findings, manuscript, waivers),
    ledger: () => buildLedger({ manuscript, sources, findings, verdicts: [...verdicts.values()], waivers }),
  };
}

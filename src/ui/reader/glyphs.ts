// A sentence's standing in one character. The margin and the evidence pane share them, so each explains the other.
import type { Evidence, ReadFinding } from '../../harness/reading/types.ts';
import { accent, bad, dim, good, type Line, warn } from '../text/line.ts';

/** The most pressing first. */
export const GLYPHS = {
  block: bad('✗'),
  warn: warn('!'),
  waived: warn('~'),
  unchecked: dim('○'),
  supported: good('✓'),
} satisfies Record<string, Line>;
export type Standing = keyof typeof GLYPHS;

export const [LOCKED, COMMENTED] = [accent('▣'), accent('*')];

export const standingOfFinding = ({ waiver, severity }: ReadFinding): Standing => (waiver ? 'waived' : severity);

export const worstOf = (standings: readonly (Standing | undefined)[]): Standing | undefined =>
  (Object.keys(GLYPHS) as Standing[]).find((standing) => standings.includes(standing));

export function standingOf(evidence: Evidence | undefined): Standing | undefined {
  if (!evidence) return undefined;
  if (evidence.findings.length > 0) return worstOf(evidence.findings.map(standingOfFinding));
  return evidence.verdict?.verdict === 'supported' && !evidence.stale ? 'supported' : 'unchecked';
}

// What the sensors are given of a call, and what its role is told of their findings.

import type { Finding, Severity } from '../sensors/types.ts';
import type { Passage } from '../sources/types.ts';
import { snippet } from '../text/say.ts';
import type { Span } from '../text/types.ts';

export function spansByKey(passages: readonly Passage[]): Map<string, Span[]> {
  const spans = new Map<string, Span[]>();
  for (const { key, from, to } of passages) spans.set(key, [...(spans.get(key) ?? []), { from, to }]);
  return spans;
}

export const describeFinding = ({ sensor, text, message }: Finding): string =>
  sensor === 'length' ? `[${sensor}] ${message}` : `[${sensor}] “${snippet(text, 80)}”: ${message}`;

const described = (findings: readonly Finding[], wanted: Severity): string[] =>
  findings.filter(({ severity }) => severity === wanted).map(describeFinding);

export const blocksAmong = (findings: readonly Finding[]): string[] => described(findings, 'block');

export const warningsAmong = (findings: readonly Finding[]): string[] =>
  described(findings, 'warn').map((warning) => `Warning: ${warning}`);

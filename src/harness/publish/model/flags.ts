// What an open finding says in the piece. Never its message, which names keys and quotes private sources.
import type { Finding } from '../../sensors/types.ts';
import { snippet } from '../../text/say.ts';
import type { Lang } from '../../text/types.ts';
import { LABELS } from '../labels.ts';
import { oneLine } from './document.ts';

export const markFlag = (lang: Lang): string => `[${LABELS[lang].unverified}]`;

const UNVERIFIED = new Set(['figure', 'pairing', 'quote', 'citation', 'uncited', 'unverified']);

/** Undefined for a sensor that has nothing to say to a reader, such as `style`. */
export function faultOf({ sensor, subject, text }: Finding, lang: Lang): string | undefined {
  const faults: Record<string, (words: string) => string> = LABELS[lang].faults;
  const kind = sensor === 'unverified' ? subject.replace(/:.*/s, '') : sensor;
  return faults[kind]?.(snippet(oneLine(text), 40));
}

export function findingFlag(finding: Finding, lang: Lang): string {
  const { unverified, unresolved, colon } = LABELS[lang];
  const fault = faultOf(finding, lang);
  return `[${UNVERIFIED.has(finding.sensor) ? unverified : unresolved}${fault ? colon + fault : ''}]`;
}

// What the subject of an `unverified` finding says of the fact check. Screens ask too, so it loads no sensor.
import type { Finding } from './types.ts';

/** The claim has no verdict that still holds. Nothing is known to be wrong with it. */
export const isUnchecked = ({ subject }: Pick<Finding, 'subject'>): boolean => subject.startsWith('unchecked:');

export const isBadVerdict = ({ subject }: Pick<Finding, 'subject'>): boolean => subject.startsWith('verdict:');

export const isAboutVerdict = (finding: Pick<Finding, 'subject'>): boolean =>
  isUnchecked(finding) || isBadVerdict(finding);

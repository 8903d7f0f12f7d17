// An excerpt counts only once code has found it in its snapshot.

import * as z from 'zod';
import type { Run } from '../run/run.ts';
import { findExcerpt, nearestPassage } from '../sources/excerpt.ts';
import { passageAround } from '../sources/passages.ts';
import type { Passage } from '../sources/types.ts';
import { oneLine, snippet } from '../text/say.ts';

export const keySchema = z.string().transform((key) => key.trim().replace(/^\[?@|\]$/g, ''));
export const excerptFields = { source: keySchema, excerpt: z.string().trim().min(4) };

export const unknownSource = (key: string): string =>
  `there is no source @${key}. Use a key from <sources>, or from a passage that you were shown.`;

/** The passage, or what would pass. */
export function locate(run: Run, { source: key, excerpt }: { source: string; excerpt: string }): Passage | string {
  const source = run.sources().get(key);
  if (!source) return unknownSource(key);
  const found = findExcerpt(source, excerpt);
  if (found) return found;
  const nearest = nearestPassage(source, excerpt);
  const hint = nearest ? ` The nearest text (${nearest.place}) is: “${snippet(nearest.text, 500)}”` : '';
  return `its excerpt is not in @${key}. Copy it word for word, in the source's own language.${hint}`;
}

export const quoted = (passage: Passage): string => `> ${oneLine(passage.text)} [@${passage.key}] (${passage.place})`;

/** Each passage with what stands around it in its source. */
export function widened(run: Run, passages: readonly Passage[], chars?: number): Passage[] {
  const sources = run.sources();
  return passages.flatMap((passage) => {
    const source = sources.get(passage.key);
    return source ? [passageAround(source, passage, chars)] : [];
  });
}

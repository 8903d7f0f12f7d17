// What a gate asks, and why it opened. The command line shows these too.
import type { Gate, Report } from '../run/gate.ts';

export const questionsOf = ({ reports }: Gate): Report['questions'] => reports.flatMap(({ questions }) => questions);

/** The gate's message, less the questions and problems that are shown in their own place. */
export function whyStopped(gate: Gate): string {
  const shown = [
    ...questionsOf(gate).map(({ question }) => question),
    ...gate.items.flatMap(({ views }) => views.map(({ text }) => `- ${text}`)),
  ];
  return shown.reduce((rest, text) => rest.replace(`\n${text}`, ''), gate.message ?? '');
}

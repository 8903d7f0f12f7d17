import { createContext, Script } from 'node:vm';
import { ownWordsOf } from '../text/own-words.ts';
import { sayIn } from '../text/say.ts';
import { spanOfMatch } from '../text/spans.ts';
import type { Span } from '../text/types.ts';
import { findingAt } from './finding.ts';
import type { Sensor, StyleRule } from './types.ts';

/** A sound pattern takes a thousandth of this. */
const patienceMs = (text: string): number => 2000 + Math.ceil(text.length / 100);
const endless = new WeakSet<StyleRule>();
let timed: { script: Script; context: object } | undefined;

/** A pattern in a rule file may backtrack for ever, and only a script's timeout can stop one. */
function inTime(work: () => void, timeout: number): boolean {
  timed ??= { script: new Script('work()'), context: createContext() };
  try {
    timed.script.runInContext(Object.assign(timed.context, { work }), { timeout });
    return true;
  } catch (error) {
    // It comes from the script's realm, and so is no `Error` of ours.
    if (Object(error).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return false;
    throw error;
  }
}

/** A rule that ran out of time has no entry, and is not tried again. */
function matchesOf(rules: readonly StyleRule[], text: string): Map<StyleRule, Span[]> {
  const found = new Map<StyleRule, Span[]>();
  const left = () => rules.filter((rule) => !found.has(rule) && !endless.has(rule));
  const work = () => {
    for (const rule of left()) {
      const everywhere = rule.pattern.global ? rule.pattern : new RegExp(rule.pattern, `${rule.pattern.flags}g`);
      found.set(
        rule,
        [...text.matchAll(everywhere)].filter(([words]) => words !== '').map((match) => spanOfMatch(match)),
      );
    }
  };
  for (let [first] = left(); first && !inTime(work, patienceMs(text)); [first] = left())
    // Only one that had all the time to itself is at fault.
    if (!found.has(first)) endless.add(first);
  return found;
}

/** Only the author's own words are judged, never what they quote. */
export const style: Sensor = ({ manuscript, styleRules = [], lang }) => {
  const rules = styleRules.filter((rule) => rule.lang === lang);
  if (!rules.length) return [];
  const [own, say] = [ownWordsOf(manuscript), sayIn(lang)];
  const found = matchesOf(rules, own.text);
  return rules.flatMap((rule) => {
    const { id, message, allowPer1000 = 0 } = rule;
    const warning = (span: Span, text: string) =>
      findingAt(manuscript, own.toManuscript(span), {
        sensor: 'style',
        severity: 'warn',
        subject: id,
        message: `${text} (${id})`,
      });
    const matches = found.get(rule);
    if (!matches)
      return warning(
        { from: 0, to: 1 },
        say(
          'This rule was not applied: its pattern takes too long. Simplify it.',
          '这条规则没有生效：它的 pattern 耗时太长，请简化。',
        ),
      );
    const allowed = Math.ceil((allowPer1000 * manuscript.length) / 1000);
    const tally = say(
      ` It occurs ${matches.length} times; a text this long can carry ${allowed}.`,
      `全文出现 ${matches.length} 次，这个篇幅容许 ${allowed} 次。`,
    );
    return matches.slice(allowed).map((span) => warning(span, allowed > 0 ? message + tally : message));
  });
};

// The step that a note names: by its own title or id, or by what it makes.
import { type KindName, type Step, type Workflow, writes } from '../workflow/schema.ts';

const makes = (kind: KindName) => (step: Step) => writes(step, kind);

/** Each takes the first step that fits, or with `last` the last. */
const EVERYDAY: { words: RegExp; fits(step: Step): boolean; last?: true }[] = [
  { words: /\bfact.?check|核查/, fits: makes('verdicts') },
  { words: /\b(?:review )?(?:decisions|choices)\b|审稿(?:意见|决定)/, fits: makes('actions') },
  { words: /\breview(?:s|ers)?\b|审稿|评审|审一?[遍次]/, fits: makes('findings') },
  {
    words: /\bresearch (?:plan|questions)\b|\bfram(?:e|ing|ework)\b|\bplan\b|框架|(?:研究|调研)(?:计划|问题)/,
    fits: makes('plan'),
  },
  { words: /\b(?:research|evidence)\b|调研|研究|查资料|找资料/, fits: makes('evidence') },
  { words: /\bno.?go\b/, fits: (step) => step.gate === 'go-no-go' },
  { words: /\boutline\b|[大提]纲/, fits: makes('outline') },
  { words: /\bstructure\b|结构|蓝图/, fits: makes('outline'), last: true },
  { words: /\bfirst draft\b|初稿|第一稿/, fits: (step) => step.do === 'join' || step.do === 'import-draft' },
  { words: /\b(?:style pass|polish\w*)\b|润色/, fits: makes('edits') },
  { words: /\b(?:writing|drafting|whole (?:draft|piece|thing))\b|写作|正文|全文|整篇/, fits: makes('chapter') },
  { words: /\b(?:planning|audience)\b|策划|受众/, fits: (step) => Boolean(step.role) },
];

/** A clause that names a part of the text is about that part, whatever other word it holds. */
const PART =
  /\b(?:chapter|section|paragraph|sentence|opening|ending|intro|conclusion)\b|第.{1,2}[章节段句]|开头|结尾|[这那]一?[段句]/;

const holdsName = (text: string, name: string): boolean =>
  /^[\x20-\x7e]+$/.test(name)
    ? ` ${text.replace(/[^\w]+/g, ' ')} `.includes(` ${name.replace(/[^\w]+/g, ' ')} `)
    : text.includes(name);

function inClause(clause: string, { steps }: Workflow): Step | undefined {
  if (PART.test(clause)) return undefined;
  const longest = (names: (step: Step) => string[]) =>
    steps
      .flatMap((step) => names(step).map((name) => ({ step, name: name.toLowerCase() })))
      .filter(({ name }) => name && holdsName(clause, name))
      .sort((a, b) => b.name.length - a.name.length)[0];
  const titled = longest(({ title }) => [title.en, title.zh]);
  for (const { words, fits, last } of EVERYDAY) {
    const [said] = words.exec(clause) ?? [];
    const step = last ? steps.findLast(fits) : steps.find(fits);
    if (said && step) return titled && titled.name.length >= said.length ? titled.step : step;
  }
  // An id is often an everyday verb, so it counts only as the last word.
  return (
    titled?.step ?? steps.find(({ id }) => clause.replace(/ (?:step|stage)$/, '').endsWith(` ${id.toLowerCase()}`))
  );
}

/** `text` is in lower case. */
export const stepNamedIn = (text: string, workflow: Workflow): Step | undefined =>
  text
    .split(/[,.;:!?。]/)
    .map((clause) => inClause(clause.trim(), workflow))
    .find(Boolean);

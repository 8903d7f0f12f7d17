// A gate, for a writer at the command line.

import { join } from 'node:path';
import { questionsOf, whyStopped } from '../harness/gates/told.ts';
import { language, tell } from '../harness/language.ts';
import { speakerName } from '../harness/memory/files.ts';
import { priceOf } from '../harness/review/price.ts';
import type { Choice, Gate, GateItem, Report } from '../harness/run/gate.ts';
import type { RunView } from '../harness/run/view/types.ts';
import { oneLine, paragraphs, snippet } from '../harness/text/say.ts';
import { t } from '../ui/messages/index.ts';
import { pasteable } from './hints.ts';
import { padded, roughly } from './run-text.ts';

/** What it does, and the command. */
type Way = [string, string];

const offerOf = (offer: Gate['offers'][number]): Way =>
  (
    ({
      reject: [tell('Send it back', '退回'), `reject -m "${tell('NOTE', '意见')}"`],
      answer: [tell('Answer, as @me', '回答（存为 @me）'), `answer "${tell('TEXT', '你的话')}"`],
      again: [tell('Review it again', '再审一轮'), 'again'],
      research: [tell('Fill a gap', '补查缺口'), `research "${tell('QUESTION', '问题')}"`],
      'set-length': [tell('Change the length', '改篇幅'), 'length MIN-MAX'],
    }) satisfies Record<string, Way>
  )[offer];

const lines = (texts: readonly (string | false | undefined)[]): string => texts.filter(Boolean).join('\n');

/** A choice is typed as its id, which in Chinese needs its meaning beside it. */
function choiceText(choice: Choice, item: GateItem): string {
  const parts = [
    choice.needsText ? `${choice.id}:${tell('TEXT', '文字')}` : choice.id,
    choice.label || tell('', t.choices[choice.id] ?? ''),
    choice.delta && `(${priceOf(choice)})`,
    choice.id === item.recommended && `[${t.review.recommended}]`,
  ];
  return parts.filter(Boolean).join(' ');
}

function itemText(item: GateItem): string {
  const labelled = item.choices.filter(({ label }) => label).map((choice) => `    ${choiceText(choice, item)}`);
  const plain = item.choices.filter(({ label }) => !label).map((choice) => choiceText(choice, item));
  return lines([
    `${item.id} [${tell(item.group, t.groups[item.group] ?? item.group)}] ${oneLine(item.title)}`,
    item.quote && `    “${snippet(item.quote, 200)}”`,
    ...item.views.map(({ who, text }) => `    ${speakerName(who)}: ${snippet(text, 300)}`),
    ...labelled,
    plain.length > 0 && `    ${plain.join(' | ')}`,
  ]);
}

const reportText = ({ role, summary, assumptions, risks }: Report): string =>
  lines([
    `${role}: ${summary}`,
    ...assumptions.map((text) => `  ${t.gate.assumed}: ${text}`),
    ...risks.map((text) => `  ${t.gate.risk}: ${text}`),
  ]);

function questionsText(gate: Gate): string {
  const asked = questionsOf(gate).map(({ question, assumption }, i) =>
    lines([`  ${i + 1}. ${question}`, assumption && `     ${t.gate.otherwise}${assumption}`]),
  );
  return lines(asked.length > 0 ? [t.gate.questions + tell(':', '：'), ...asked] : []);
}

const coverageText = ({ coverage = [] }: Gate): string =>
  lines(
    coverage.flatMap(({ id, title, min, max, excerpts, sources, gaps, thin }) => [
      tell(
        `${id} ${title}: ${min}-${max}, ${excerpts} excerpts from ${sources} sources${thin ? ' (thin)' : ''}`,
        `${id} ${title}：${min}-${max} 字，${excerpts} 条摘录，出自 ${sources} 份资料${thin ? '（偏少）' : ''}`,
      ),
      ...gaps.map((gap) => `    ${t.gate.gap}: ${gap}`),
    ]),
  );

function approval({ items }: Gate): Way[] {
  const label = tell('Approve', '批准');
  if (items.length === 0) return [[label, 'approve']];
  const own = items.filter(({ recommended }) => !recommended).map(({ id }) => `--decide ${id}=CHOICE`);
  const rest = own.length < items.length ? ['--recommended'] : [];
  if (own.length > 0) return [[label, ['approve', ...own, ...rest].join(' ')]];
  return [
    [tell('Approve as advised', '按推荐批准'), 'approve --recommended'],
    [tell('Choose otherwise', '另作选择'), 'approve --decide ID=CHOICE --recommended'],
  ];
}

function waysOn(gate: Gate): string {
  const isGoNoGo = gate.kind === 'go-no-go';
  const ways = [...(isGoNoGo && gate.message ? [] : approval(gate)), ...gate.offers.map(offerOf)];
  if (isGoNoGo)
    ways.push([tell('Add a source', '添加资料'), 'sources add PATH'], [tell('Drop the piece', '放弃这篇'), 'abandon']);
  return pasteable(lines(ways.map(([label, command]) => `${padded(label, 19)} creator-tui ${command}`)));
}

/** `usd` is what the steps that approving starts will roughly cost. */
export function gateText(view: RunView, gate: Gate, usd?: number): string {
  const title = (id: string) => view.steps.find((step) => step.id === id)?.title[language] ?? id;
  const kind = tell(` (${gate.kind})`, t.gate.kinds[gate.kind] && `（${t.gate.kinds[gate.kind]}）`);
  const last = gate.reports.at(-1);
  const cost = usd === undefined ? '' : tell(` (${roughly(usd)})`, `（${roughly(usd)}）`);
  const starts = gate.kind === 'publish' ? t.gate.publishesThen : t.gate.starts;
  return paragraphs(
    lines([
      `\n◆ ${tell('Waiting for you: ', '等你决定：')}${title(gate.step)}${kind}`,
      ...gate.files.map(({ path }) => `  ${join(view.dir, path)}`),
    ]),
    whyStopped(gate),
    // Of the many calls before a gate, only the last speaks in full.
    last && reportText(last),
    gate.recommendation && tell(`Recommendation: ${gate.recommendation}`, t.gate.recommendation[gate.recommendation]),
    coverageText(gate),
    ...gate.items.map(itemText),
    lines(
      (gate.absorbed ?? []).map(
        ({ title: finding, reason }) => `${tell('absorbed: ', '已吸收：')}${finding}\n    ${oneLine(reason)}`,
      ),
    ),
    lines(gate.notices.map((notice) => `! ${notice}`)),
    questionsText(gate),
    lines([gate.next.length > 0 && starts(cost) + gate.next.map(title).join(' → '), waysOn(gate)]),
  );
}

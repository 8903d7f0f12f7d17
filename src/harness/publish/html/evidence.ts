// For an editor: the article, with each claim's evidence beside its paragraph.
import type { LedgerEntry } from '../../sensors/ledger.ts';
import { LABELS } from '../labels.ts';
import { buildDocument } from '../model/build.ts';
import { type PieceDocument, plainText } from '../model/document.ts';
import type { PieceInput } from '../types.ts';
import { ARTICLE_CSS } from './article-css.ts';
import { claimCard, isReported, statusOf } from './claim-card.ts';
import { EVIDENCE_LABELS } from './evidence-labels.ts';
import { element, HtmlWriter } from './markup.ts';
import { htmlPage } from './shell.ts';

const REPORT_CSS = `
article { max-width: 68em; font-size: .92em }
.open, .contradicted, .unsupported { --status: #b3261e }
.overstated, .stale, .waived { --status: #946200 }
.not-checked { --status: #6b6b6b }
.supported { --status: #2a7347 }
.summary { margin-bottom: 3em; padding: 1.1em 1.3em .4em; background: var(--tint); font: .84em/1.6 var(--sans) }
.summary h2 { margin: 0 0 .4em; font-size: 1.25em }
article p:lang(zh) { text-align: start }
.summary p, .card p { margin-bottom: .6em }
.summary b { margin-right: .5em; padding-left: .6em; border-left: 4px solid var(--status) }
a.claim {
  margin: 0 .15em; padding: .1em .5em; border-radius: 1em;
  background: var(--status); color: #fff; font: 600 .72rem/1.7 var(--sans);
  text-decoration: none; vertical-align: .12em; scroll-margin-top: 30vh; print-color-adjust: exact;
}
a.claim::before { content: '\\2060' }
.summary a.claim { display: inline-block; padding-block: 0 }
.card {
  margin-bottom: 1em; padding: .7em 1em .2em; border: 1px solid var(--line); border-left: 4px solid var(--status);
  font: .82em/1.6 var(--sans); overflow-wrap: anywhere; scroll-margin-top: 1em; break-inside: avoid;
}
.card .head { display: flex; justify-content: space-between; gap: 1em; font-weight: 600 }
.card .head a { text-decoration: none }
.card .head span { padding: 0 .6em; border-radius: .2em; background: var(--status); color: #fff; print-color-adjust: exact }
.card .sentence { font: 1.06em/1.55 var(--text) }
.card figure { margin: 0 0 .7em; padding: .6em .8em; background: var(--tint) }
.card blockquote { margin: 0; padding: 0; border: 0; color: inherit; white-space: pre-line }
.card summary { margin-bottom: .6em; color: var(--soft); cursor: pointer }
.card figcaption { margin-top: .3em; color: var(--soft); font-size: .9em }
@media (min-width: 60em) {
  .row { display: grid; grid-template-columns: minmax(0, 1fr) minmax(0, 1fr); gap: 2.5em; align-items: start }
  .row > :first-child { position: sticky; top: 1em }
}
`;

function summary(claims: LedgerEntry[], badge: (index: number) => string, { lang }: PieceDocument): string {
  const labels = EVIDENCE_LABELS[lang];
  const lines = Object.entries(labels.status).map(([status, name]) => {
    const indexes = claims.flatMap((claim, index) => (statusOf(claim) === status ? index : []));
    // The links are for what an editor should look at first.
    const links = status === 'supported' ? '' : indexes.map(badge).join('');
    const count = element('b', `${name}${LABELS[lang].colon}${indexes.length}`);
    return indexes.length > 0 ? element(`p.${status}`, count + links) : '';
  });
  const counts = lines.join('') || element('p', labels.noClaims);
  return element('section.summary', element('h2', labels.heading) + element('p', labels.notice) + counts);
}

/** It builds a document of its own, with a place for each claim. */
export function toEvidenceReport(_: PieceDocument, input: PieceInput): string {
  const { lang, sources } = input;
  const labels = EVIDENCE_LABELS[lang];
  const claims = input.ledger().filter(isReported);
  const document = buildDocument(input, claims);
  const statuses = claims.map(statusOf);
  const cards = new Map(claims.map((claim, index) => [index, claimCard(claim, index + 1, lang, sources)]));
  const badge = (index: number, id?: string) => {
    const status = statuses[index] ?? 'not-checked';
    const attributes = { href: `#claim-${index + 1}`, id, title: labels.status[status] };
    return element(`a.claim.${status}`, String(index + 1), attributes);
  };

  let beside = '';
  const writer = new HtmlWriter(document, {
    claim(index) {
      beside += cards.get(index) ?? '';
      cards.delete(index);
      return badge(index, `to-claim-${index + 1}`);
    },
  });
  /** Writing the text has collected the cards of the claims in it. */
  const row = (text: string) => {
    const html = element('div.row', element('div', text) + element('div', beside));
    beside = '';
    return html;
  };

  const rows = [
    row(element('header', writer.title() + writer.deck())),
    ...document.blocks.map((block) => row(writer.blocks([block]))),
    row(writer.endMatter()),
  ];
  const body = element(
    'article',
    [summary(claims, (index) => badge(index), document), ...rows, ...cards.values()].join('\n'),
  );
  const title = labels.heading + LABELS[lang].colon + plainText(document.title);
  return htmlPage({ lang, title, css: ARTICLE_CSS + REPORT_CSS, body });
}

// Seeded inputs for the parsers that we wrote, and what each must keep true of any input.
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError } from '../../src/harness/errors.ts';
import { parseOutline } from '../../src/harness/kinds/outline-text.ts';
import { Journal, lineOf } from '../../src/harness/run/store/journal.ts';
import { journalPath } from '../../src/harness/run/store/layout.ts';
import { runSensors } from '../../src/harness/sensors/run.ts';
import { refsIn } from '../../src/harness/text/citations.ts';
import { parseManuscript, sentencesIn } from '../../src/harness/text/manuscript.ts';
import { numeralsIn } from '../../src/harness/text/numerals/figures.ts';
import { quotationsIn } from '../../src/harness/text/quotations.ts';
import { scratch } from './scratch.js';

const pieces = (list) => list.split('¦');
const SPACES = pieces(' ¦\n¦\n\n¦\r\n¦\r¦\t¦\u3000¦\u00a0¦\ufeff¦\0¦\ud83d¦😀¦a¦word ¦字');
const NUMERALS = pieces(
  '1¦0¦2020¦,000¦.5¦1/¦%¦-¦–¦~¦$¦e9¦１¦三¦十¦万¦亿¦零¦点¦半¦成¦分之¦百分之¦年¦月¦多¦到¦约¦倍¦第¦one ¦twenty-¦hundred ¦million ¦and ¦a ¦half ¦of ¦in ¦to ¦about ¦percent ¦May ¦, ¦、',
);
const MARKUP = pieces(
  '[¦]¦(¦)¦[@a]¦[@¦@¦; ¦]{.common}¦{¦[unverified]¦[^1]¦[^1]: ¦![¦](¦][¦【¦】¦*¦**¦_¦~~¦`¦```¦\\¦<¦<b>¦<a ¦<!--¦-->¦<!-- c1 -->¦<?¦%%¦{>>¦&¦&#x41;¦# ¦## ¦> ¦- ¦1. ¦|¦|-|¦---¦=¦: ¦http://¦## References\n',
);
const SPEECH = pieces(
  '“¦”¦"¦‘¦’¦\'¦「¦」¦《¦》¦。¦！¦. ¦?¦…¦，¦他说：¦she said, ¦Dr. ¦It rose. ¦“we will not go back”¦——',
);
const FIELDS = pieces(
  '## ¦<!-- c1 -->¦<!--¦- Budget: ¦- 字数：¦- Evidence: ¦q1-e1¦q1¦- Recommendation: ¦no-go¦**¦-¦1¦,000¦：',
);

function assertSpans(spans, text) {
  let last = 0;
  for (const { from, to } of spans) {
    assert.ok(last <= from && from <= to && to <= text.length, `${from}-${to} is out of order or outside the text`);
    last = from;
  }
}

const SOURCE = 'It rose. In 2020 it was 30%, and she said “we will not go back”.';
const SOURCES = new Map([['a', { key: 'a', name: 'a.md', origin: 'file', meta: {}, hash: '', text: SOURCE }]]);

let folder;
const entry = (seq) => ({ seq, at: 1, events: [{ type: 'logged', level: 'warn', text: `第 ${seq} 行` }] });

/** The text goes into the middle of a sound journal, of which only a true beginning may then be read. */
function journal(text) {
  folder ??= scratch();
  const entries = [1, 2, 3].map(entry);
  const sound = entries.map(lineOf).join('');
  const at = (text.length * 31) % sound.length;
  mkdirSync(dirname(journalPath(folder)), { recursive: true });
  writeFileSync(journalPath(folder), sound.slice(0, at) + text + sound.slice(at));
  const read = [];
  try {
    for (const one of new Journal(folder).read()) read.push(one);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  assert.deepEqual(read, entries.slice(0, read.length));
}

export const PARSERS = {
  numerals: { alphabet: [...NUMERALS, ...SPACES], parse: (text) => assertSpans(numeralsIn(text), text) },
  citations: {
    alphabet: [...pieces('@¦＠¦@a¦@{¦}¦;¦；¦,¦-¦.¦p. 4¦see ¦/¦：'), ...SPACES],
    parse: (text) => assert.ok(refsIn(text).every(({ key }) => key && !/\s/.test(key))),
  },
  manuscript: {
    alphabet: [...MARKUP, ...SPACES],
    parse(text) {
      const { visible, paragraphs, chapters, length } = parseManuscript(text);
      assert.equal(visible.length, text.length);
      assert.ok(length <= text.length);
      for (const spans of [paragraphs, chapters]) assertSpans(spans, text);
    },
  },
  sentences: {
    alphabet: [...SPEECH, ...pieces('[@a]¦[¦]{.supposed}¦**¦)'), ...SPACES],
    parse: (text) => assertSpans(sentencesIn(parseManuscript(text)), text),
  },
  quotations: {
    alphabet: [...SPEECH, ...pieces('[@a]¦[unverified]¦> ¦:¦--'), ...SPACES],
    parse: (text) => assertSpans(quotationsIn(parseManuscript(text)), text),
  },
  sensors: {
    alphabet: [
      ...pieces('[@a]¦[@b]¦[unverified]¦30% ¦in 2020 ¦三成¦- a\n¦# a\n¦|1|2|\n¦[^1]¦[^1]: a\n'),
      ...SPEECH,
      ...SPACES,
    ],
    parse(text) {
      const input = { manuscript: parseManuscript(text), lang: 'en', author: 'model', sources: SOURCES };
      assertSpans(runSensors(input), text);
    },
  },
  outline: {
    alphabet: [...FIELDS, ...SPACES],
    parse: (text) => assert.ok(parseOutline(text).chapters.every(({ id, title }) => /^c/.test(id) && title)),
  },
  journal: {
    alphabet: [...pieces('{¦}¦[¦"¦\\¦,"sum":"¦"seq":2¦null'), lineOf(entry(1)), lineOf(entry(9)), ...SPACES],
    parse: journal,
  },
};

function chooser(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
}

const joined = (alphabet, choose, count) =>
  Array.from({ length: count }, () => alphabet[choose(alphabet.length)]).join('');

/** Throws with the input, for the first seed on which the parser does. */
export function fuzz(name, seeds) {
  const { alphabet, parse } = PARSERS[name];
  for (let seed = 0; seed < seeds; seed++) {
    const choose = chooser(seed);
    const text = joined(alphabet, choose, 1 + choose(40));
    try {
      parse(text);
    } catch (cause) {
      throw new Error(`${name} fails on ${JSON.stringify(text)}: ${cause.message}`, { cause });
    }
  }
}

/** Each piece of the alphabet alone, then random runs: a head, a part to repeat, a second one, and a tail. */
export function pumpsFor(name, random) {
  const { alphabet } = PARSERS[name];
  const mixed = Array.from({ length: random }, (_, seed) => {
    const choose = chooser(seed);
    return [choose(3), 1 + choose(3), choose(3), choose(2)].map((count) => joined(alphabet, choose, count));
  });
  return [...alphabet.map((piece) => ['', piece, '', 'x']), ...mixed];
}

export function pumped([head, first, second, tail], size) {
  const times = Math.ceil(size / (first + second).length);
  return head + first.repeat(times) + second.repeat(times) + tail;
}

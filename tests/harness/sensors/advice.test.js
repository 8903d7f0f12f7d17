import { expect, test } from 'vitest';
import { describeFinding } from '../../../src/harness/kinds/sensed.ts';
import { faultIn } from '../../../src/harness/sensors/advice.ts';
import { runSensors } from '../../../src/harness/sensors/run.ts';
import { parseManuscript } from '../../../src/harness/text/manuscript.ts';

const TEXTS = {
  en: 'Rents rose 38% [@a]. Wages fell 12.5% [@b].\n\nPrices rose 41.5%. See https://example.org/x. TODO\n\nLet me know if you need more.\n',
  zh: '房租涨了38%[@a]。工资降了12.5%[@b]。\n\n物价涨了41.5%。见 https://example.org/x 。TODO\n\n如需修改请告诉我。\n',
};
const FOR_A_ROLE = /calculate|\[unverified\]|\[待核实\]|\{\.supposed\}|submit|提交|padding|注水|⇒/;

test.for(['en', 'zh'])('in %s a role is told its tools and marks, and the writer is not', (lang) => {
  const source = { key: 'a', name: 'a.md', origin: 'file', meta: {}, hash: 'a', text: 'Rents rose 28%. 房租涨了28%。' };
  const input = {
    manuscript: parseManuscript(TEXTS[lang]),
    lang,
    author: 'model',
    sources: new Map([['a', source]]),
    budgets: { whole: { min: 500, max: 600 } },
  };
  const toRole = runSensors(input).map(describeFinding);
  const toWriter = runSensors({ ...input, publishing: {} }).map(({ message }) => message);
  expect(toRole.length).toBeGreaterThanOrEqual(7);
  expect(toWriter).toHaveLength(toRole.length);
  expect(toRole.find((told) => told.includes('38%'))).toContain('`calculate`');
  for (const told of [...toWriter, ...toRole.map(faultIn)]) expect(told).not.toMatch(FOR_A_ROLE);
  expect(faultIn(toRole.find((told) => told.includes('38%')))).toMatch(/^(“38%” was not found|在 @a 中没有找到).*28%/);
});

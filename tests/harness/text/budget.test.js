import { expect, test } from 'vitest';
import { InputError } from '../../../src/harness/errors.ts';
import { parseLength } from '../../../src/harness/text/budget.ts';

test.each([
  '3000-4000',
  '3,000–4,000',
  '３０００～４０００',
  ' 3000 - 4000 words ',
  '3000到4000字',
  '3-4k',
  '约3000到4000字',
  '3 000—4 000',
])('%j is a range', (typed) => expect(parseLength(typed)).toEqual({ min: 3000, max: 4000 }));

test('a scale belongs to both bounds only where that makes sense', () => {
  expect(parseLength('8000-1万')).toEqual({ min: 8000, max: 10_000 });
  expect(parseLength('1-1.5万')).toEqual({ min: 10_000, max: 15_000 });
});

test.each(['3000', '3000-3000', '3k', 'about 3,000 words', '~3k', '3千字左右'])(
  '%s means a tenth either way',
  (typed) => expect(parseLength(typed)).toEqual({ min: 2700, max: 3300 }),
);

test.each(['', 'long', '-5', '0', '4000-3000', '3.000-4.000', '30,00', '1-2-3', '1e9', '99999999'])(
  '%j is refused',
  (typed) => expect(() => parseLength(typed)).toThrow(InputError),
);

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { figuresIn, numeralsIn } from '../../../../src/harness/text/numerals/figures.ts';

const ids = (text) => figuresIn(text).map(({ id }) => id);

describe('one value, many spellings', () => {
  test.each([
    [
      'share:30',
      '30%|３０％|30 %|30 per cent|thirty percent|百分之三十|百分之30|三成|3成|three in ten|3 out of 10|十分之三',
    ],
    ['share:3.5', '3.5%|3,5 %|three point five percent|百分之三点五|百分之三點五|35‰|千分之三十五'],
    ['share:75', 'three quarters of them|three-fourths|3/4|¾|四分之三|七成五|7.5成|七五折'],
    ['share:20', 'a fifth of them|one-fifth|one in five|one in every five|每五个人中就有一个|两成'],
    ['share:50', 'half of them|one half|一半|半数|五成'],
    ['share:200', '200%|增长了两倍'],
    [
      'points:0.5',
      '0.5 percentage points|half a percentage point|0.5个百分点|零点五个百分点|半个百分点|50 basis points|50个基点',
    ],
    [
      'number:12000',
      '12,000|12000|12 000|12\u202f000|12k|12 thousand|twelve thousand|1.2万|1.2 萬|一万二|一万二千|1万2千|1万2000',
    ],
    ['number:120000000', '120 million|0.12 billion|1.2亿|1亿2000万|一亿两千万|一点二亿|12000万|12 crore|1.2e+08'],
    ['number:2500000', 'two and a half million|2.5 million|2.5mn|two million five hundred thousand|250万|两百五十万'],
    ['number:250000', 'a quarter of a million|25万|2.5 lakh|2,50,000'],
    ['number:10005', '10,005|一万零五|ten thousand and five'],
    [
      'number:1500000000000 dollar',
      '$1.5 trillion|US$1.5tn|USD 1,500 billion|1.5 trillion dollars|1.5万亿美元|1.5兆美元',
    ],
    ['number:5 km', '5 km|5km|five kilometres|5公里|5千米|五公里'],
    ['number:65 year', '65-year-old|aged 65|65 years|65岁|六十五周岁'],
    ['number:3.5 year', 'three and a half years|3.5 years|三年半'],
    ['multiple:4', 'quadrupled|4x|4 times as high|是原来的四倍|翻了两番'],
    ['ordinal:25', '25th|twenty-fifth|Article 25|No. 25|第25条|第二十五届'],
    [
      'date:2019-3-5',
      'March 5, 2019|5 March 2019|5th of March, 2019|Mar. 5, 2019|2019-03-05|2019/3/5|2019.3.5|2019年3月5日|2019 年 3 月 5 日|二〇一九年三月五日',
    ],
    ['date:2019--', 'in 2019|2019年|二零一九年|２０１９年|the 2019 elections'],
    ['date:-221--', '221 BC|公元前221年'],
    ['years:1980-1989', 'the 1980s|the ’80s|the eighties|上世纪80年代|二十世纪八十年代|1980年代'],
    ['years:1980-1999', '八九十年代|上世纪八、九十年代'],
    ['years:1500-1599', 'the 16th century|sixteenth-century|十六世纪|16世紀'],
  ])('%s', (id, spellings) => {
    for (const spelling of spellings.split('|')) expect(ids(spelling), spelling).toEqual([id]);
  });
});

test.each([
  ['10 to 15 percent', 'share:10', 'share:15'],
  ['三到五成', 'share:30', 'share:50'],
  ['百分之三到五', 'share:3', 'share:5'],
  ['3~5万', 'number:30000', 'number:50000'],
  ['between 3 and 5 million', 'number:3000000', 'number:5000000'],
  ['$3–5 billion', 'number:3000000000 dollar', 'number:5000000000 dollar'],
  ['from 800 to 1.2 million', 'number:800', 'number:1200000'],
  ['between one million and two million', 'number:1000000', 'number:2000000'],
  ['in 1871 to 70,000 tons', 'date:1871--', 'number:70000 tonne'],
  ['from 1990 to 20%', 'date:1990--', 'share:20'],
  ['1500 to 2000 km', 'number:1500 km', 'number:2000 km'],
  ['2017–18', 'date:2017--', 'date:2018--'],
  ['12 to 18 April 2015', 'date:2015-4-12', 'date:2015-4-18'],
  ['2019年1至4月', 'date:2019-1-', 'date:2019-4-'],
])('both ends of %s', (text, ...expected) => expect(ids(text)).toEqual(expected));

test.each([
  '千万别以为万一出事会十分严重，他们三三两两，一成不变，十有八九差了十万八千里。',
  '原因有三点，这是三个方面的问题：第一，钱；第二，人。见图1.1所示。',
  '退一万步说，三百六十行，谁不是三天打鱼、两天晒网？他八成是读过《二十四个比利》。',
  '优点包括：1)便宜；2)快。',
  'There are three reasons, and one of them is a catch-22: nine times out of ten we work 24/7.',
  'She read “Twenty Thousand Leagues Under the Sea” on the 5G network after COVID-19, at the G7. See Table 2.',
  'I am 100% sure that this is half the battle, and the million-dollar question. May doubled down.',
])('no figure in %s', (text) => expect(ids(text)).toEqual([]));

test('invisible text is skipped, but never joins two numbers', () => {
  expect(figuresIn('up \0\u000030\0\0%, 1.2\0万')).toMatchObject([
    { from: 5, to: 10, text: '30%', id: 'share:30' },
    { text: '1.2万', id: 'number:12000' },
  ]);
  expect(ids('\0Peru\u000075\u00001967\u00004.5\0')).toEqual(['number:75', 'date:1967--', 'number:4.5']);
});

const HAN = '零一二三四五六七八九';
function inHan(n) {
  if (n < 10) return HAN[n];
  const [size, name] = [
    [1e8, '亿'],
    [1e4, '万'],
    [1e3, '千'],
    [100, '百'],
    [10, '十'],
  ].find(([each]) => n >= each);
  const rest = n % size;
  return inHan(Math.floor(n / size)) + name + (rest === 0 ? '' : (rest < size / 10 ? '零' : '') + inHan(rest));
}

test('any whole number reads the same in Han numerals as in digits', () => {
  const sparse = fc
    .array(fc.constantFrom(0, 0, 0, 1, 2, 5, 9), { maxLength: 11 })
    .map((digits) => Number(`1${digits.join('')}`));
  fc.assert(
    fc.property(fc.oneof(fc.integer({ min: 11, max: 2e9 }), sparse), (n) => {
      expect(numeralsIn(`共${inHan(n)}吨`).map(({ id }) => id)).toEqual([`number:${n} tonne`]);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('any jumble of numeral parts gives finite figures, in order, within the text', () => {
  const parts = [
    ...'0123456789〇零一二两三五九十百千万亿兆点分之成折倍半多余几数上第年月日号世纪代至到比%‰$.,:/-–~ \n\0|《》“”負½',
    ...'one|two|twenty|hundred|million|dozens|half|a |quarter|third|of |and |to |in |point |percent|times|fold|May |th|s|BC|pm|over |2019|😀'.split(
      '|',
    ),
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...parts), { maxLength: 24, size: 'max' }), (some) => {
      const text = some.join('');
      let last = { from: 0, to: 0 };
      for (const figure of numeralsIn(text)) {
        const numbers = figure.readings
          .flatMap((reading) => Object.values(reading))
          .filter((each) => typeof each === 'number');
        const isSound =
          numbers.every(Number.isFinite) &&
          figure.from >= last.from &&
          figure.to >= last.to &&
          figure.from <= figure.to &&
          figure.to <= text.length;
        if (!isSound) return false;
        last = figure;
      }
      return true;
    }),
    { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 5000) },
  );
});

test.each([
  ['The top fifth took 51%.', ['share:51']],
  ['The bottom two fifths paid nothing.', []],
  ['Two fifths of them paid nothing.', ['share:40']],
  ['The top 5% took more.', ['share:5']],
])('a quantile names a group, and is no figure: %s', (text, figures) => expect(ids(text)).toEqual(figures));

import { describe, expect, it } from 'vitest';
import { MEMORY_ROOM, memoryFor, standingMemory } from '../../../src/harness/memory/select.ts';
import { readMemory } from '../../../src/harness/memory/store.ts';
import { KIND_NAMES } from '../../../src/harness/workflow/schema.ts';
import { BRIEFS, newPiece, promptOf } from '../../support/piece.js';
import { scratch } from '../../support/scratch.js';

const WORDS = {
  en: {
    subjects:
      'rents tariffs vaccines ferries pensions orchards bridges casinos glaciers lotteries wages harbours reservoirs tolls museums prisons'.split(
        ' ',
      ),
    places: 'Leeds Ohio Osaka Lagos Perth Quito Bergen Cork Lyon Pune Turin Accra'.split(' '),
    forms: [
      (a, b, c) => `When writing about ${a} in ${b}, compare them with ${c} in the opening paragraph.`,
      (a, b, c) => `Never call ${a} in ${b} a crisis, and avoid the word for ${c}.`,
      (a, b, c) => `We are often wrong about ${a}: readers in ${b} know them better than ${c}.`,
    ],
    topical: 'Spell out each keyboard layout in capitals at first mention.',
    general: 'Finish with somebody doing something, in preference to a moral.',
    chapter: ['How typists were retrained', 'Typists are called typists, and not operators.'],
    mapped: 'An earlier column found the Dvorak keyboard little faster.',
  },
  zh: {
    subjects: '房租 关税 疫苗 轮渡 养老金 果园 桥梁 彩票 冰川 工资 港口 水库 博物馆 外卖 学区 电梯'.split(' '),
    places: '沈阳 成都 宁波 兰州 佛山 贵阳 洛阳 厦门 徐州 桂林 大同 中国'.split(' '),
    forms: [
      (a, b, c) => `写${b}的${a}时，开头先拿${c}作比较。`,
      (a, b, c) => `不要把${b}的${a}说成危机，${c}也一样。`,
      (a, b, c) => `该不该谈${a}，要看${b}的读者是否熟悉${c}。`,
    ],
    topical: '提到夏时制，一律不写成夏令时。',
    general: '收笔落在某个人的一个动作上，胜过讲道理。',
    chapter: ['铁路时刻表怎么改', '时刻表一律用二十四小时制。'],
    mapped: '旧文认为夏时制省不了多少电。',
  },
};

/** 5,000 entries, with those that matter among the oldest. */
function largeMemory(lang) {
  const { subjects, places, forms, topical, general, chapter, mapped } = WORDS[lang];
  const filler = (count, from) =>
    Array.from({ length: count }, (_, n) => {
      const i = n + from;
      return forms[i % 3](
        subjects[Math.floor(i / 3) % 16],
        places[Math.floor(i / 48) % 12],
        subjects[Math.floor(i / 576) % 16],
      );
    });
  const file = (texts) =>
    texts.map((text, i) => `- ${text} (${2020 + Math.floor(i / 500)}-01-01, run-${i})\n`).join('');
  return {
    'knowledge/memory/style_guidelines.md': file(filler(3000, 0).toSpliced(300, 0, topical, general, chapter[1])),
    'knowledge/memory/topic_map.md': file(filler(1995, 3000).toSpliced(200, 0, mapped)),
    'knowledge/memory/harness_changelog.md': file([`PROCESS ${BRIEFS[lang].topic}`]),
    'knowledge/memory/rejected.md': file([`REJECTED ${BRIEFS[lang].topic}`]),
  };
}

describe.each(['en', 'zh'])('with 5,000 entries in %s', (lang) => {
  const { topical, general, chapter, mapped } = WORDS[lang];
  const piece = { topic: BRIEFS[lang].topic, lang };

  it('gives each kind of call what bears on it, within the fixed size', async () => {
    const memory = await readMemory(scratch(largeMemory(lang)));
    const standing = standingMemory(memory, piece);
    expect(standing).toContain(topical);
    expect(standing).toContain(general);
    expect(standing.length).toBeLessThanOrEqual(MEMORY_ROOM.standing);
    expect(standing + memoryFor(memory, { ...piece, kinds: ['chapter'], item: chapter[0] })).toContain(chapter[1]);
    for (const kind of KIND_NAMES) {
      const own = memoryFor(memory, { ...piece, kinds: [kind] });
      expect(own.length).toBeLessThanOrEqual(MEMORY_ROOM.call);
      expect(own).not.toContain(topical);
      expect(own.includes(mapped)).toBe(['document', 'plan', 'outline', 'memory'].includes(kind));
      expect((standing + own).match(/PROCESS|REJECTED/g) ?? []).toHaveLength(kind === 'memory' ? 2 : 0);
    }
  });

  it('keeps every prompt of a run within it, each with the entry that matters', async () => {
    const run = await newPiece({ lang, files: largeMemory(lang) });
    await run.until('reflect');
    expect(run.calls('reflect')).not.toHaveLength(0);
    for (const request of run.requests) {
      const given = [...promptOf(request).matchAll(/<memory[^>]*>\n(.*?)\n<\/memory>/gs)]
        .map(([, text]) => text)
        .join('');
      expect(given).toContain(topical);
      expect(given.length).toBeLessThanOrEqual(MEMORY_ROOM.standing + MEMORY_ROOM.call);
      expect(promptOf(request).includes('PROCESS')).toBe(request.packet.step === 'reflect');
    }
  });
});

it('gives all of a small memory, under the headings that give it sense', async () => {
  const memory = await readMemory(
    scratch({ 'knowledge/memory/user_profile.md': '## Avoid\n* Puns\n\n- 读者是图书馆员。 (2026-01-01, a)\n' }),
  );
  expect(standingMemory(memory, { topic: 'Tolls', lang: 'en' })).toBe(
    '## user_profile\n### Avoid\n- Puns\n###\n- 读者是图书馆员。',
  );
});

it('holds the size under long entries and many headings', async () => {
  const typed = Array.from(
    { length: 400 },
    (_, i) => `## Heading ${i}\n- ${'word '.repeat(i % 50 ? 2 : 900)}${i}\n- dated ${i} (2026-01-01)\n`,
  );
  const memory = await readMemory(scratch({ 'knowledge/memory/user_profile.md': typed.join('') }));
  expect(standingMemory(memory, { topic: 'word', lang: 'en' }).length).toBeLessThanOrEqual(MEMORY_ROOM.standing);
});

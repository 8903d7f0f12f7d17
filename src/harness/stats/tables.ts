// The statistics as tables in the writer's language, for the command and the screen alike.
import { language, tell } from '../language.ts';
import { sum } from '../lists.ts';
import { clip } from '../text/say.ts';
import { MEASURE_NAMES } from '../voice/measures.ts';
import type { VoiceComparison } from '../voice/voice.ts';
import { JUDGED } from './idle-rules.ts';
import type { Stats } from './stats.ts';

export interface Table {
  title: string;
  /** What the figures mean, or why there are none. */
  note: string;
  head: string[];
  rows: string[][];
}

const LISTED_PIECES = 20;
const TREND = 5;

const whole = (n: number): string => n.toLocaleString('en');
const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
function clock(seconds: number): string {
  const all = Math.round(seconds);
  const [hours, ...rest] = [Math.floor(all / 3600), Math.floor(all / 60) % 60, all % 60];
  return [hours, ...rest.map((part) => String(part).padStart(2, '0'))].join(':');
}

function roles({ roles, costUsd }: Stats): Table {
  const unpriced = sum(roles, (role) => role.unpriced);
  const timed = tell(
    'Time is the calls’ own, added up, so calls side by side count twice.',
    '时间是各次调用的用时之和，同时进行的调用分别计入。',
  );
  const uncosted = tell(
    ` + marks a cost that leaves out tokens of unknown price (${whole(unpriced)} in all).`,
    `带 + 的费用不含价格未知的 token（共 ${whole(unpriced)} 个）。`,
  );
  return {
    title: tell('Cost and time', '费用与时间'),
    note: roles.length
      ? timed + (unpriced ? uncosted : '')
      : tell('No role has been called yet.', '还没有调用过任何角色。'),
    head: [
      tell('Role', '角色'),
      tell('Calls', '调用'),
      tell('Cost', '费用'),
      tell('Share', '占比'),
      tell('Time', '时间'),
    ],
    rows: roles.map(({ role, title, calls, usd, unpriced, seconds }) => [
      // The board shows its title, and the settings take its name.
      title && title[language] !== role ? `${title[language]} (${role})` : role,
      whole(calls),
      `$${usd.toFixed(2)}${unpriced ? '+' : ''}`,
      costUsd ? `${Math.round((100 * usd) / costUsd)}%` : '-',
      clock(seconds),
    ]),
  };
}

const repairs = ({ repairs }: Stats): Table => ({
  title: tell('Repairs', '退回修改'),
  note: repairs.length
    ? tell(
        'Work that code sent back to a role. “contract” is a missing or malformed output.',
        '被代码退回给角色的次数。contract 指产出缺失或格式不对。',
      )
    : tell('Code has sent no work back.', '代码还没有退回过任何产出。'),
  head: [tell('Sensor', '检查'), tell('Model', '模型'), tell('Times', '次数'), tell('Per 100 calls', '每百次调用')],
  rows: repairs.map(({ sensor, model, count, calls }) => [
    sensor,
    model,
    whole(count),
    ((100 * count) / (calls || 1)).toFixed(1),
  ]),
});

function changes({ pieces }: Stats): Table {
  const mean = (some: Stats['pieces']) => percent(sum(some, ({ share }) => share) / some.length);
  const [first, last] = [mean(pieces.slice(-TREND)), mean(pieces.slice(0, TREND))];
  const trend = tell(
    ` Your first ${TREND} pieces: ${first}. Your last ${TREND}: ${last}.`,
    `最早 ${TREND} 篇：${first}；最近 ${TREND} 篇：${last}。`,
  );
  const meaning = tell(
    'The words that you changed by hand, against the length of the piece.',
    '你亲手改动的字数，及其占全文的比例。',
  );
  return {
    title: tell('Your changes', '你的改动'),
    note: pieces.length
      ? meaning + (pieces.length >= 2 * TREND ? trend : '')
      : tell('There is no draft yet.', '还没有稿子。'),
    head: [tell('Date', '日期'), tell('Piece', '文章'), tell('Words', '字数'), tell('Share', '比例')],
    rows: pieces
      .slice(0, LISTED_PIECES)
      .flatMap(({ date, title, changed, share, drafts }) => [
        [date, clip(title, 60), whole(changed), percent(share)],
        ...drafts.map((draft) => [
          '',
          `· ${draft.path}`,
          whole(draft.changed),
          percent(draft.changed / (draft.length || 1)),
        ]),
      ]),
  };
}

const voice = ({ references, rows }: VoiceComparison): Table => ({
  title: tell('Voice', '文风'),
  note: tell(
    `The draft against ${references.join(', ')}. ! marks a gap that a reader would hear.`,
    `本稿与 ${references.join('、')} 的对比。! 表示差距大到读者能察觉。`,
  ),
  head: [tell('Measure', '指标'), tell('References', '范文'), tell('Draft', '本稿'), ''],
  rows: rows.map(({ measure, reference, draft, far }) => [
    tell(...MEASURE_NAMES[measure]),
    String(reference),
    String(draft ?? '-'),
    far ? '!' : '',
  ]),
});

export const tablesOf = (stats: Stats): Table[] => [
  ...(stats.voice ? [voice(stats.voice)] : []),
  roles(stats),
  repairs(stats),
  changes(stats),
];

export function idleTable({ rules }: Stats): Table {
  const idle = rules.filter((rule) => rule.idle);
  return {
    title: tell('Rules that catch nothing', '不再命中的规则'),
    note: idle.length
      ? tell('Retire one with: creator-tui stats --retire RULE', '停用其中一条：creator-tui stats --retire 规则')
      : tell(
          `None. A rule is listed once it has had no hit in ${JUDGED.fewest} pieces or more.`,
          `没有。最近至少 ${JUDGED.fewest} 篇都没有命中的规则才会列在这里。`,
        ),
    head: [tell('Rule', '规则'), tell('Pieces', '篇数'), tell('Says', '内容')],
    rows: idle.map(({ name, pieces, message }) => [name, String(pieces), message]),
  };
}

export function headline({ runs, published, costUsd, unreadable }: Stats): string {
  const totals = tell(
    `Runs ${whole(runs)} · published ${whole(published)}`,
    `共 ${whole(runs)} 篇 · 已发布 ${whole(published)} 篇`,
  );
  const left = unreadable.length
    ? tell(` · ${unreadable.length} unreadable`, ` · ${unreadable.length} 篇无法读取`)
    : '';
  return `${totals} · $${costUsd.toFixed(2)}${left}`;
}

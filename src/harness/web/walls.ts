// Pages that answer 200 and yet hold no article. Storing one would make a login form citable.
import { tell } from '../language.ts';

const PAYWALL_MARKUP = /"isAccessibleForFree"\s*:\s*"?false/i;
const PASSWORD_FIELD = /<input\s[^<>]*type=["']?password/i;

/** In UTF-8 bytes, which weigh Chinese and English about alike. A longer text is an article, whatever else it says. */
const TEASER = 2000;
const NOTICE = 600;
const PLACEHOLDER = 24;

interface Wall {
  reason(): string;
  /** The whole of a title, or of one of its parts. */
  title?: RegExp;
  /** Words that give it away in a text of under `size`. */
  words?: RegExp;
  size?: number;
}

const PAYWALL = () =>
  tell('it is behind a paywall or login, which shows only its opening', '它在付费墙或登录之后，只显示了开头');
const LOGIN = () => tell('it needs a login', '它需要登录');
const CONSENT = () =>
  tell('it shows a cookie consent form in place of its text', '它只显示了 Cookie 同意表单，没有正文');
const SCRIPTS = () => tell('it shows its text only by running scripts', '它要运行脚本才显示正文');

const WALLS: Wall[] = [
  {
    reason: PAYWALL,
    size: TEASER,
    words:
      /\b(subscribe|sign in|sign up|log in|register|create (a free|an) account)( now| today)? to (continue|keep|read|unlock)\b|\b(article|story|content|post) is (only |available |reserved )*(for|to) (paid |paying )?(subscribers|members)\b|\balready a (paid )?subscriber\?|\bmember-only story\b|(订阅|訂閱|登录|登入|付费|付費|购买|開通|开通)[^。\n]{0,8}(继续阅读|繼續閱讀|阅读全文|閱讀全文|查看全文)/i,
  },
  { reason: LOGIN, title: /^((sign|log) ?(in|on|up)( to .*| or .*)?|(用户|会员|账号)?(登录|登入))$/i },
  {
    reason: () => tell('it shows a bot check in place of its text', '它只显示了人机验证，没有正文'),
    title:
      /^(just a moment|client challenge|attention required|access denied|pardon our interruption|making sure you.re not a bot|(human|security) (verification|check)|captcha|.{0,4}(安全验证|人机验证|验证码)|访问(受限|验证))$/i,
    words:
      /\b(verify(ing)?|confirm) (that )?you( are|.re) (a )?human\b|\bchecking your browser\b|\b(are you|not) a robot\b|\bunusual traffic from your\b|完成验证后即可|请完成(安全|人机)?验证|访问过于频繁/i,
  },
  {
    reason: () => tell('the site says that the page is gone', '网站说这个页面已不存在'),
    title:
      /^((error )?404( error)?|(404:? )?(page |file )?not found|(404 ?)?(页面|网页|頁面)(不存在|未找到|找不到了?))$/i,
    words:
      /\bpage (that )?you( are|.re| were|.ve| have)? (looking for|requested) (does ?n.?t|can ?n.?t|could ?n.?t|does not|could not|was not|is no longer|has been)\b|内容已被发布者删除|内容因违规无法查看|(访问|查找)的(页面|网页|文章)(不存在|已被?删除)/i,
  },
  { reason: CONSENT, title: /^before you continue( to .*)?$/i },
  { reason: SCRIPTS, words: /\b(enable|turn on|requires?|without) javascript\b|(启用|开启|啟用)\s*javascript/i },
];

const sizeOf = (text: string) => Buffer.byteLength(text.trim());

/** A banner under a short article is not a wall, so this asks what is left without it. */
function isConsentForm(body: string): boolean {
  const asks =
    /\b(we|our partners|this (web)?site) uses? cookies\b|\b(accept|reject) all\b|(我们|我們|本网站)使用\s*cookie/i;
  const rest = body
    .split(/\n+/)
    .filter((line) => !/cookie|consent|privacy|\b(accept|reject) all\b|隐私|隱私/i.test(line));
  return asks.test(body) && sizeOf(rest.join('')) < Math.min(NOTICE, sizeOf(body) / 5);
}

/** Why `text`, which was read from `html`, is not the page's content; undefined if it is. */
export function wallIn(html: string, text: string, title = ''): string | undefined {
  const size = sizeOf(text);
  if (size >= TEASER) return undefined;
  if (PAYWALL_MARKUP.test(html)) return PAYWALL();
  const titles = title.split(/\s[-–—·]\s|[|_]|(?<=\p{sc=Han})-/u).map((part) => part.replace(/[\s.…!！]+$/, '').trim());
  const wall = WALLS.find(
    (one) => titles.some((part) => one.title?.test(part)) || (size < (one.size ?? NOTICE) && one.words?.test(text)),
  );
  if (wall) return wall.reason();
  // The reader puts the title first, even where the page shows nothing.
  const body = text.replace(`# ${title}\n`, '');
  if (isConsentForm(body)) return CONSENT();
  if (size < NOTICE && PASSWORD_FIELD.test(html) && /password|密码|密碼/i.test(body)) return LOGIN();
  return sizeOf(body) < PLACEHOLDER && /<script\b/i.test(html) ? SCRIPTS() : undefined;
}

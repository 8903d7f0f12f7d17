// What a question about the run can be about.
import { any } from './wording.ts';

/** A word meant for a key. Passed on as an instruction, "stop" would stop nothing and puzzle every role. */
export const ORDERS = any(
  /^(?:stop|pause|halt|wait|hold on|cancel|quit|resume|continue|go on|go ahead|approved?|accept|reject|publish|yes|y|no|n|ok(?:ay)?)(?: (?:it|this|that|now|please|the run|for now))*[\s.!]*$/,
  /^(?:先?暂?停[下止]?|等等|取消|退出|继续|批准|通过|同意|驳回|发布|好的?|可以|行)(?:一?下|吧|了|来)*[\s。!]*$/,
);

const TOPICS = {
  order: ORDERS,
  cost: any(
    /\b(?:costs?|spen[dt]|spending|money|dollars?|bill|tokens?|expensive|price|cap|paid|damage)\b|\bhow much (?:so far|has|have|is this)/,
    /花了|花费|花多少|费用|成本|钱|美元|多贵|token|额度/,
  ),
  length: any(
    /\b(?:words?|word ?count|characters|length|(?:over|under|within) budget)\b|\bhow long is\b/,
    /字数|多少字|几个字|多长(?!时间)|篇幅|长度|超字/,
  ),
  sources: any(/\b(?:sources?|references?|files?|pdfs?|documents?)\b/, /资料|来源|文献|材料|文件/),
  waiting: any(
    /\b(?:waiting|from me|need me|my turn|i need to do|gate|decide|approve|(?:should|do) i (?:need to |have to )?do)\b/,
    /等我|等什么|等啥|在等|需要我|要我|该我|轮到我|关[口卡]|待办/,
  ),
  paused: any(
    /\b(?:paus\w+|stop\w*|stuck|halt\w*|fail\w*|error|wrong|frozen|hung|happening|happened)\b/,
    /暂停|停了|停下|卡住|卡了|不动|出错|报.{0,3}错|没动静|断网|失败|没反应|怎么回事/,
  ),
  marks: any(/\b(?:lock(?:s|ed)?|comments?|my (?:notes|instructions))\b/, /锁|批注|提过|说过/),
  progress: any(
    /\b(?:where are (?:we|you)|progress|status|steps?|stage|how far|how long|longer|done|finish\w*|left|next|eta|doing|working on|going|running|ready|chapters|which chapter|working)\b/,
    /进度|进展|到哪|[哪几]一?步|阶段|状态|多久|多长时间|[写做审查]?完了?[没吗]|好了[没吗]|还没好|结束|情况|什么时候|还剩|还差|下一步|接下来|在[干做忙]|怎么样了|咋样了|第几章|几章/,
  ),
};
export type Topic = keyof typeof TOPICS;

export const topicsOf = (text: string): Topic[] =>
  (Object.keys(TOPICS) as Topic[]).filter((topic) => TOPICS[topic].test(text));

/** A topic named with no verb asks about it. */
export const BARE_TOPIC = any(
  /^(?:(?:current|total|the) )?(?:status|progress|costs?|spend|word ?count|length|sources|eta|update)(?: so far| update| check| please| pls| now)*[\s.!]*$/,
  /^(?:当前|现在|目前|总)?的?(?:进度|进展|状态|花费|费用|成本|字数|资料列表)[\s。!]*$/,
);

// The turns of phrase by which a note shows its intent, in English and Chinese.
// A note is matched in lower case, with full-width forms folded.

export const any = (...parts: RegExp[]): RegExp => new RegExp(parts.map(({ source }) => `(?:${source})`).join('|'));

/** What people put before the point. */
export const PREAMBLE = any(
  /^(?:(?:ok(?:ay)?|hey|hi|hmm+|so|and|but|also|oh|well|wait|no|actually|sorry|please|pls|just|btw|by the way|quick question|never ?mind)\b[\s,.:!-]*)+/,
  /^(?:(?:好的|好(?=[,。!])|嗯+|哦|那个?|对了|另外|还有|算了|等等|不行|不对|请问|问一?下|麻烦你?|请|帮我|我看|还是|要不)[\s,。:!]*)+/,
);

export const ASKS = any(
  /\?[\s?!]*$/,
  /^(?:how|what|whats|where|which|who|why|when (?:will|is|do|does|can)|any(?:thing)?\b)/,
  /^(?:is|are|am|was|were|did|does|has|have|will|do) (?:we|i|it|you|there|the|my|this|that|any)/,
  /^(?:tell me|show(?: me)?|list|give me (?:the|an?) (?:status|update|cost))\b/,
  /多少|多久|多长|几[个份篇章条步块]|第几|到哪|哪[一些个几步里儿]|什么|啥|怎么|咋|为何|如何|是不是|有没有|告诉我|查一?下|看一?下|看看/,
  /(?:[吗呢么没嘛]|没有)[\s。!]*$/,
);

/** A question in form, and a request in meaning. */
export const REQUESTS = any(
  /^(?:can|could|would|will) (?:you|we)(?! (?:tell|show|list|afford|be done|finish))/,
  /^(?:can|could|would) (?:it|the|this|chapter|an?)\b|^(?:how|what) about|^why (?:not|don'?t)|^(?:should|shouldn'?t|shall|maybe)\b/,
  /^(?:what|where|why|how|who)\b[^?]*\b(?:should|must|needs to)\b(?! (?:i|we)\b)[^?]*$|^what an?\b/,
  /^(?:list|show)\b.*\b(?:at the (?:end|top|bottom)|in (?:the|a|each) (?:piece|text|article|table|chapter|footnote)s?)\b/,
  /^(?:explain|say|show (?:how|why|that|the reader)|describe|mention|add|cut|make|keep|use|write|when you)\b/,
  /(?:能不能|可不可以|能否|可否|可以|能)(?!告诉|查|看|完|好|写完|结束)|为[什啥]么?不(?![动走继])|好不好|(?<!没)好吗|行吗|行不行/,
  /^(?:把|写(?![了到完好得多])|讲|说清|说明|解释|交代|加|删|补|别|不要|少|多[写讲用引])|(?:写|讲|说)清楚|要(?:写|讲|回答|交代|解释)/,
);

/** It is about the prose, so even as a question it is a remark for the roles. */
export const ABOUT_PROSE = any(
  /\b(?:opening|intro\w*|ending|conclusion|paragraph|sentence|tone|voice|title|headline|example|argument|metaphor|jargon|too \w+)s?\b/,
  /开头|开篇|结尾|段落|[这那一二三]段|句子|语气|口吻|标题|例子|论证|比喻|术语|太.{1,4}了|有点/,
);

export const LASTING = any(
  /(?:^|[,.;:-] ?|\b(?:i|we|you)(?:'d| should| must| would)? |\band )(?:always|never(?! ?mind))\b/,
  /\b(?:from now on|going forward|in (?:the )?future|from here on|next time|in general|as a rule|generally|by default|ever again|for good)\b/,
  /\b(?:all|any|every|each)(?: of)?(?: my)?(?: future)? (?:pieces?|articles?|essays?|columns?|posts?|writing)\b|\bfuture (?:pieces|articles|essays|runs|drafts)\b/,
  /^remember\b(?! to)|\bi(?: really| much| usually| just)? (?:prefer|hate|dislike|detest|loathe|can'?t stand|like|love|tend to|don'?t like|do not like)\b(?! (?:this|that|it|the(?! (?:word|phrase|term|passive|oxford))|how|chapter|what|where|your)\b)/,
  /\bmy (?:house |usual |personal )?(?:style|rule|habit|preference)\b|\bhouse style\b|\b(?:any|every)thing i write\b|\bmy (?:editor|paper|magazine|readers?) (?:always|never)\b|\bi don'?t (?:do|use)\b|\bpet peeve\b|\bnot a fan of\b(?! (?:this|that|the)\b)|\bdon'?t ever\b/,
  /(?:^|[,。;我])(?:以后|今后|往后|下次|下回)|永远|从不|从来不|一向|一贯|向来|历来|每次|每一?篇|所有的?(?:文章|稿)|任何(?:文章|时候)|记住|长期|我(?:平时|通常|一般|一直)都?|我的(?:公众号|专栏|文章)|默认|再也不|从今|从现在[起开]/,
  /我(?:个人|一直|平时|通常|一般|比较|很|特别|最|更|就)*(?:不太?|不怎么)?(?:喜欢|讨厌|反感|偏好|偏爱|习惯|受不了|烦|爱用)(?!这|那|第|现在|你|[。!]*$)|我的(?:习惯|风格|偏好|文风)|我写(?:文章|东西|稿)/,
);

/** These keep a lasting word to the piece in hand. */
export const THIS_PIECE = any(
  /\b(?:this (?:piece|one|article|essay|time|draft|column)|chapter \w+|the (?:opening|intro|ending|conclusion))\b/,
  /这一?[篇次回]|本[篇文]|第.{1,2}[章节段]/,
);
export const OTHER_PIECES = any(
  /\b(?:future|from now on|going forward|next time|every piece|all my)\b/,
  /以后|今后|往后|下次|每一?篇/,
);

const WISH =
  /(?:(?:i want to|i'd like to|i need to|we need to|we should|let'?s|can we|could we|can you|could you|can i|i think|please|just) )*/
    .source;
const WISH_ZH = /(?:我们?|咱们?|想要?|要|得|还是|能不能|可以|请|先|给我)*/.source;
const opening = (en: RegExp, zh: RegExp) =>
  new RegExp(`(?:^|[,.;!。-] ?)(?:${WISH}(?:${en.source})\\b|${WISH_ZH}(?:${zh.source}))`);

export const RETURNS = opening(
  /go(?:ing)? back|back to|back up|roll ?(?:it )?back|revert|rewind|return to|take (?:me|us|it) back|step back|undo|revisit/,
  /回到|回退|退回|返回|倒回|回滚|撤销|撤回|退到|恢复到|回去|回上一步|[换改]回去/,
);

export const REDOES = any(
  opening(
    /re-?do|re-?run|restart|start (?:over|again|from scratch)|scrap|re-?write|repeat/,
    /重新|重做|重来|重写|重跑|从头|推倒/,
  ),
  /\b(?:do|run|write|try) .{1,30} (?:again|over)\b|\b(?:and|then) re-?do\b|\bneeds? (?:redoing|to be redone)\b/,
  /重做|重来|重跑|重新[做来跑列写搞弄定查审]|再[做来跑][一遍次]/,
);

export const FROM_THE_START = any(
  /\bstart (?:over|again|from scratch)\b|\b(?:very )?(?:beginning|start)[\s.!]*$/,
  /从头|最开始|推倒重来|全部重来/,
);

export const ONE_BACK = any(
  /\b(?:previous|last|earlier|one|a) (?:step|stage|gate|version|decision|approval)\b|(?:^|[,.] ?)(?:go back|roll ?back|undo|revert|back up)(?: that| it)?[\s.!]*$/,
  /\b(?:by (?:mistake|accident)|too (?:soon|early))\b|点错|按错/,
  /上一?[步个关版]|前一[步版]|刚才|一步|(?:^|[,。])(?:回退|退回去?|撤销|返回|回滚)[吧一下。!]*$/,
);

export const UNDOES_ROLLBACK = any(
  /\bundo (?:the|that|my)(?: last)? roll ?back\b/,
  /[撤取]销(?:刚才的?)?回[退滚]|取消回退/,
);

/** The writer's own material, given as words. */
export const TESTIFIES = any(
  /^(?:source|fyi|for the record|background|data|quote|my notes?|interview notes?|from my (?:notes|interview))\s*:/,
  /\bi (?:interviewed|spoke (?:to|with)|talked (?:to|with)|visited|witnessed|worked (?:there|at|for)|was (?:there|at the))\b|\b(?:told|wrote to|emailed) me\b(?! (?:not )?to\b)/,
  /^(?:补充一?[个条份点下]?)?(?:资料|材料|素材|来源|数据|背景|采访记录)\s*:|我.{0,6}(?:采访|走访|亲眼|实地)|(?:告诉我|跟我说|对我说)过?[,:]/,
);

/** What the writer's editor said is about the piece, and is no evidence for it. */
export const RELAYS = any(/\b(?:my|our) editor\b/, /(?<![位个名])(?:编辑|主编)(?:聊|说|跟|对|告诉|要|让)/);

/** Storing a file cannot be taken back, so only these do it without a second word. */
export const ADDS = any(
  /^(?:add|import|attach|upload|include|(?:also )?read|use|(?:new |another )?source|here'?s|here is)\b/,
  /^(?:再?[添追]?加|导入|上传|补充|参考|读一?下)|加[进上入]|也?算上/,
);

/** A file is named for its manner, which must not make it citable. */
export const IMITATES = any(
  /\b(?:(?:write|sound|read)s?(?: it)?(?: more)? like|in the (?:style|voice|manner|tone) of|imitate|for (?:the |its )?(?:style|voice|tone)|style (?:reference|guide))\b/,
  /模仿|仿照|文风|风格|口吻|语气|范文/,
);

export const OFFERS_SOURCE = any(
  /\b(?:add|import|attach|upload|here'?s|here is|found|i have|i've got)\b.{0,40}\b(?:sources?|pdf|file|folder|link|transcript|spreadsheet)\b/,
  /(?:添加|加|导入|上传|补充|找到|还有)了?.{0,8}(?:资料|材料|来源|文件|链接|文献|pdf)/,
);

/** With these, a file is named to be kept out or to be treated in some way. */
export const KEEPS_OUT = any(
  /\b(?:don'?t|do not|never|stop|ignore|avoid|drop|remove|less|too much|exclude|private|confidential|off the record)\b|\b(?:leave|keep)\b.*\bout\b/,
  /不要|别[用再引提写]|不用|不能[用引]|忽略|删掉|去掉|少[用引]|不可靠|私人|保密/,
);

/** "Add a source for that figure" asks a role to cite one. */
export const ABOUT_CITING = any(
  /\b(?:sources?|links?) (?:for|to)\b|\bmore sources\b|\bchapter\b/,
  /第.{1,2}[章节段]|数字|每[个处]|多[加补]|注明|标注/,
);

/** A few words about the run or its maker, with no subject from the piece. */
export const ABOUT_RUN = any(
  /\b(?:you|we|i|it|anything|hello|there|back|errors?|time|started)\b/,
  /[你我]|现在|开始|机|网|预算|核查|审稿|稿子|成稿|读了/,
);

/** Nothing but a question mark. */
export const BARE = /^\?+$/;

export const SETS_LENGTH = /\d[\d,k]* ?(?:words|characters)\b|[\d千万百]多? ?字/;

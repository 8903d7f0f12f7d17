import type { enReader } from './en-reader.ts';

export const zhReader: typeof enReader = {
  reader: {
    keys: {
      sentence: '逐句',
      chapter: '下一章、上一章',
      nextFinding: '下一处问题',
      waive: '豁免',
      comment: '批注',
      lock: '锁定',
      unlock: '解锁',
      endSearch: '结束搜索',
    },
    evidence: '证据',
    flagged: (n) => `${n} 句待看`,
    checking: '正在对照资料……',
    noClaim: '这句没有引用资料，也没有查出问题。',
    noPassage: '没有找到与这句对应的原文。',
    factCheck: '事实核查：',
    verdicts: {
      supported: '有据',
      overstated: '言过其实',
      unsupported: '无据',
      contradicted: '与资料相悖',
      'not-checked': '未核查',
    },
    stale: (verdict) => `已过期：原为${verdict}`,
    staleNote: '核查之后，这句话或它的资料又改过。',
    waived: (reason) => (reason ? `已豁免：${reason}` : '已豁免。'),
    waiveTitle: '豁免',
    waiveWhich: '豁免哪一条？',
    allFindings: (n) => `全部 ${n} 条`,
    yourComment: '你的批注：',
    commentTitle: '批注',
    commentHint: (exists) => `下次审稿或终审时，它会列为一条待办。${exists ? '清空即删除。' : ''}`,
    isLocked: '已锁定：模型不能改这句话。',
  },
};

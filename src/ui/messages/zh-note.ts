import type { enNote } from './en-note.ts';

export const zhNote: typeof enNote = {
  note: {
    keys: { note: '留言', confirm: '就这么办', correct: '换个意思', reword: '重写' },
    title: '留言',
    hint: '可以问进度、提要求、说偏好、要求回到某一步，或者给一份资料。会先告诉你是怎么理解的，确认后才生效。',
    understood: '你是这个意思吗？',
    intents: {
      question: '问问进展',
      instruction: '对这一篇的要求',
      preference: '长期的偏好',
      back: '回到前面某一步',
      source: '一份资料，或你自己的素材',
    },
    done: '记下了。',
  },
};

import type { PieceDocument } from './model/document.ts';
import type { PieceInput } from './types.ts';

type Bytes = string | Uint8Array;
/** Its name in a menu, and a few words on what it is for. */
type Label = [name: string, note: string];

interface Format {
  suffix: string;
  en: Label;
  zh: Label;
  /** It is a page to copy from, which the app opens at once. */
  preview?: true;
  load(): Promise<(document: PieceDocument, input: PieceInput) => Bytes | Promise<Bytes>>;
}

/** A new format is a file that writes it and an entry here. The command line and the app offer whatever is listed. */
export const FORMATS = {
  md: {
    suffix: '.md',
    en: ['Markdown', 'with numbered references'],
    zh: ['Markdown', '带编号的参考文献'],
    load: async () => (await import('./markdown.ts')).toMarkdown,
  },
  html: {
    suffix: '.html',
    en: ['Web page', 'one HTML file'],
    zh: ['网页', '单个 HTML 文件'],
    load: async () => (await import('./html/web-page.ts')).toWebPage,
  },
  docx: {
    suffix: '.docx',
    en: ['Word', 'with real footnotes'],
    zh: ['Word', '带真正的脚注'],
    load: async () => (await import('./docx/document.ts')).toDocx,
  },
  wechat: {
    suffix: '-wechat.html',
    preview: true,
    en: ['WeChat or Substack', 'a preview with a copy button'],
    zh: ['微信公众号或 Substack', '带复制按钮的预览页'],
    load: async () => (await import('./html/wechat.ts')).toWechatPreview,
  },
  bibtex: {
    suffix: '.bib',
    en: ['BibTeX', 'the references'],
    zh: ['BibTeX', '参考文献'],
    load: async () => (await import('./references/library.ts')).toBibtex,
  },
  'csl-json': {
    suffix: '.json',
    en: ['CSL-JSON', 'the references, for Zotero'],
    zh: ['CSL-JSON', '参考文献，可导入 Zotero'],
    load: async () => (await import('./references/library.ts')).toCslJson,
  },
  evidence: {
    suffix: '-evidence.html',
    en: ['Evidence report', 'for an editor; quotes your sources'],
    zh: ['证据报告', '给编辑看，含资料原文'],
    load: async () => (await import('./html/evidence.ts')).toEvidenceReport,
  },
} satisfies Record<string, Format>;

export type ExportFormat = keyof typeof FORMATS;
export const EXPORT_FORMATS = Object.keys(FORMATS) as ExportFormat[];

export const isPreview = (format: ExportFormat): boolean => 'preview' in FORMATS[format];

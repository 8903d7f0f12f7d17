const TAGS =
  'passage|input|brief|memory|sources?|skills?|locked|packet|role|format|claims?|findings?|evidence|earlier_chapters?|writer_note|last_findings|your_notes';
const OUR_TAG = new RegExp(`<(?=/?(?:${TAGS})[\\s>])`, 'gi');

/** Wraps text for a prompt, so that nothing inside can close its fence or open another. */
export function fence(tag: string, attributes: Record<string, string>, text: string): string {
  const listed = Object.entries(attributes).map(([name, value]) => ` ${name}="${value.replace(/["<>\n]/g, ' ')}"`);
  return `<${tag}${listed.join('')}>\n${text.trim().replace(OUR_TAG, '‹')}\n</${tag}>`;
}

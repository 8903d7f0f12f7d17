/** For a command that the writer may paste. A stranger may have chosen the name. */
export function shellWord(text: string): string {
  if (/^[\p{L}\p{N}\p{M}_./:@+-]+$/u.test(text)) return text;
  return process.platform === 'win32' ? `"${text}"` : `'${text.replaceAll("'", `'\\''`)}'`;
}

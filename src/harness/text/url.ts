/** Whether what the writer gave as a source is a web address, and not a path. */
export const isUrl = (ref: string): boolean => /^https?:\/\//i.test(ref);

// pdf.js sets no limit on what a stream unpacks to, so the bundle reports each buffer to readers/pdf/unpacking.ts.
import { readFile } from 'node:fs/promises';

const GROWS = 'const buffer2 = new Uint8Array(size);';

export const meteredPdf = {
  name: 'metered-pdf',
  setup(bundler) {
    bundler.onLoad({ filter: /pdf\.worker\.mjs$/ }, async ({ path }) => {
      const parts = (await readFile(path, 'utf8')).split(GROWS);
      if (parts.length !== 2) throw new Error('pdf.js has changed how it grows a buffer. Update metered-pdf.js.');
      return { contents: parts.join(`globalThis.onPdfBuffer?.(buffer.byteLength, size); ${GROWS}`) };
    });
  },
};

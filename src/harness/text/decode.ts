import { InputError } from '../errors.ts';
import { tell } from '../language.ts';
import { checkBytes, LIMITS } from '../limits.ts';

/** The detector's names for encodings that the decoder knows by others. */
const LABELS: Record<string, string> = {
  CP874: 'windows-874',
  CP932: 'shift_jis',
  CP949: 'euc-kr',
  'utf-16-be': 'utf-16be',
  'utf-16-le': 'utf-16le',
};
const BOM_BYTES = 3;

/** Text in any encoding, with LF line ends and no byte order mark. `charset` is a server's word on it. */
export async function decodeText(bytes: Uint8Array, charset?: string): Promise<string> {
  checkBytes(bytes.length, LIMITS.textBytes);
  const [{ decodeBuffer }, { chardet }] = await Promise.all([import('encoding-sniffer'), import('jschardet')]);
  const { encoding } = chardet.detect(bytes, { maxBytes: 2 ** 30, encodingEra: chardet.EncodingEra.MODERN_WEB });
  if (!encoding) throw new InputError(tell('It holds binary data, not text.', '它是二进制数据，不是文字。'));
  if (/^utf-32/i.test(encoding))
    throw new InputError(tell('It is encoded as UTF-32. Save it as UTF-8.', '它的编码是 UTF-32。请另存为 UTF-8。'));
  return withLfEnds(
    decodeBuffer(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), {
      // The detector weighs a page's `<meta charset>`, which is often left stale when a page is saved again.
      maxBytes: BOM_BYTES,
      transportLayerEncodingLabel: charset,
      defaultEncoding: LABELS[encoding] ?? encoding,
    }),
  );
}

export const withLfEnds = (text: string): string => text.replace(/^\ufeff+/, '').replace(/\r\r\n|\r\n?/g, '\n');

// What a failed request means. Status and code decide where they can; compatible endpoints give only wording for an
// unknown model, an empty account or a full context.
import { APIConnectionError, APIConnectionTimeoutError, APIError } from '@anthropic-ai/sdk';
import * as z from 'zod';
import { codeOf, messageOf } from '../harness/errors.ts';
import { tell } from '../harness/language.ts';
import { retryAfterMs } from '../harness/net/retry-after.ts';
import { redactMessage } from '../harness/settings/redact.ts';
import { withoutSecrets } from '../harness/settings/secrets.ts';
import { inert } from '../harness/text/inert.ts';
import { MalformedReply } from './message-builder.ts';

/** Waiting may cure these. */
export type PassingKind = 'busy' | 'server' | 'dropped' | 'stall' | 'refused' | 'unreachable' | 'silent' | 'malformed';
/** Only the writer can cure these. */
export type LastingKind = 'key' | 'forbidden' | 'spend-limit' | 'model' | 'endpoint';
/** The request itself is at fault. */
type RequestKind = 'overflow' | 'max-tokens' | 'max-tokens-or-overflow' | 'rejected';

export class Failure {
  readonly kind: PassingKind | LastingKind | RequestKind;
  /** One short line, safe to store and show. */
  readonly detail: string;
  readonly retryAfterMs: number | undefined;

  constructor(kind: Failure['kind'], detail: string, retryAfterMs?: number) {
    this.kind = kind;
    this.detail = detail;
    this.retryAfterMs = retryAfterMs;
  }
}

const LONGEST_DETAIL = 200;
const OUT_OF_MONEY =
  /spend_limit|credit balance|insufficient.(balance|quota|credit)|current.quota|usage limits|余额不足|欠费/i;
const TOO_LONG =
  /(prompt|input).{0,20}(too long|超长|exceeds)|context.(length|size|window|limit)|token limit|too many (input )?tokens|上下文/i;
const OUTPUT_LIMIT = /max_(new_|output_|completion_)?tokens|in the completion/i;
const UNKNOWN_MODEL =
  /^model:|(unknown|invalid|unsupported|no such|not found the) model|model.{0,80}(not.(found|exist)|not a valid)|supported.{0,10}model names|模型不存在/i;
const BROKEN_SOCKET = ['ECONNRESET', 'EPIPE', 'UND_ERR_SOCKET', 'UND_ERR_CLOSED'];
/** The statuses that an error in mid-stream stands for. */
const STATUS_OF_TYPE: Record<string, number> = {
  invalid_request_error: 400,
  authentication_error: 401,
  billing_error: 402,
  permission_error: 403,
  rate_limit_error: 429,
  overloaded_error: 529,
};

export function safeDetail(text: string, key: string): string {
  const line = withoutSecrets(redactMessage(inert(text), key))
    .replace(/\s+/g, ' ')
    .trim();
  return line.length > LONGEST_DETAIL ? `${line.slice(0, LONGEST_DETAIL).toWellFormed()}…` : line;
}

const plainErrorSchema = z.object({ error: z.string() });

function wordsOf(error: APIError): string {
  const words = error.apiMessage ?? plainErrorSchema.safeParse(error.error).data?.error;
  if (typeof words === 'string') return words;
  return /<(!doctype|html)/i.test(error.message)
    ? tell('a web page', '一个网页')
    : error.message.replace(/^\d{3} /, '');
}

function kindOfAnswer(error: APIError, words: string): Failure['kind'] {
  const status = error.status ?? STATUS_OF_TYPE[error.type ?? ''] ?? 500;
  const all = `${words} ${error.type} ${error.errorCode}`;
  const shouldRetry = error.headers?.get('x-should-retry');
  if (status === 401) return 'key';
  if (status === 402 || OUT_OF_MONEY.test(all)) return 'spend-limit';
  if (status === 403) return 'forbidden';
  if (status === 429 || status === 529) return 'busy';
  if (status === 413) return 'overflow';
  if (UNKNOWN_MODEL.test(words)) return 'model';
  if (status < 400 || [404, 405, 410, 501].includes(status)) return 'endpoint';
  if (status < 500 && OUTPUT_LIMIT.test(all)) return TOO_LONG.test(all) ? 'max-tokens-or-overflow' : 'max-tokens';
  if (TOO_LONG.test(all)) return 'overflow';
  if (error.status && shouldRetry) return shouldRetry === 'true' ? 'server' : 'rejected';
  return status >= 500 || status === 408 || status === 409 ? 'server' : 'rejected';
}

function rootOf(error: unknown): unknown {
  if (error instanceof AggregateError && error.errors.length > 0) return rootOf(error.errors[0]);
  return error instanceof Error && error.cause ? rootOf(error.cause) : error;
}

/** `answered`: the response's headers had arrived. */
export function classify(error: unknown, key: string, answered: boolean): Failure {
  if (error instanceof Failure) return error;
  if (error instanceof MalformedReply) return new Failure('malformed', safeDetail(error.message, key));
  if (error instanceof SyntaxError)
    return new Failure('malformed', tell('the stream held an event that was not JSON', '数据流里有不是 JSON 的事件'));
  if (error instanceof APIError && !(error instanceof APIConnectionError)) {
    const words = wordsOf(error);
    const detail = safeDetail([error.status, words].filter(Boolean).join(' '), key);
    return new Failure(kindOfAnswer(error, words), detail, retryAfterMs(error.headers));
  }
  if (error instanceof APIConnectionTimeoutError) return new Failure('stall', tell('no answer in time', '超时未答'));
  const root = rootOf(error);
  const code = codeOf(root) ?? '';
  if (code === 'ECONNREFUSED') return new Failure('refused', tell('connection refused', '连接被拒绝'));
  const detail = safeDetail(code || messageOf(root), key);
  return new Failure(answered || BROKEN_SOCKET.includes(code) ? 'dropped' : 'unreachable', detail);
}

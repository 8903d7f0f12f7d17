// What the writer is told when the endpoint fails: the cause, and what to change. The app and the command line each
// add their own way to go on.
import { NeedsWriter, type PauseCause } from '../harness/errors.ts';
import { tell } from '../harness/language.ts';
import { type Endpoint, settingName } from '../harness/settings/endpoint.ts';
import { redactProse } from '../harness/settings/redact.ts';
import type { Failure } from './failure.ts';

const WAIT_REASONS: Partial<Record<Failure['kind'], [string, string]>> = {
  busy: ['The endpoint is busy', '接口繁忙'],
  server: ['The endpoint failed', '接口出错'],
  dropped: ['The connection dropped', '连接中断'],
  stall: ['The endpoint went silent', '接口没有回音'],
  malformed: ['The reply was malformed', '回复格式有误'],
};

const aside = ({ detail }: Failure): string => tell(` (${detail})`, `（${detail}）`);

export const waitReason = (failure: Failure): string =>
  tell(...(WAIT_REASONS[failure.kind] ?? ['The endpoint cannot be reached', '连不上接口'])) + aside(failure);

export function pauseFor(failure: Failure, endpoint: Endpoint, model: string): NeedsWriter {
  const where = redactProse(endpoint.baseUrl, endpoint.apiKey);
  const why = aside(failure);
  const key = settingName(endpoint, 'apiKey');
  const address = settingName(endpoint, 'baseUrl');
  const chosen = settingName(endpoint, 'model');
  const pause = (cause: PauseCause, en: string, zh: string) => new NeedsWriter(cause, tell(en, zh));
  switch (failure.kind) {
    case 'key':
      return pause(
        'key',
        `${where} refused the API key${why}. Check ${key}.`,
        `${where} 拒绝了 API 密钥${why}。请检查 ${key}。`,
      );
    case 'forbidden':
      return pause(
        'key',
        `${where} denied access${why}. Check that ${key} may use ${model} from your region.`,
        `${where} 拒绝访问${why}。请确认 ${key} 在你所在的地区可以使用 ${model}。`,
      );
    case 'spend-limit':
      return pause(
        'spend-limit',
        `The account at ${where} is out of credit or at its spend limit${why}. Add credit or raise the limit.`,
        `${where} 的账户余额不足或已到消费上限${why}。请充值或调高上限。`,
      );
    case 'model':
      return pause(
        'model',
        `${where} has no model "${model}"${why}. Set ${chosen} to one that it serves.`,
        `${where} 没有“${model}”这个模型${why}。请把 ${chosen} 改成它提供的模型。`,
      );
    case 'endpoint':
    case 'silent':
      return pause(
        'model',
        `${where} does not answer as a Messages API${why}. Set ${address} to the provider's Anthropic-compatible address.`,
        `${where} 的回答不是 Messages API 的格式${why}。请把 ${address} 改成服务商兼容 Anthropic 的地址。`,
      );
    case 'refused':
    case 'unreachable':
      return pause(
        'outage',
        `Cannot reach ${where}${why}. Check ${address}, the network and any proxy.`,
        `连不上 ${where}${why}。请检查 ${address}、网络和代理。`,
      );
    default: {
      const minutes = Math.ceil((failure.retryAfterMs ?? 0) / 60_000);
      const busy = failure.kind === 'busy';
      return pause(
        'outage',
        `${where} ${busy ? 'is still rate-limited or overloaded' : 'keeps failing'}${why}. Finished work is saved: go on ${minutes > 1 ? `in ${minutes} minutes` : 'later'}.`,
        `${where} ${busy ? '仍在限流或过载' : '持续出错'}${why}。已完成的工作都已保存，请${minutes > 1 ? `在 ${minutes} 分钟后` : '稍后'}继续。`,
      );
    }
  }
}

// A Messages API on loopback that answers as a dull but careful model would, from the request alone.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { answerFor } from './answer.js';
import { readCall } from './call.js';
import { messageFor, pause, sendError, sendMessage } from './wire.js';

export { say, toolUse } from './blocks.js';

/**
 * `script({packet, turn, body, headers, answer, index})` sees each request and may be async. `turn` counts the
 * model's earlier turns in the request, `index` all earlier requests, and `answer` is the content that would be sent.
 * It returns nothing, replacement content (a list of blocks), or an object with any of:
 *
 *   content, stopReason, stopDetails
 *   usage      replaces the counts; null leaves them out
 *   error      {status, type?, message?, code?, headers?, body?}: an HTTP error; `body` replaces the JSON
 *   stream     'stall' (no headers), or halfway through the content 'cut', 'close', 'stall-mid' or 'error-event'
 *   delayMs    before the first byte
 *   paceMs     between deltas
 *   deltaChars the most characters in a delta
 *
 * A tool_use block may give `json`, the text to stream in place of its input.
 * `requests` holds `{packet, turn, body, headers}` for each request, unless `keep` is false.
 */
export async function startStandIn({ script, port = 0, keep = true } = {}) {
  const requests = [];
  let count = 0;

  async function serve(request, response) {
    if (request.method !== 'POST' || request.url.split('?')[0] !== '/v1/messages') {
      return sendError(response, { status: 404, message: 'Not found' });
    }
    const body = await json(request).catch(() => undefined);
    if (!Array.isArray(body?.messages)) return sendError(response, { status: 400, message: 'messages: required' });

    const call = readCall(body);
    const seen = { packet: call.packet, turn: call.turn, body, headers: request.headers };
    if (keep) requests.push(seen);
    const index = count++;
    const answer = answerFor(call);
    const scripted = (await script?.({ ...seen, answer, index })) ?? {};
    const plan = Array.isArray(scripted) ? { content: scripted } : scripted;

    if (plan.delayMs) await pause(response, plan.delayMs);
    if (plan.error) return sendError(response, plan.error);
    await sendMessage(response, messageFor(body, { content: answer, ...plan }), { ...plan, streamed: body.stream });
  }

  const server = createServer((request, response) =>
    serve(request, response).catch((error) => {
      // Not a 500, which the product would patiently retry.
      console.error(error);
      if (response.headersSent) response.destroy();
      else sendError(response, { status: 400, message: `The stand-in failed: ${error.message}` });
    }),
  );
  await once(server.listen(port, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${server.address().port}`,
    requests,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}

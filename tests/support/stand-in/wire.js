// The wire format of the Messages API: whole messages, event streams, errors, and the ways in which a stream breaks.
import { createHash } from 'node:crypto';

const ERROR_TYPES = {
  400: 'invalid_request_error',
  401: 'authentication_error',
  402: 'billing_error',
  403: 'permission_error',
  404: 'not_found_error',
  413: 'request_too_large',
  429: 'rate_limit_error',
  529: 'overloaded_error',
};

const tokensOf = (data) => Math.ceil(Buffer.byteLength(JSON.stringify(data)) / 3.5);

/** Ends early when the client leaves. */
export function pause(response, ms) {
  return new Promise((resolve) => {
    const end = () => {
      clearTimeout(timer);
      response.off('close', end);
      resolve();
    };
    const timer = setTimeout(end, response.destroyed ? 0 : ms);
    response.on('close', end);
  });
}

function errorBody({ status, type = ERROR_TYPES[status] ?? 'api_error', message = type, code }) {
  return { type: 'error', error: { type, message, ...(code && { details: { error_code: code } }) } };
}

export function sendError(response, error) {
  const body = error.body ?? errorBody(error);
  response.writeHead(error.status, { 'content-type': 'application/json', ...error.headers });
  response.end(typeof body === 'string' ? body : JSON.stringify(body));
}

export function messageFor(body, { content, stopReason, stopDetails, usage }) {
  const id = createHash('sha256').update(JSON.stringify(body.messages)).digest('hex').slice(0, 20);
  const counted = {
    input_tokens: tokensOf([body.tools, body.system, body.messages]),
    output_tokens: tokensOf(content),
  };
  return {
    id: `msg_${id}`,
    type: 'message',
    role: 'assistant',
    model: body.model,
    content: content.map((block, n) => (block.type === 'tool_use' ? { id: `toolu_${id}${n}`, ...block } : block)),
    stop_reason: stopReason ?? (content.some(({ type }) => type === 'tool_use') ? 'tool_use' : 'end_turn'),
    stop_sequence: null,
    stop_details: stopDetails ?? null,
    usage: usage === null ? undefined : (usage ?? counted),
  };
}

/** A block as it starts, and the deltas that fill it. */
function unfold({ json, ...block }, deltaChars) {
  const pieces = new RegExp(`.{1,${deltaChars}}`, 'gsu');
  const deltas = (type, field, text) => (text.match(pieces) ?? []).map((piece) => ({ type, [field]: piece }));
  switch (block.type) {
    case 'text':
      return [{ ...block, text: '' }, deltas('text_delta', 'text', block.text)];
    case 'thinking':
      return [
        { ...block, thinking: '', signature: '' },
        [
          ...deltas('thinking_delta', 'thinking', block.thinking),
          { type: 'signature_delta', signature: block.signature },
        ],
      ];
    case 'tool_use':
    case 'server_tool_use':
      return [{ ...block, input: {} }, deltas('input_json_delta', 'partial_json', json ?? JSON.stringify(block.input))];
    default:
      return [block, []];
  }
}

function eventsOf({ content, stop_reason, stop_details, usage, ...message }, deltaChars) {
  const blocks = content.flatMap((block, index) => {
    const [content_block, deltas] = unfold(block, deltaChars);
    return [
      { type: 'content_block_start', index, content_block },
      ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
      { type: 'content_block_stop', index },
    ];
  });
  const opening = { ...message, content: [], stop_reason: null, usage: usage && { ...usage, output_tokens: 1 } };
  return [
    { type: 'message_start', message: opening },
    { type: 'ping' },
    ...blocks,
    { type: 'message_delta', delta: { stop_reason, stop_sequence: null, stop_details }, usage },
    { type: 'message_stop' },
  ];
}

const frame = (event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`;

export async function sendMessage(response, message, { streamed, stream: fault, paceMs, deltaChars = 48 }) {
  if (fault === 'stall') return;
  if (!streamed) {
    response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(message));
    return;
  }
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  const events = eventsOf(message, deltaChars);
  for (const event of fault ? events.slice(0, Math.ceil(events.length / 2)) : events) {
    if (response.destroyed) return;
    response.write(frame(event));
    if (paceMs && event.type === 'content_block_delta') await pause(response, paceMs);
  }
  if (fault === 'cut') response.write(': cut\n\n', () => response.destroy());
  else if (fault === 'error-event') response.end(frame(errorBody({ status: 529, message: 'Overloaded' })));
  else if (fault !== 'stall-mid') response.end();
}

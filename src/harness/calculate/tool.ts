import * as z from 'zod';
import { Refusal, type Tool } from '../calls/tool.ts';
import { CONSTANTS } from './constants.ts';
import { inputSchema, shapesOf, type Traced, traceInputs } from './inputs.ts';
import { checkNumerals, checkProgram, checkWords, isSourceLabel } from './literals.ts';
import { citablePart, recordOf } from './record.ts';
import { checkDependence, labelOf, type Result, resultsIn, valuesOf } from './results.ts';
import { type Answer, inSandbox, type Limits } from './sandbox.ts';

const LIMITS: Limits = { seconds: 5, megabytes: 128 };
const MAX_RESULTS = 60;

const input = z.object({
  purpose: z
    .string()
    .trim()
    .min(1)
    .max(200)
    .describe("What is worked out, in the piece's language, without the result"),
  inputs: z.array(inputSchema).min(1).max(40),
  program: z
    .string()
    .max(4000)
    .describe(
      "A JavaScript function's body, which returns a number or an object of numbers, rounded as you will print them",
    ),
  unit: z.string().trim().max(30).optional().describe('Of the results, such as "%". Or return strings such as "4.5%"'),
});

function jsonOf(answer: Answer, limits: Limits, inputs: Traced[]): string {
  if ('json' in answer) return answer.json;
  const why = {
    time: `The program was stopped after ${limits.seconds} s. Look for a loop that never ends, and use a formula where one exists.`,
    memory: `The program ran out of its ${limits.megabytes} MB of memory. Keep running totals instead of building large arrays or strings.`,
    error: `The program failed: ${answer.detail}. It is a function's body in plain JavaScript, with its inputs as variables and no files, network, dates or random numbers.${shapesOf(inputs)}`,
  };
  throw new Refusal(why[answer.fault]);
}

function checkResults(results: Result[], inputs: Traced[]): void {
  const missing = results.find(({ value }) => value === null);
  if (missing || results.length === 0) {
    throw new Refusal(
      `"${missing ? labelOf(missing) : 'result'}" is not a number. End the program with return, and look for an ` +
        `empty cell, a wrong column name or a division by zero.${shapesOf(inputs)}`,
    );
  }
  if (results.length > MAX_RESULTS)
    throw new Refusal(`Return at most ${MAX_RESULTS} values: those that the piece needs.`);
  const texts = results
    .flatMap(({ path, value, unit }) => [...path, value, unit])
    .filter((one) => typeof one === 'string');
  for (const text of texts.filter((one) => !isSourceLabel(one, inputs))) {
    const where = 'a text that the program returned (return each number as a value of its own)';
    checkNumerals(text, where, inputs);
    checkWords(text, where, inputs);
  }
}

/** `entry` is the bundled `thread.ts`. */
export const calculator = (entry: URL, limits = LIMITS): Tool<z.infer<typeof input>> => ({
  name: 'calculate',
  description:
    'Works out a figure that no source states (a share, a change, a total) from figures or tables that sources do ' +
    'state, and stores it as a source that you can cite. Every other number must be an input: the program may hold ' +
    `only ${CONSTANTS}.`,
  input,
  describe: ({ purpose }) => purpose,
  async run({ purpose, program, unit = '', inputs: declared }, context) {
    const inputs = traceInputs(declared, context);
    checkWords(purpose, 'the purpose', inputs);
    checkWords(unit, 'the unit', inputs);
    checkProgram(program, `${purpose} ${unit}`, inputs);
    for (const { name } of inputs) checkProgram(name, '', inputs);
    const results = await inSandbox({ entry, limits, signal: context.signal }, async (run) => {
      const returned = resultsIn(jsonOf(await run({ program, inputs: valuesOf(inputs) }), limits, inputs));
      checkResults(returned, inputs);
      await checkDependence(returned, program, inputs, run);
      return returned;
    });
    const source = context.keep(recordOf({ purpose, unit, program, inputs, results }));
    return `Stored as @${source.key}; cite that for the result.\n${context.show([citablePart(source)])}`;
  },
});

export const calculateTool: Tool = calculator(new URL('./calculator.js', import.meta.url));

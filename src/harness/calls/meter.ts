// The cost cap. Each request holds the most that it could cost, and may write only as much as it holds, so requests
// side by side cannot pass the cap together.
import { NeedsWriter } from '../errors.ts';
import { tell } from '../language.ts';
import type { State } from '../run/state.ts';
import type { Tool } from './tool.ts';
import type { Spend, ToolCall } from './worker.ts';

/** A long chapter and the thinking before it. With room for less, the run pauses. */
const LEAST_OUTPUT = 8000;
/** With room for less, a request waits for the others to end. */
const AMPLE_OUTPUT = 16_000;

/** `fee` is the most that one use can cost. */
export type PaidTool<Input = unknown> = Tool<Input> & { fee?: Spend };

export const feesOf = (uses: readonly ToolCall[], tools: readonly PaidTool[]): Spend[] =>
  uses.flatMap(({ name }) => tools.find((tool) => tool.name === name)?.fee ?? []);

/** A model with a price counts against the dollars, and any other against the tokens. */
type Unit = 'usd' | 'tokens';
const unitOf = ({ usd }: Spend): Unit => (usd === null ? 'tokens' : 'usd');
const amountOf = (spend: Spend): number => spend.usd ?? spend.inputTokens + spend.outputTokens;
const total = (spends: readonly Spend[], unit: Unit): number =>
  spends.reduce((sum, spend) => sum + (unitOf(spend) === unit ? amountOf(spend) : 0), 0);

export interface Allowance {
  outputTokens: number;
  /** The cap, and not the model, set the limit. */
  reduced: boolean;
}

export class Meter {
  readonly #state: State;
  readonly #callsUnderWay: () => number;
  readonly #held = new Map<string, Spend[]>();
  #waiting: (() => void)[] = [];

  constructor(state: State, callsUnderWay: () => number) {
    this.#state = state;
    this.#callsUnderWay = callsUnderWay;
  }

  #free(unit: Unit): number {
    const { spent, limits } = this.#state;
    return (
      limits[unit] - (unit === 'usd' ? spent.usd : spent.unpricedTokens) - total([...this.#held.values()].flat(), unit)
    );
  }

  /** Waits for another call to release what it holds. Where none holds anything, the cap is reached. */
  #makeRoom(unit: Unit): Promise<void> {
    if (this.#held.size) return new Promise((resolve) => this.#waiting.push(resolve));
    const { spent, limits } = this.#state;
    throw new NeedsWriter(
      'cap',
      unit === 'usd'
        ? tell(
            `The next call could pass the cost cap of $${limits.usd} ($${spent.usd.toFixed(2)} spent).`,
            `下一次调用可能超出 $${limits.usd} 的费用上限（已用 $${spent.usd.toFixed(2)}）。`,
          )
        : tell(
            `This model's price is unknown, and the next call could pass the cap of ${limits.tokens} tokens.`,
            `这个模型的价格未知，而下一次调用可能超出 ${limits.tokens} 个 token 的上限。`,
          ),
    );
  }

  /**
   * Holds a request's share of what is left. `cost` is the most that it can come to with so many output tokens, and
   * `needed` is set once a smaller allowance has proved too small.
   */
  async admit(call: string, cost: (outputTokens?: number) => Spend, needed = 0): Promise<Allowance> {
    this.release(call);
    const [bare, full] = [cost(0), cost()];
    const [unit, most] = [unitOf(full), full.outputTokens];
    const tokensFor = (amount: number): number =>
      amount >= amountOf(full)
        ? most
        : Math.floor((most * (amount - amountOf(bare))) / (amountOf(full) - amountOf(bare)));
    // What costs nothing passes no cap.
    while (amountOf(full) > 0) {
      const free = this.#free(unit);
      const least = Math.min(most, Math.max(needed, this.#held.size ? AMPLE_OUTPUT : LEAST_OUTPUT));
      if (tokensFor(free) >= least) {
        const share = free / Math.max(1, this.#callsUnderWay() - this.#held.size);
        const outputTokens = Math.min(tokensFor(free), Math.max(tokensFor(share), least, AMPLE_OUTPUT));
        this.#held.set(call, [cost(outputTokens)]);
        return { outputTokens, reduced: outputTokens < most };
      }
      await this.#makeRoom(unit);
    }
    return { outputTokens: Number.POSITIVE_INFINITY, reduced: false };
  }

  /** Holds the fees of a turn's tool calls, all of them or none. */
  async reserve(call: string, fees: Spend[]): Promise<void> {
    const short = () => fees.map(unitOf).find((unit) => total(fees, unit) > this.#free(unit));
    for (let unit = short(); unit; unit = short()) await this.#makeRoom(unit);
    this.#held.set(call, fees);
  }

  /** Once what the call really spent is journalled. */
  release(call: string): void {
    if (this.#held.delete(call)) for (const wake of this.#waiting.splice(0)) wake();
  }
}

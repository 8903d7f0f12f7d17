import { InputError } from '../../errors.ts';
import { tell } from '../../language.ts';

/** Part of a run's records is gone or changed. The run does not go on, and nothing in it is touched. */
export class Damaged extends InputError {
  /** What is wrong, without the way on. */
  readonly what: string;

  constructor(what: string) {
    super(
      tell(
        `${what} The run's Markdown files are untouched. Copy what is sound to a new run with: creator-tui recover`,
        `${what}Markdown 文件都没有动过。可以把完好的部分复制成新的一篇：creator-tui recover`,
      ),
    );
    this.what = what;
  }
}

export const missing = (path: string): Damaged => new Damaged(tell(`${path} is missing.`, `${path} 不见了。`));

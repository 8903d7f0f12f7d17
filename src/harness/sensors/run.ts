import { citation } from './citation.ts';
import { drift } from './drift.ts';
import { figure } from './figure.ts';
import { language } from './language.ts';
import { length } from './length.ts';
import { overlap } from './overlap.ts';
import { pairing } from './pairing.ts';
import { quote } from './quote.ts';
import { repetition } from './repetition.ts';
import { style } from './style.ts';
import type { Finding, Sensor, SensorInput } from './types.ts';
import { uncited } from './uncited.ts';
import { unverified } from './unverified.ts';

const SENSORS = {
  length,
  citation,
  figure,
  pairing,
  quote,
  uncited,
  unverified,
  drift,
  overlap,
  language,
  repetition,
  style,
} satisfies Record<string, Sensor>;

export type SensorName = keyof typeof SENSORS;
const SENSOR_NAMES = Object.keys(SENSORS) as [SensorName, ...SensorName[]];

/** The findings in the order of the text. */
export const runSensors = (input: SensorInput, names: readonly SensorName[] = SENSOR_NAMES): Finding[] =>
  [...new Set(names)].flatMap((name) => SENSORS[name](input)).sort((a, b) => a.from - b.from);

// A finding says what is wrong, then what to do about it. A role is told its tools and marks; the writer is not.
import type { Lang } from '../text/types.ts';
import type { SensorInput } from './types.ts';

export const FOR_A_ROLE = ' ⇒ ';

/** At publishing it is the writer who reads the findings, whoever wrote the text. */
export const writerReads = ({ author, publishing }: SensorInput): boolean =>
  author === 'writer' || publishing !== undefined;

export const advised = (input: SensorInput, fault: string, forRole: string, forWriter = forRole): string =>
  writerReads(input) ? fault + forWriter : fault.trimEnd() + FOR_A_ROLE + forRole;

/** A sensor's tag, and the words at fault where the message itself opens with them. */
const TAG = /\[[a-z]+\] (?:(“[^”\n]*”)[:：] ?(?=.{0,24}\1)|(?=“|Chapter |The piece |章节 |全文))/;

/** What a role was told, as the writer is shown it: on each line, the fault without the sensor's tag or the advice. */
export const faultIn = (problem: string): string =>
  problem
    .split('\n')
    .map((line) => line.replace(TAG, '').split(FOR_A_ROLE)[0])
    .join('\n');

const NAMES: Record<string, Record<Lang, string>> = {
  length: { en: 'length', zh: '字数' },
  citation: { en: 'citation', zh: '引用' },
  figure: { en: 'figure', zh: '数字' },
  pairing: { en: 'pairing', zh: '张冠李戴' },
  quote: { en: 'quotation', zh: '引语' },
  uncited: { en: 'no citation', zh: '缺少出处' },
  unverified: { en: 'unverified', zh: '待核实' },
  drift: { en: 'changed claim', zh: '改了原意' },
  overlap: { en: 'copied', zh: '照抄' },
  language: { en: 'language', zh: '语言' },
  repetition: { en: 'repetition', zh: '重复' },
  style: { en: 'style', zh: '文风' },
};

/** What the writer calls a sensor. One that is not listed goes by its own name. */
export const sensorName = (sensor: string, lang: Lang): string => NAMES[sensor]?.[lang] ?? sensor;

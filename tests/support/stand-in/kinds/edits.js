import { lengthKeeper, openingOf, prefixed, sentencesOfDraft } from '../draft.js';
import { Pen } from '../prose.js';
import { countOf } from '../text.js';

/** Cuts the sentence that an instruction names, unless asked to develop it. With none named, it adds a sentence. */
function carryOut(call, instruction, sentences, take) {
  const words = typeof instruction === 'string' ? instruction : instruction.text;
  const named = sentences.find((sentence) => words.includes(openingOf(sentence)));
  const target = named ?? sentences.findLast(({ cited }) => !cited);
  if (!target) return [];
  sentences.splice(sentences.indexOf(target), 1);
  const { chapter, text: old } = target;
  const pen = new Pen(call.lang, 'revision', old);
  const added = pen.write('long');
  if (named && !words.includes(call.phrases.thin[1])) {
    if (take(chapter, -countOf(old))) return [{ chapter, old, new: '' }];
  } else if (take(chapter, countOf(added))) return [{ chapter, old, new: pen.join([old, added]) }];
  return [{ chapter, old, new: pen.join(pen.filler(countOf(old))) }];
}

/** Brings a chapter that is outside its budget to its aim, cutting uncited sentences first. */
function fit(call, sentences) {
  const { aim, now } = call.packet.budget.chapter;
  if (now < aim) {
    const pen = new Pen(call.lang, 'fit', call.packet.item?.id, now);
    const longer = ({ chapter, text }) => ({ chapter, old: text, new: `${text}\n\n${pen.paragraphs(aim - now, [])}` });
    return sentences.slice(-1).map(longer);
  }
  const cuts = [];
  let over = now - aim;
  for (const { chapter, text } of sentences.toReversed().toSorted((a, b) => a.cited - b.cited)) {
    if (countOf(text) > over) continue;
    over -= countOf(text);
    cuts.push({ chapter, old: text, new: '' });
  }
  return cuts;
}

export function edits(call) {
  const { item } = call.packet;
  const sentences = sentencesOfDraft(call, item?.id);
  const { min, max, now } = call.packet.budget?.chapter ?? {};
  if (item?.instructions && (now < min || now > max)) return fit(call, sentences);
  const take = lengthKeeper(call);
  if (item?.instructions?.length) return item.instructions.flatMap((each) => carryOut(call, each, sentences, take));

  const { voice } = call.phrases;
  const target = sentences.find(({ cited, text }, n) => n > 1 && !cited && !/[\d[“"]/.test(text));
  if (!target || target.text.startsWith(voice) || !take(target.chapter, countOf(voice))) return [];
  return [prefixed(target, voice)];
}

/** The whole draft with those edits made. */
export function rewritten(call) {
  const { text } = call.inputs.findLast(({ path }) => path === 'manuscript');
  return edits(call).reduce((draft, edit) => draft.replace(edit.old, () => edit.new), text);
}

import { messagesOf, type Said } from '../../agent/conversation.js';
import type { Message, Model } from '../../agent/model.js';
import { definitionsOf, readReply } from '../../agent/offer.js';
import { SUBMIT_ANALYSIS } from '../../agent/submissions.js';
import { hasTesseract } from '../../documents/tesseract.js';
import { type Diagnosis, fail, off, ok, warn } from './check.js';

const TRIES = 3;
const OFFER = { submit: SUBMIT_ANALYSIS, tools: [] };
const ASK: Message = {
  role: 'user',
  content: `用户请你审查这句宣传语：“本产品收益稳健”。请调用 ${SUBMIT_ANALYSIS.name} 提交分析，不要用文字回答。`,
};

const TOOL_ADVICE =
  'Turn on tool calling in the server (vLLM: --enable-auto-tool-choice and a --tool-call-parser; llama.cpp: ' +
  '--jinja), try CPIR_MODEL_TOOL_CHOICE=required, or serve a model that was trained to call tools.';

/** Asks for the tool call that every review begins with, and corrects a bad one as a review would. */
export async function examineModel(model: Model | null, name: string | undefined): Promise<Diagnosis> {
  if (!model || !name)
    return warn('None, so the rules run and meaning is not checked.', 'Set CPIR_MODEL_URL and CPIR_MODEL.');
  const said: Said[] = [];
  while (said.length < TRIES) {
    const began = performance.now();
    const reply = await model.complete({
      model: name,
      messages: messagesOf([ASK], said),
      tools: definitionsOf(OFFER),
    });
    const reading = readReply(reply, OFFER);
    if (reading.kind === 'filtered')
      return fail(
        `The content filter in front of ${name} blocked a harmless request.`,
        'Ask its provider to relax it.',
      );
    if (reading.kind === 'submitted')
      return said.length === 0
        ? ok(`${name} made a valid tool call in ${((performance.now() - began) / 1000).toFixed(1)} s.`)
        : warn(`${name} made a valid tool call only at try ${said.length + 1}.`, TOOL_ADVICE);
    said.push({ reply, reading });
  }
  const faults = new Set(said.flatMap(({ reading }) => (reading.kind === 'bad' ? reading.fault : [])));
  return fail(
    `${name} answers, but made no valid tool call in ${TRIES} tries (${[...faults].join(', ')}).`,
    TOOL_ADVICE,
  );
}

/** A server may drop a picture without a word, so the model is asked something that only the picture tells. */
async function sees(vision: Model, name: string): Promise<boolean> {
  const { default: sharp } = await import('sharp');
  const picture = sharp({ create: { width: 224, height: 224, channels: 3, background: '#00a000' } });
  const url = `data:image/png;base64,${(await picture.png().toBuffer()).toString('base64')}`;
  const content = [
    { type: 'image_url' as const, image_url: { url } },
    { type: 'text' as const, text: '这张图片是什么颜色？只答颜色。' },
  ];
  const reply = await vision.complete({ model: name, messages: [{ role: 'user', content }], tools: [] });
  return /绿|綠|green/i.test(reply.content);
}

export async function examinePictures(vision: Model | null, name: string | undefined): Promise<Diagnosis> {
  if (vision && name)
    return (await sees(vision, name))
      ? ok(`Read by ${name}.`)
      : fail(
          `${name} could not tell the colour of a picture.`,
          'Set CPIR_VISION_MODEL to a model that takes images.',
        );
  return (await hasTesseract())
    ? ok('Read by Tesseract.')
    : off(
        'Not read, so posters and scans go to a person.',
        'Set CPIR_VISION_MODEL, or install Tesseract with its chi_sim data.',
      );
}

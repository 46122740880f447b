import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { loadLibrary } from '../../src/knowledge/library.js';
import { splitDocument } from '../../src/knowledge/split.js';

export const library = loadLibrary();
export const scope = { asOf: '2026-12-01', product: null, channel: null };

/** What the store is to a retriever. */
export function memorySource() {
  const documents = new Map();
  const saved = new Map();
  let revision = 0;
  return {
    add(name, content) {
      const { id, passages } = splitDocument({ name, text: content }, library.regulations);
      documents.set(id, passages);
      revision++;
      return id;
    },
    remove(id) {
      documents.delete(id);
      revision++;
    },
    revision: async () => String(revision),
    passages: async () => [...documents.values()].flat(),
    vectors: async (model, hashes) =>
      new Map(
        hashes.filter((hash) => saved.has(model + hash)).map((hash) => [hash, saved.get(model + hash)]),
      ),
    async saveVectors(model, entries) {
      for (const [hash, vector] of entries) saved.set(model + hash, vector);
    },
  };
}

/** Answers each request with the `[status, body]` that `reply` gives, or drops it if that is null. */
export async function serve(reply) {
  const server = createServer(async (request, response) => {
    const answer = await reply(request, await text(request));
    if (!answer) return response.destroy();
    response.writeHead(answer[0], { 'content-type': 'application/json' }).end(JSON.stringify(answer[1]));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

/**
 * A scripted embedding model: a bag of characters, to which 鸵鸟 and "ostrich" mean the same and outweigh all
 * else. Changing `model.salt` or `model.size` makes it another model.
 */
export async function embeddingServer() {
  const model = { size: 128, salt: 1, status: 200, inputs: [], headers: {} };
  const embed = (input) => {
    const vector = Array(model.size).fill(0);
    for (const character of input) {
      const hash = Math.imul(character.codePointAt(0) + model.salt, 0x9e3779b1) >>> 8;
      vector[1 + (hash % (model.size - 1))] += 1;
    }
    vector[0] = /鸵鸟|ostrich/.test(input) ? 1000 : 0.01;
    return vector;
  };
  const server = await serve((request, body) => {
    const { input } = JSON.parse(body);
    model.inputs.push(...input);
    model.headers = request.headers;
    if (model.status !== 200) return [model.status, { error: { message: `Cannot embed ${input}` } }];
    if (input.length > 10) return [400, {}];
    return [200, { data: input.map((each, index) => ({ index, embedding: embed(each) })).reverse() }];
  });
  return { model, settings: { url: `${server.url}/v1`, model: 'scripted' }, close: server.close };
}

export const HANDBOOK = `# 栖霞人寿员工手册

## 宣传物料送审
海报、折页由经办人在系统提交，消保专员两个工作日内初审，合规部复核后发给审批编号。

## 差旅
出差住宿费每晚上限四百元，凭发票报销。

## 园区
园区饲养的鸵鸟不得投喂。
`;

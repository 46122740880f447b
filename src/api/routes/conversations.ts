import { z } from 'zod';
import { cancelRun } from '../../dispatch/cancel.js';
import { removeConversation, startConversation, submitMessage } from '../../dispatch/conversations.js';
import { ReviewChoices } from '../../domain/choices.js';
import { type Answer, Conversation, MAX_MESSAGE_LENGTH, Message } from '../../domain/conversation.js';
import type { AnswerRequest, AnswerRun } from '../../store/conversations.js';
import { Id, listOf, Page, paged } from '../fields.js';
import { notFound } from '../problem.js';
import { type Call, route, type Services } from '../route.js';
import { streamEvents } from '../stream.js';
import { started, startedReplies, Wait, waitForRun } from '../waiting.js';

const reviewId = Id.nullish().describe('A review to ask about. Later messages are about it too.');

const Asked = ReviewChoices.pick({ asOf: true }).extend({
  text: z
    .string()
    .max(MAX_MESSAGE_LENGTH, `Use at most ${MAX_MESSAGE_LENGTH} characters. Submit longer copy as a review`)
    .regex(/[^\s\p{Cf}\p{Cc}]/u, 'Ask something'),
  reviewId,
  depth: ReviewChoices.shape.depth.describe('rules answers with excerpts, and uses no model.'),
});

function presentMessage({ launcher }: Services, run: AnswerRun): Message {
  const { id, text, request, error, waiting, workflowId, createdAt, endedAt } = run;
  const { outcome = null, answer = null, excerpts = false, flowchart = null, ...found } = run.result ?? {};
  const { sources = [], reviewId = request.about?.reviewId ?? null, grounding = {} } = found;
  return {
    ...{ id, conversationId: run.conversationId ?? '', status: Message.shape.status.parse(run.status), text },
    ...{ asOf: request.asOf, outcome, answer, excerpts, flowchart, sources, reviewId, grounding },
    usage: found.usage ?? { modelCalls: 0, promptTokens: 0, completionTokens: 0 },
    ...{ error, waiting, workflowId, workflowUrl: launcher.urlOf(workflowId), createdAt, endedAt },
  };
}

async function ownConversation({ services, user }: Call, id: string): Promise<Conversation> {
  const conversation = await services.store.conversations.find(user.id, id);
  if (!conversation) throw notFound('conversation');
  return conversation;
}

async function ownMessage({ services, user }: Call, id: string): Promise<AnswerRun> {
  const run = await services.store.runs.find<AnswerRequest, Partial<Answer>>(id);
  if (run?.kind !== 'answer' || run.ownerId !== user.id) throw notFound('message');
  return run;
}

const shown = async (call: Call, id: string) => presentMessage(call.services, await ownMessage(call, id));

const theMessage = { 200: { description: 'The message, with its answer once there is one.', json: Message } };

export const conversationRoutes = [
  route({
    method: 'post',
    path: '/v1/conversations',
    name: 'startConversation',
    summary: 'Start a conversation, which only its owner can see',
    access: 'submitter',
    body: z.strictObject({ title: z.string().trim().min(1).max(200).nullish(), reviewId }),
    idempotent: true,
    replies: { 201: { description: 'The conversation.', json: Conversation } },
    async handle(call) {
      const id = await startConversation(call.services, call.user, call.body, call.once());
      call.response.status(201).location(`/v1/conversations/${id}`);
      return ownConversation(call, id);
    },
  }),

  route({
    method: 'get',
    path: '/v1/conversations',
    name: 'listConversations',
    summary: "The caller's conversations, newest first",
    access: 'submitter',
    query: Page,
    replies: { 200: { description: 'A page of conversations.', json: listOf(Conversation) } },
    handle: ({ services, user, query }) =>
      paged(
        query,
        (paging) => services.store.conversations.list(user.id, paging),
        (conversation) => conversation,
      ),
  }),

  route({
    method: 'get',
    path: '/v1/conversations/:id',
    name: 'getConversation',
    summary: 'A conversation',
    access: 'submitter',
    replies: { 200: { description: 'The conversation.', json: Conversation } },
    handle: (call) => ownConversation(call, call.id),
  }),

  route({
    method: 'delete',
    path: '/v1/conversations/:id',
    name: 'removeConversation',
    summary: 'Delete a conversation and its messages. Reviews of pasted copy stay',
    access: 'submitter',
    replies: { 204: { description: 'It is gone.' } },
    async handle(call) {
      await removeConversation(call.services, (await ownConversation(call, call.id)).id);
      call.response.status(204).end();
    },
  }),

  route({
    method: 'post',
    path: '/v1/conversations/:id/messages',
    name: 'ask',
    summary: 'Ask a question, or paste copy to have it reviewed',
    access: 'submitter',
    query: Wait,
    body: Asked,
    idempotent: true,
    replies: startedReplies(Message),
    async handle(call) {
      const conversation = await ownConversation(call, call.id);
      const id = await submitMessage(call.services, call.user, conversation, call.body, call.once());
      started(call, `/v1/messages/${id}`, await waitForRun(call, id));
      return shown(call, id);
    },
  }),

  route({
    method: 'get',
    path: '/v1/conversations/:id/messages',
    name: 'listMessages',
    summary: "A conversation's messages with their answers, oldest first",
    access: 'submitter',
    query: Page,
    replies: { 200: { description: 'A page of messages.', json: listOf(Message) } },
    async handle(call) {
      const { services, query } = call;
      const { id } = await ownConversation(call, call.id);
      return paged(
        query,
        (paging) => services.store.conversations.messages(id, paging),
        (run) => presentMessage(services, run),
      );
    },
  }),

  route({
    method: 'get',
    path: '/v1/messages/:id',
    name: 'getMessage',
    summary: 'A message and its answer',
    access: 'submitter',
    query: Wait,
    replies: theMessage,
    async handle(call) {
      await waitForRun(call, (await ownMessage(call, call.id)).id);
      return shown(call, call.id);
    },
  }),

  route({
    method: 'get',
    path: '/v1/messages/:id/events',
    name: 'streamMessageEvents',
    summary: 'The steps towards an answer as they happen, resumed by Last-Event-ID',
    access: 'submitter',
    replies: {
      200: { description: "The same events as a review's.", types: ['text/event-stream'] },
      204: { description: 'The answer has ended, and its last event has been seen.' },
    },
    handle: async (call) => streamEvents(call, (await ownMessage(call, call.id)).id),
  }),

  route({
    method: 'post',
    path: '/v1/messages/:id/cancel',
    name: 'cancelMessage',
    summary: 'Stop an answer that has not ended',
    access: 'submitter',
    replies: theMessage,
    async handle(call) {
      await cancelRun(call.services, await ownMessage(call, call.id));
      return shown(call, call.id);
    },
  }),
];

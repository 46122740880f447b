import { v7 as uuid } from 'uuid';
import type { Conversation } from '../domain/conversation.js';
import { InputError } from '../domain/errors.js';
import { isPersonalTool } from '../domain/tools.js';
import { maySee, type User } from '../domain/user.js';
import type { AnswerRequest } from '../store/conversations.js';
import type { Once } from '../store/idempotency.js';
import { type Choices, type Desk, termsFor, tryTemporal } from './desk.js';
import { accept, requestFor } from './reviews.js';

interface About {
  reviewId?: string | null | undefined;
}

const TITLE_LENGTH = 40;

async function maySeeReview({ store }: Desk, user: User, reviewId: string): Promise<boolean> {
  const review = await store.runs.stateOf(reviewId);
  return review?.kind === 'review' && maySee(user, review.ownerId);
}

async function assertVisible(desk: Desk, user: User, { reviewId }: About): Promise<void> {
  if (reviewId && !(await maySeeReview(desk, user, reviewId)))
    throw new InputError('not_found', 'reviewId: there is no such review.');
}

export async function startConversation(
  desk: Desk,
  user: User,
  opening: About & { title?: string | null | undefined },
  once?: Once,
): Promise<string> {
  await assertVisible(desk, user, opening);
  const conversation = { id: uuid(), title: opening.title ?? null, reviewId: opening.reviewId ?? null };
  return desk.store.transaction(async ({ idempotency, conversations }) => {
    const earlier = await idempotency.claim(once, conversation.id);
    if (!earlier) await conversations.add(user.id, conversation);
    return earlier ?? conversation.id;
  });
}

/** Stores a message and starts its answer. It is about the conversation's last review unless it names another. */
export async function submitMessage(
  desk: Desk,
  user: User,
  conversation: Conversation,
  message: About & Choices & { text: string },
  once?: Once,
): Promise<string> {
  await assertVisible(desk, user, message);
  const { text } = message;
  const { contact, conversationTokens } = desk.policy;
  const reviewId = message.reviewId ?? conversation.reviewId;
  // Her role may have changed since the conversation turned to that review.
  const visible = reviewId !== null && (await maySeeReview(desk, user, reviewId));
  const terms = termsFor(desk, message);
  const request: AnswerRequest = {
    ...{ ...terms, contact, conversationTokens },
    // Her own data can be read with no model too.
    ...(terms.model === null && { tools: desk.policy.tools.filter(isPersonalTool) }),
    about: visible ? { reviewId, named: Boolean(message.reviewId) } : null,
    review: requestFor(desk, terms, { text }),
  };
  const title = Array.from(text.trim().replace(/\s+/g, ' ')).slice(0, TITLE_LENGTH).join('');
  const run = { kind: 'answer' as const, ownerId: user.id, conversationId: conversation.id, text, request };
  return accept(desk, run, once, ({ conversations }) =>
    conversations.touch(conversation.id, { title, reviewId: message.reviewId }),
  );
}

export async function removeConversation(desk: Desk, id: string): Promise<void> {
  const answering = await desk.store.conversations.remove(id);
  await tryTemporal(desk, Promise.all(answering.map(desk.launcher.cancel)));
}

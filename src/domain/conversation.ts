import { z } from 'zod';
import { Grounding } from './grounding.js';
import { Passage } from './passage.js';
import { Cause, Status, Usage } from './review.js';

export const MAX_MESSAGE_LENGTH = 20_000;

export const Conversation = z
  .object({
    id: z.string(),
    title: z.string().nullable().describe('As given, or else the start of the first message.'),
    reviewId: z.string().nullable().describe('The review that a message is about unless it names another.'),
    createdAt: z.iso.datetime(),
    updatedAt: z.iso.datetime(),
  })
  .meta({ id: 'Conversation' });
export type Conversation = z.infer<typeof Conversation>;

export const AnswerOutcome = z.enum(['answered', 'not_found', 'refused', 'chat']);
export type AnswerOutcome = z.infer<typeof AnswerOutcome>;

/** What the workflow concluded about a message. */
export const Answer = z.object({
  outcome: AnswerOutcome,
  answer: z
    .string()
    .describe('Plain text, in which [1] points to the first source. It ends in the flowchart, if any.'),
  excerpts: z.boolean().describe('The answer is the best passages as they stand. No model wrote it.'),
  flowchart: z.string().nullable().describe('The Mermaid source, for an answer about a process.'),
  sources: z.array(Passage).describe('Each passage in full, as it was retrieved.'),
  reviewId: z.string().nullable().describe('The review that was asked about, or that pasted copy was given.'),
  grounding: Grounding,
  usage: Usage,
});
export type Answer = z.infer<typeof Answer>;

/** One turn of a conversation: what was asked, and the answer to it. */
export const Message = z
  .object({
    id: z.string(),
    conversationId: z.string(),
    status: Status.exclude(['refused']),
    text: z.string(),
    asOf: z.iso.date(),
    ...Answer.shape,
    outcome: AnswerOutcome.nullable().describe('Null unless the status is completed, as is `answer`.'),
    answer: Answer.shape.answer.nullable(),
    error: Cause.nullable(),
    waiting: Cause.nullable().describe('The outage that the answer is waiting out, if any.'),
    workflowId: z.string(),
    workflowUrl: z.string().nullable().describe('The run in the Temporal UI.'),
    createdAt: z.iso.datetime(),
    endedAt: z.iso.datetime().nullable(),
  })
  .meta({ id: 'Message' });
export type Message = z.infer<typeof Message>;

import { z } from 'zod';
import { Day } from '../domain/choices.js';
import { shanghaiMidnight } from '../domain/dates.js';
import { SignedVerdict } from '../domain/decision.js';
import { Status } from '../domain/review.js';
import { Product } from '../domain/scope.js';
import { confinedTo, type User } from '../domain/user.js';
import { Verdict } from '../domain/verdict.js';
import type { ReviewFilter } from '../store/reviews.js';
import { Id, Word } from './fields.js';

export const Filter = z.object({
  status: Status.optional(),
  verdict: Verdict.optional(),
  signed: z.stringbool().optional().describe('true or false: whether a reviewer has signed.'),
  decision: SignedVerdict.optional().describe('The verdict that she signed.'),
  product: Product.optional(),
  cause: Word.optional().describe('The code of the error, such as bad_tool_call.'),
  submitter: Word.optional(),
  batchId: Id.optional(),
  q: Word.optional().describe('Words in the copy.'),
  since: Day.optional().describe('The first day of submission, in Asia/Shanghai.'),
  until: Day.optional().describe('The last day.'),
});

/** Days in Asia/Shanghai as times: from, and up to but not including. */
export const timesOf = ({ since, until }: Pick<z.infer<typeof Filter>, 'since' | 'until'>) => ({
  since: since && shanghaiMidnight(since),
  until: until && shanghaiMidnight(until, 1),
});

export const filterFor = (user: User, { cause, ...filter }: z.infer<typeof Filter>): ReviewFilter => ({
  ...filter,
  ...timesOf(filter),
  failure: cause,
  ownerId: confinedTo(user),
});

import { decodeText } from '../../documents/decode.js';
import { ReviewChoices } from '../../domain/choices.js';
import { assertReviewable, type Review } from '../../domain/review.js';
import { checked } from '../choices.js';
import { type ApiClient, formOf, withService } from '../client.js';
import { formatOf, readLocal, saveAs } from '../files.js';
import { follow, patiently } from '../follow.js';
import { exitFor, print, printJson } from '../output.js';
import { renderReview } from '../render.js';

interface Flags {
  json?: boolean;
  output?: string;
  revisionOf?: string;
}

/** Follows a review to its end, prints it, and sets the exit code. */
export async function showReview(
  client: ApiClient,
  { id, attempt }: Review,
  { json = false }: Flags,
): Promise<void> {
  const path = `/v1/reviews/${id}`;
  await follow(client, path, { attempt, quiet: json });
  const ended = await patiently(() => client.call<Review>(path));
  if (json) printJson(ended);
  else print(renderReview(ended));
  exitFor(ended.verdict);
}

export async function review(path: string, flags: Flags): Promise<void> {
  const { output, revisionOf } = flags;
  const choices = { ...checked(ReviewChoices, flags), revisionOf };
  const format = output && formatOf(output, ['md', 'html', 'docx']);
  const file = await readLocal(path);
  const text = path === '-' ? decodeText(file.bytes) : null;
  if (text !== null) assertReviewable({ text });

  await withService(async (client) => {
    const sending = text === null ? { form: formOf([file], choices) } : { json: { ...choices, text } };
    const submitted = await client.call<Review>('/v1/reviews', sending);
    await showReview(client, submitted, flags);
    if (format)
      await saveAs(output, await client.send(`/v1/reviews/${submitted.id}/report?format=${format}`));
  });
}

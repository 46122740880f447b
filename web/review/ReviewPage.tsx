import './review.css';
import { hasEnded, type Review } from '#src/domain/review.js';
import { beijingTime } from '#src/reports/wording.js';
import { useEvents } from '../api/events.js';
import { refresh } from '../api/queries.js';
import { Signed } from '../decide/Signed.js';
import { t } from '../language.js';
import { channelName, depthName, productName } from '../names.js';
import { Loaded } from '../parts/Loaded.js';
import { Page } from '../parts/Page.js';
import { Process } from '../parts/Process.js';
import { Desk } from './Desk.js';
import { headingOf, reviewPath, useReview } from './review.js';
import { ReviewActions } from './ReviewActions.js';
import { Verdict } from './Verdict.js';

const about = ({ ref, file, submitter, createdAt, assumed, registeredProduct, depth, asOf }: Review) =>
  [
    ref !== file?.name && ref,
    `${submitter} ${beijingTime(createdAt)}`,
    registeredProduct?.name ?? (assumed.product && productName(assumed.product)),
    assumed.channel && channelName(assumed.channel),
    depthName(depth),
    t(`法规基准日 ${asOf}`, `rules as of ${asOf}`),
  ]
    .filter(Boolean)
    .join(' · ');

function Attempt({ review }: { review: Review }) {
  const path = reviewPath(review.id);
  const running = !hasEnded(review.status);
  const events = useEvents(`${path}/events`, () => running && void refresh(path));
  const process = <Process {...{ events, running }} />;
  return (
    <>
      {running && process}
      <Desk review={review}>{!running && process}</Desk>
    </>
  );
}

export function ReviewPage({ id }: { id: string }) {
  const query = useReview(id);
  const review = query.data;
  const title = review?.file?.name ?? headingOf(review?.text ?? '');
  return (
    <Page
      title={title || t('审查', 'Review')}
      about={review && about(review)}
      actions={review && <ReviewActions review={review} />}
    >
      <Loaded query={query}>
        {(shown) => (
          <>
            {shown.decision && <Signed id={id} decision={shown.decision} />}
            <Verdict review={shown} />
            {/* A replay has a stream of its own, and findings that no earlier ruling is about. */}
            <Attempt key={shown.attempt} review={shown} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

// What Temporal alone costs: a review's steps with nothing in them, and the plainest batch of such reviews.
import { continueAsNew, executeChild, proxyActivities, proxyLocalActivities } from '@temporalio/workflow';

const options = { startToCloseTimeout: '1m' };
const STEPS = { local: proxyLocalActivities(options).nothing, remote: proxyActivities(options).nothing };
const CHILDREN_A_RUN = 500;

export async function review(steps) {
  for (const step of steps) await STEPS[step]();
}

export async function batch({ items, window, steps }) {
  let left = Math.min(items, CHILDREN_A_RUN);
  async function lane() {
    while (left-- > 0) await executeChild(review, { args: [steps] });
  }
  await Promise.all(Array.from({ length: window }, lane));
  if (items > CHILDREN_A_RUN) await continueAsNew({ items: items - CHILDREN_A_RUN, window, steps });
}

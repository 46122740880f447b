export { batch } from './batch.js';
export { review } from './review.js';

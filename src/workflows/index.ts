export { answer } from './answer.js';
export { batch } from './batch.js';
export { review } from './review.js';

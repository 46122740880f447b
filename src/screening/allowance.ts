import { Fault } from '../domain/errors.js';

/** A step is about one lookup. Our own rules take under a third of this on the worst copy we could devise. */
const STEPS_PER_CHARACTER = 1400;
const STEPS_TO_BEGIN_WITH = 20_000_000;

/**
 * No pattern backtracks, but a firm may add thousands. Work is counted and not timed, so that the same copy
 * has the same fate on any machine.
 */
export class Allowance {
  private left: number;

  constructor(characters: number) {
    this.left = STEPS_TO_BEGIN_WITH + STEPS_PER_CHARACTER * characters;
  }

  spend(steps: number): void {
    if ((this.left -= steps) >= 0) return;
    throw new Fault(
      'rules_too_costly',
      'The house rules take too much work on this copy. Shorten the gaps in their patterns, or use rarer words.',
    );
  }
}

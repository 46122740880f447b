import type { HouseRules, HouseRulesDraft } from '#src/domain/house-rules.js';
import { send } from '../api/client.js';

export const HOUSE_RULES = '/v1/house-rules';

/** The document is replaced whole. Naming the revision keeps one admin from undoing another's change. */
export const amend = ({ revision, rules, severities }: HouseRules, changes: Partial<HouseRulesDraft>) =>
  send('PUT', HOUSE_RULES, { revision, rules, severities, ...changes });

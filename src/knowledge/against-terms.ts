import type { Finding } from '../domain/finding.js';
import type { Claim, RegisteredProduct } from '../domain/product.js';
import { citationsFor, findingFor, type Library } from '../domain/rule.js';
import type { Scope } from '../domain/scope.js';
import { inTextOrder, spanOf } from '../domain/spans.js';
import type { Copy } from '../screening/screener.js';
import { CLAIM_FORMS } from './claim-forms.js';
import { claimsIn } from './claims.js';
import { screenerFor } from './screeners.js';

const MISMATCH_RULE = 'contradicts-terms';
const NON_RENEWAL_NOTICE = 'non-renewal-notice';

/** Returns a function that gives the true claim, if any, which answers a finding on its words. */
export function clearances(claims: Claim[]): (finding: Finding) => Claim | undefined {
  const cleared = new Map<string, Claim>();
  for (const claim of claims)
    for (let at = claim.start; claim.status === 'confirmed' && at < claim.end; at++)
      cleared.set(`${CLAIM_FORMS[claim.fact].clears ?? ''}/${at}`, claim);
  return ({ category, start, end }) => {
    for (let at = start ?? 0; at < (end ?? 0); at++)
      if (cleared.has(`${category}/${at}`)) return cleared.get(`${category}/${at}`);
    return undefined;
  };
}

/** A hit may run past a true claim, as in 保本保证利率2%. Screening again without the claim finds the rest. */
function withoutCleared(library: Library, copy: Copy, findings: Finding[], claims: Claim[]): Finding[] {
  const clearanceOf = clearances(claims);
  const kept = findings.filter((finding) => !clearanceOf(finding));
  if (kept.length === findings.length) return findings;
  const units = copy.text.split('');
  const inCleared = new Uint8Array(units.length);
  for (const finding of findings) {
    const [claim, span] = [clearanceOf(finding), spanOf(finding)];
    if (!claim || !span) continue;
    units.fill('；', claim.start, claim.end);
    inCleared.fill(1, span.start, span.end);
  }
  const known = new Set(kept.map(({ id }) => id));
  const rest = screenerFor(library)
    .screen({ ...copy, text: units.join('') })
    .findings.flatMap((finding) => {
      const span = spanOf(finding);
      const isRest = span && !known.has(finding.id) && inCleared.subarray(span.start, span.end).includes(1);
      return isRest ? [{ ...finding, quote: copy.text.slice(span.start, span.end) }] : [];
    });
  return [...kept, ...rest];
}

function mismatches(library: Library, text: string, scope: Scope, claims: Claim[], productName: string) {
  const rule = library.rules.find(({ id }) => id === MISMATCH_RULE);
  if (!rule) throw new Error(`The library has no rule ${MISMATCH_RULE}.`);
  const citations = citationsFor(rule, library, scope);
  return claims
    .filter(({ status }) => status === 'contradicted')
    .map((claim) => ({
      ...findingFor(rule, citations, text, claim),
      explanation: `文案称“${claim.quote}”，而${productName}登记的条款是：${claim.terms ?? ''}。`,
      suggestion: `按条款改写（${claim.terms ?? ''}），或删去这一说法。`,
    }));
}

/** Screens the copy, and holds its claims against the product's registered facts if there are any. */
export function screenAgainstTerms(library: Library, given: Copy, product: RegisteredProduct | undefined) {
  const copy = { ...given, product: product?.kind ?? given.product ?? null };
  const { findings, assumed } = screenerFor(library).screen(copy);
  const claims = claimsIn(library, copy, product?.facts);
  if (!product) return { findings, assumed, claims };

  const renews = Boolean(product.facts.guaranteedRenewalYears);
  const standing = withoutCleared(library, copy, findings, claims).filter(
    ({ ruleId }) => !renews || ruleId !== NON_RENEWAL_NOTICE,
  );
  const untrue = mismatches(library, copy.text, { ...assumed, asOf: copy.asOf }, claims, product.name);
  return { findings: [...standing, ...untrue].sort(inTextOrder), assumed, claims };
}

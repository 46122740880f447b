export const citation = {
  regulation: 'advertising-law-2021',
  title: '中华人民共和国广告法',
  article: 25,
  item: 1,
  summary: '投资类广告不得对收益作保证。',
  text: null,
  condition: null,
};

export function finding(text, quote, more = {}) {
  const start = quote === null ? null : text.indexOf(quote);
  return {
    id: `promise@${start}`,
    ruleId: 'promise',
    title: '承诺收益',
    category: 'return-promise',
    severity: 'high',
    quote,
    start,
    end: quote === null ? null : start + quote.length,
    location: null,
    explanation: '把不确定的收益说成确定的。',
    suggestion: '删去该表述。',
    disputed: null,
    source: 'rule',
    citations: [citation],
    ...more,
  };
}

export const review = (more = {}) => ({
  id: 'review-1',
  ref: null,
  batchId: null,
  revisionOf: null,
  submitter: 'wang',
  status: 'completed',
  depth: 'rules',
  asOf: '2026-10-01',
  excerpt: false,
  instruction: null,
  text: '欢迎咨询。',
  file: null,
  verdict: 'pass',
  meaningChecked: false,
  assumed: { product: null, channel: null },
  findings: [],
  withdrawn: [],
  registeredProduct: null,
  claims: [],
  changes: null,
  diff: null,
  doubts: [],
  rewrite: null,
  grounding: {},
  usage: { modelCalls: 0, promptTokens: 0, completionTokens: 0 },
  versions: { rules: 'rules-7', prompts: null, model: null },
  decision: null,
  error: null,
  waiting: null,
  attempt: 1,
  workflowId: 'review-1',
  workflowUrl: null,
  createdAt: '2026-10-01T01:30:00.000Z',
  endedAt: '2026-10-01T01:31:00.000Z',
  ...more,
});

export const rejected = (text, quote, more = {}) =>
  review({ text, verdict: 'reject', findings: [finding(text, quote)], ...more });

export const failed = (code, message, more = {}) =>
  review({ status: 'failed', verdict: null, error: { code, message }, ...more });

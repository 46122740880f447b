import { z } from 'zod';
import { Category } from '../../domain/category.js';
import { ScreenChoices } from '../../domain/choices.js';
import { shanghaiDate } from '../../domain/dates.js';
import { Finding } from '../../domain/finding.js';
import { assertReviewable } from '../../domain/review.js';
import { type Library, type Rule, ruleKind } from '../../domain/rule.js';
import { RuleView } from '../../domain/rule-view.js';
import { Assumed } from '../../domain/scope.js';
import { Verdict, verdictOf } from '../../domain/verdict.js';
import { withOfficialWords } from '../../knowledge/official.js';
import { screenerFor } from '../../knowledge/screeners.js';
import { listOf, Page, pageOf } from '../fields.js';
import { route } from '../route.js';

const Screening = z
  .object({
    verdict: Verdict,
    meaningChecked: z.literal(false),
    assumed: Assumed,
    findings: z.array(Finding),
  })
  .meta({ id: 'Screening' });

const viewOf = ({ regulations }: Library, rule: Rule) =>
  RuleView.parse({
    ...rule,
    kind: ruleKind(rule),
    house: rule.house ?? null,
    citations: rule.citations.map((citation) => ({
      ...citation,
      title:
        regulations.find((regulation) => regulation.id === citation.regulation)?.title ?? citation.regulation,
    })),
  });

export const ruleRoutes = [
  route({
    method: 'post',
    path: '/v1/screen',
    name: 'screen',
    summary: 'Run the rules over a text at once, storing nothing',
    access: 'submitter',
    body: ScreenChoices.extend({ text: z.string() }),
    replies: { 200: { description: 'The rule hits. Meaning is not checked.', json: Screening } },
    async handle({
      services: {
        rulebook: { library },
        store,
      },
      body: { asOf, excerpt, ...copy },
    }) {
      assertReviewable(copy);
      const screened = screenerFor(library).screen({
        ...copy,
        asOf: asOf ?? shanghaiDate(),
        excerpt: excerpt ?? false,
      });
      const findings = await withOfficialWords(screened.findings, store.knowledge);
      return { verdict: verdictOf(findings, []), meaningChecked: false, assumed: screened.assumed, findings };
    },
  }),

  route({
    method: 'get',
    path: '/v1/rules',
    name: 'listRules',
    summary: "Today's rule library",
    access: 'submitter',
    query: Page.extend({ limit: Page.shape.limit.unwrap().default(1000), category: Category.optional() }),
    replies: { 200: { description: 'A page of rules.', json: listOf(RuleView) } },
    handle({
      services: {
        rulebook: { library },
      },
      query,
    }) {
      const rules = library.rules.filter((rule) => (query.category ?? rule.category) === rule.category);
      return pageOf(
        query,
        rules.map((rule) => viewOf(library, rule)),
      );
    },
  }),
];

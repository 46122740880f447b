import { FindingPrecedents, tallyOf } from '../../domain/precedent.js';
import { starterPrecedent } from '../../knowledge/cases.js';
import { precedentsFor } from '../../store/precedents.js';
import { listOf, Page, paged, pagesOf } from '../fields.js';
import { route } from '../route.js';
import { visibleReview } from './reviews.js';

const RULINGS_SHOWN = 5;
const STARTERS_SHOWN = 2;

export const precedentRoutes = [
  route({
    method: 'get',
    path: '/v1/reviews/:id/precedents',
    name: 'listPrecedents',
    summary: 'For each finding, how the firm ruled on like wording before',
    access: 'submitter',
    query: Page,
    replies: { 200: { description: 'In the order of the findings.', json: listOf(FindingPrecedents) } },
    async handle(call) {
      const { services, user, query } = call;
      const { id, result } = await visibleReview(call, call.id);
      const findings = result?.findings ?? [];
      const precedents = precedentsFor(services.store, user, id);
      return paged(query, pagesOf(findings), async (finding): Promise<FindingPrecedents> => {
        const rulings = await precedents(finding);
        const starters = services.retriever.starterCases().filter(({ ruleId }) => ruleId === finding.ruleId);
        // Those that can be read come first.
        const shown = rulings
          .toSorted((a, b) => Number(a.withheld) - Number(b.withheld))
          .slice(0, RULINGS_SHOWN);
        return {
          findingId: finding.id,
          ...tallyOf(rulings),
          precedents: [...shown, ...starters.slice(0, STARTERS_SHOWN).map(starterPrecedent)],
        };
      });
    },
  }),
];

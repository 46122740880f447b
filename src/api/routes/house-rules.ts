import { z } from 'zod';
import { houseRulesCsv, readHouseRules } from '../../documents/house-rules.js';
import { MEGABYTE } from '../../documents/limits.js';
import { InputError } from '../../domain/errors.js';
import { HouseRules, HouseRulesDraft } from '../../domain/house-rules.js';
import { acceptHouseRules } from '../../knowledge/library-house.js';
import { loadLibrary } from '../../knowledge/library.js';
import { audited } from '../audit.js';
import { route } from '../route.js';

const { revision, updatedAt, updatedBy } = HouseRules.shape;

/** What GET gives can be edited and sent back whole. */
const Replacement = HouseRulesDraft.extend({
  revision: revision.optional().describe('The revision that was edited. If it is no longer the last, 409.'),
  updatedAt: updatedAt.optional().describe('Ignored.'),
  updatedBy: updatedBy.optional().describe('Ignored.'),
});

export const houseRuleRoutes = [
  route({
    method: 'get',
    path: '/v1/house-rules',
    name: 'getHouseRules',
    summary: 'The rules and severities that the firm has uploaded',
    access: 'reviewer',
    replies: { 200: { description: 'The last upload.', json: HouseRules } },
    handle: ({ services: { store } }) => store.houseRules.current(),
  }),

  route({
    method: 'put',
    path: '/v1/house-rules',
    name: 'replaceHouseRules',
    summary: "Replace the firm's uploaded rules, from JSON or a spreadsheet",
    access: 'admin',
    body: Replacement,
    form: z.strictObject({ sheet: z.string().optional() }),
    maxBodyBytes: 8 * MEGABYTE,
    replies: { 200: { description: 'The rules now in force, with their defaults.', json: HouseRules } },
    async handle(call) {
      const { services, user, body, upload } = call;
      const { store, rulebook } = services;
      const file = upload?.files[0];
      const content = file
        ? await readHouseRules(file, loadLibrary(), upload.fields.sheet)
        : acceptHouseRules(body, loadLibrary());
      const saved = await store.transaction(async (records) => {
        const { houseRules } = records;
        const last = await houseRules.revision();
        const edited = file ? last : (body.revision ?? last);
        const added = edited === last && (await houseRules.add(last + 1, content, user.username));
        if (!added) throw new InputError('conflict', 'revision: someone else has changed the house rules.');
        const { rules, severities } = content;
        const details = {
          revision: last + 1,
          rules: rules.length,
          severities: Object.keys(severities).length,
        };
        await audited(call, 'house_rules.replaced', file?.name ?? null, details, records);
        return added;
      });
      await rulebook.refresh();
      return saved;
    },
  }),

  route({
    method: 'get',
    path: '/v1/house-rules/export',
    name: 'exportHouseRules',
    summary: 'The uploaded rules as a sheet to edit and upload again',
    access: 'reviewer',
    replies: { 200: { description: 'With no rules, the headings alone.', types: ['text/csv'] } },
    async handle({ services: { store, rulebook }, response }) {
      const csv = houseRulesCsv(await store.houseRules.current(), rulebook.library);
      response.attachment('house-rules.csv').send(csv);
    },
  }),
];

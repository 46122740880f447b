import { claimsIn } from '../../src/knowledge/claims.js';
import { library } from './fixtures.js';

test.each([
  ['免赔额一万五千元', 15_000],
  ['一万五千元免赔额', 15_000],
  ['免赔额1万5千', 15_000],
  ['免赔额1万5，续保不变', 15_000],
  ['免赔额一万两千五百元', 12_500],
  ['免赔额两千五', 2500],
  ['免赔额一百八十元', 180],
  ['免赔额两千零五元', 2005],
  ['免赔额1万100%报销', 10_000],
  ['免赔额1万一年只扣一次', 10_000],
  ['免赔额1万 5元起投', 10_000],
  ['免赔额1万 2、保额高', 10_000],
])('%s states a deductible of %d', (text, deductible) => {
  const claims = claimsIn(library, { text, asOf: '2026-10-01' }, { deductible });
  expect(claims).toMatchObject([{ status: 'confirmed' }]);
});

import { z } from 'zod';

export const Regulation = z.object({
  id: z.string(),
  title: z.string(),
  issuer: z.string(),
  documentNumber: z.string().nullable(),
  published: z.iso.date(),
  effective: z.iso.date().nullable(),
  repealed: z.iso.date().nullable(),
  /** Other names that people use for it, such as 广告法. */
  aliases: z.array(z.string()).default([]),
});
export type Regulation = z.infer<typeof Regulation>;

/** A regulation that states no effective date applies from publication. */
export function inForce(regulation: Regulation, asOf: string): boolean {
  const from = regulation.effective ?? regulation.published;
  return from <= asOf && (regulation.repealed === null || asOf < regulation.repealed);
}

import colours from 'picocolors';
import { factLines, type RegisteredProduct } from '../../domain/product.js';
import { PRODUCT_NAMES } from '../../domain/scope.js';
import { checked } from '../choices.js';
import { type ApiClient, formOf, withService } from '../client.js';
import { FactFlags } from '../facts.js';
import { readLocal } from '../files.js';
import { print, printable, printJson } from '../output.js';

interface Flags {
  json?: boolean;
  name?: string;
  code?: string;
  kind?: string;
  terms?: string;
}

const pathOf = (named: string) => `/v1/products/${encodeURIComponent(named)}`;

function show(product: RegisteredProduct, { json }: Flags): void {
  const { id, name, code, kind, facts, terms } = product;
  const about = [PRODUCT_NAMES[kind], code, id].filter(Boolean).join('  ');
  const lines = [...factLines(facts), ...(terms ? [`条款：${terms.name}（${terms.passages} 段）`] : [])];
  if (json) printJson(product);
  else print([`${colours.bold(name)}  ${colours.dim(about)}`, ...lines.map(printable)].join('\n  '));
}

async function save(flags: Flags, write: (client: ApiClient) => Promise<RegisteredProduct>): Promise<void> {
  const form = flags.terms && formOf([await readLocal(flags.terms)]);
  await withService(async (client) => {
    const product = await write(client);
    show(
      form ? await client.call<RegisteredProduct>(`${pathOf(product.id)}/terms`, { form }) : product,
      flags,
    );
  });
}

export function add(name: string, flags: Flags): Promise<void> {
  const json = { name, code: flags.code, kind: flags.kind, facts: checked(FactFlags, flags) };
  return save(flags, (client) => client.call('/v1/products', { json }));
}

export function change(named: string, flags: Flags): Promise<void> {
  const given = checked(FactFlags, flags);
  return save(flags, async (client) => {
    const product = await client.call<RegisteredProduct>(pathOf(named));
    const { name, code, kind } = { ...product, ...flags };
    const json = { name, code, kind, facts: { ...product.facts, ...given } };
    return client.call(pathOf(product.id), { method: 'PUT', json });
  });
}

export const list = (flags: Flags) =>
  withService(async (client) => {
    for await (const product of client.all<RegisteredProduct>('/v1/products')) show(product, flags);
  });

export const remove = (named: string, { json }: Flags) =>
  withService(async (client) => {
    const product = await client.call<RegisteredProduct>(pathOf(named));
    await client.send(pathOf(product.id), { method: 'DELETE' });
    if (json) printJson(product);
    else print(`Removed ${printable(product.name)}.`);
  });

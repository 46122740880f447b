import { InputError } from '../domain/errors.js';

/** The item that a person means, by its id or by one of its names. */
export function theOneNamed<Item extends { id: string }>(
  wanted: string,
  items: Item[],
  namesOf: (item: Item) => (string | null)[],
): Item {
  const name = wanted.normalize('NFC').replace(/^《(.*)》$/, '$1');
  const [item, ...others] = items.filter((each) => [each.id, ...namesOf(each)].includes(name));
  if (!item) throw new InputError('not_found', `${wanted}: nothing has that name or id. "list" shows them.`);
  if (others.length > 0) throw new InputError('invalid', `${wanted}: several have that name. Give the id.`);
  return item;
}

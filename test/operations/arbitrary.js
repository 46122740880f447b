import fc from 'fast-check';

// Values for a JSON Schema: mostly what it asks for, often at its edges, and now and then not at all.

const AWKWARD_TEXT = [
  ...['', ' ', '\0', 'a\0b', '\ud83d', '😀', '../..', '%', '%zz', "'; --", '\\', '=1+1', '<b>', 'a\r\nb'],
  ...[
    '__proto__',
    'constructor',
    '(',
    '0',
    '-1',
    '1e99',
    '0000-00-00',
    '9999-12-31',
    '0000-01-01',
    '长'.repeat(3000),
  ],
];
const AWKWARD_NUMBERS = [0, -1, 0.5, 2 ** 31, 2 ** 53 - 1, -(2 ** 53 - 1), 1e308];
const JUNK = fc.oneof(
  fc.constantFrom(...AWKWARD_TEXT, ...AWKWARD_NUMBERS, null, true, [], {}),
  fc.jsonValue({ maxDepth: 2 }),
);

const DAYS = fc.date({ min: new Date('2010-01-01'), max: new Date('2035-01-01'), noInvalidDate: true });
const FORMATS = {
  date: DAYS.map((day) => day.toISOString().slice(0, 10)),
  'date-time': DAYS.map((day) => day.toISOString()),
  uuid: fc.uuid(),
};

/** The first, `odds` times as often as the second. */
export const mostly = (odds, usual, unusual) =>
  fc.oneof({ arbitrary: usual, weight: odds }, { arbitrary: unusual, weight: 1 });

export const anyText = fc.oneof(
  fc.stringMatching(/^[a-z]{3,16}$/),
  fc.string({ unit: 'grapheme', minLength: 1 }),
  fc.constantFrom(...AWKWARD_TEXT),
);

function numberFor({ type, minimum = -1e6, maximum = 1e6 }) {
  const [min, max] = [Math.max(minimum, -(2 ** 53 - 1)), Math.min(maximum, 2 ** 53 - 1)];
  const small = fc.integer({
    min: Math.max(Math.ceil(min), 0),
    max: Math.min(Math.floor(max), Math.max(min, 0) + 5),
  });
  return mostly(
    3,
    small,
    type === 'integer' ? fc.constantFrom(min, max) : fc.double({ min, max, noNaN: true }),
  );
}

/** `known` holds, by field name, values that the service will recognise, so that requests get past its first check. */
export function arbitraryFor(schema, known, components) {
  function fitting(node) {
    if (node.$ref) return fitting(components[node.$ref.split('/').at(-1)]);
    if ('const' in node || node.enum) return fc.constantFrom(...(node.enum ?? [node.const]));
    const choices =
      node.anyOf ?? node.oneOf ?? (Array.isArray(node.type) && node.type.map((type) => ({ ...node, type })));
    if (choices) return fc.oneof(...choices.map(fitting));
    switch (node.type) {
      case 'object':
        return objectFor(node);
      case 'array':
        return fc.array(anyFor(node.items ?? {}), {
          minLength: node.minItems ?? 0,
          maxLength: (node.minItems ?? 0) + 2,
        });
      case 'string':
        return FORMATS[node.format] ?? anyText;
      case 'integer':
      case 'number':
        return numberFor(node);
      case 'boolean':
        return fc.boolean();
      case 'null':
        return fc.constant(null);
      default:
        return JUNK;
    }
  }

  function objectFor({ properties, required = [], additionalProperties: others, propertyNames }) {
    if (!properties)
      return fc.dictionary(fitting({ type: 'string', ...propertyNames }), anyFor(others || {}), {
        maxKeys: 2,
      });
    const fields = Object.entries(properties).map(([name, field]) => {
      const value = known[name] ? mostly(4, fc.constantFrom(...known[name]), anyFor(field)) : anyFor(field);
      return [
        name,
        required.includes(name)
          ? mostly(30, value, fc.constant(undefined))
          : mostly(2, fc.constant(undefined), value),
      ];
    });
    return fc.record(Object.fromEntries(fields));
  }

  const anyFor = (node) => mostly(20, fitting(node), JUNK);
  return anyFor(schema);
}

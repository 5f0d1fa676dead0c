import { pickFrom, type Random } from './mishaps.ts'

const ODD_TEXTS = [
  '',
  ' ',
  '\0',
  '\ud800',
  '🎲'.repeat(40),
  'x'.repeat(3000),
  '__proto__',
  'constructor',
  'toString',
  `'";--%_`,
  '<b>&amp;',
  '=1+1',
  'a\r\nBcc: b',
  '%',
  '-1',
  '1e99',
]
const ODD_NUMBERS = [-1, 0.5, 7, 999, 2 ** 31, 2 ** 53 - 1, 1e308]
const ODD_VALUES = [...ODD_TEXTS, ...ODD_NUMBERS, null, true, [], {}, [[]], [null], { length: 1 }]
const SPLICES = [
  ...',;\t"<>@:\n\r\0\ufeff',
  '\r\n\r\n',
  '--b1',
  '=?utf-8?B?',
  '=\r\n',
  '&#x110000;',
  '<div',
]

/** Values that a field of that name could really have, so that requests get past the first check. */
export type Likely = Record<string, unknown[]>

/** A value in the shape of a JSON schema, with something odd in about one place in eight. */
export function valueFor(schema, name: string, likely: Likely, random: Random): unknown {
  const pick = (items) => pickFrom(items, random)
  const inner = (part, field = name) => valueFor(part, field, likely, random)
  if (random(8) === 0) return pick(ODD_VALUES)
  if ('const' in schema) return schema.const
  if (schema.anyOf ?? schema.oneOf) return inner(pick(schema.anyOf ?? schema.oneOf))
  if (schema.enum) return pick(schema.enum)
  switch (schema.type) {
    case 'object': {
      const { properties, required = [], additionalProperties = {} } = schema
      if (!properties) {
        const key = pick([...ODD_TEXTS, ...(likely[name] ?? [])])
        return Object.fromEntries(random(2) ? [[key, inner(additionalProperties, 'policy')]] : [])
      }
      const fields = Object.keys(properties).filter(
        (field) => required.includes(field) || random(3) === 0,
      )
      return Object.fromEntries(fields.map((field) => [field, inner(properties[field], field)]))
    }
    case 'array':
      return Array.from({ length: pick([1, 2, 2, 3]) }, () => inner(schema.items))
    case 'string':
      return pick(likely[name] ?? ['Ann', 'Two words'])
    case 'number':
    case 'integer':
      return pick(likely[name] ?? [0, 1, 2, 3])
    case 'boolean':
      return random(2) === 0
    default:
      return null
  }
}

/** The bytes with a few runs cut, repeated, garbled or spliced in. */
export function damaged(original: Buffer, random: Random): Buffer {
  let bytes = original
  for (let left = 1 + random(4); left > 0; left--) {
    const from = random(bytes.length + 1)
    const run = bytes.subarray(from, from + random(30))
    const replacements = [
      Buffer.alloc(0),
      Buffer.concat(Array(2 + random(20)).fill(run)),
      run.map(() => random(256)),
      Buffer.concat([Buffer.from(pickFrom([...SPLICES, ...ODD_TEXTS], random)), run]),
    ]
    const rest = bytes.subarray(from + run.length)
    bytes = Buffer.concat([bytes.subarray(0, from), pickFrom(replacements, random), rest])
  }
  return bytes
}

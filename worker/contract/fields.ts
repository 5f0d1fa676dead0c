import * as v from 'valibot'

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0))

/** Milliseconds since 1970. */
export const Instant = v.pipe(v.number(), v.description('Milliseconds since 1970'))

/** A whole number in a query string. */
export const QueryNumber = v.pipe(
  v.string(),
  v.regex(/^-?\d{1,9}$/, 'Expected a whole number'),
  v.transform(Number),
)

export const ShortText = v.pipe(v.string(), v.maxLength(200))

export const Empty = v.object({})
export type Empty = v.InferOutput<typeof Empty>

export const OptionValue = v.union([v.string(), v.number(), v.boolean()])

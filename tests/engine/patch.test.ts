import fc from 'fast-check'
import { expect, test } from 'vitest'
import { diff, patched } from '../../worker/engine/patch.ts'
import { copyOf } from '../../worker/engine/state.ts'

// Few keys and values, so that two random trees have much in common.
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 0, 1, 'a', true),
    fc.array(tie('json'), { maxLength: 4 }),
    fc.dictionary(fc.constantFrom('x', 'y', 'z'), tie('json'), { noNullPrototype: true }),
  ),
}))

test('a stored patch turns one value into the other', () => {
  const property = fc.property(json, json, (before, after) => {
    const stored = JSON.parse(JSON.stringify(diff(before, after)))
    expect(patched(copyOf(before), stored)).toEqual(after)
  })
  fc.assert(property, { seed: 1, numRuns: 1000 })
})

test('drawing a card does not store the deck', () => {
  expect(diff({ deck: ['a', 'b', 'c'], round: 1 }, { deck: ['b', 'c'], round: 1 })).toEqual({
    deck: [0, 1, []],
  })
})

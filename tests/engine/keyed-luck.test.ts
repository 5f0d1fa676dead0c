import { createCipheriv, createHash, createHmac } from 'node:crypto'
import { expect, test } from 'vitest'
import { commitmentTo, firstFalseDraw, keyedLuck } from '../../worker/engine/keyed-luck.ts'

const seed = { secret: '5a'.repeat(32), entropy: ['one', 'two'] }
const secretBytes = Buffer.from(seed.secret, 'hex')

test('the commitment is the SHA-256 of the bytes of the secret', () => {
  expect(commitmentTo(seed.secret)).toBe(createHash('sha256').update(secretBytes).digest('hex'))
})

test('the dice are those that another ChaCha20 gives', () => {
  const key = createHmac('sha256', secretBytes).update('["dice","one","two"]').digest()
  const stream = createCipheriv('chacha20', key, Buffer.alloc(16)).update(Buffer.alloc(160))
  const expected = Array.from({ length: 40 }, (_, word) => (stream.readUInt32LE(word * 4) % 6) + 1)
  expect(keyedLuck(seed, {}, []).roll(40, 6)).toEqual(expected)
})

test('words that would bias a roll are skipped', () => {
  const cursors = {}
  const sides = 3 * 2 ** 30
  const dice = keyedLuck(seed, cursors, []).roll(3000, sides)
  expect(cursors.dice).toBeGreaterThan(3800)
  expect(dice.filter((die) => die <= sides / 3).length / 3000).toBeCloseTo(1 / 3, 1)
})

test('a stream goes on from its cursor, untouched by the others', () => {
  const cursors = {}
  const first = keyedLuck(seed, cursors, []).roll(15, 6)
  keyedLuck(seed, cursors, []).order('cards', 30)
  const second = keyedLuck(seed, cursors, []).roll(15, 6)
  expect([...first, ...second]).toEqual(keyedLuck(seed, {}, []).roll(30, 6))
})

test("the players' values change the dice, and the decks unless they are shared", () => {
  const luck = (entropy, sharedDecks) => keyedLuck({ ...seed, entropy, sharedDecks }, {}, [])
  expect(luck(['a'], false).order('cards', 20)).not.toEqual(luck(['b'], false).order('cards', 20))
  expect(luck(['a'], true).order('cards', 20)).toEqual(luck(['b'], true).order('cards', 20))
  expect(luck(['a'], true).roll(20, 6)).not.toEqual(luck(['b'], true).roll(20, 6))
})

test('a changed die is found among the recorded draws', () => {
  const draws = []
  const luck = keyedLuck(seed, {}, draws)
  luck.order('cards', 10)
  luck.roll(3, 6)
  luck.roll(2, 6)
  expect(firstFalseDraw(seed, draws)).toBe(-1)
  draws[1].dice[2] = (draws[1].dice[2] % 6) + 1
  expect(firstFalseDraw(seed, draws)).toBe(1)
})

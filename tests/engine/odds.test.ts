import { expect, test } from 'vitest'
import { chanceOfAtLeast, chanceThat, chanceToReach } from '../../worker/engine/odds.ts'
import { percent, tidied } from '../../worker/engine/phrases.ts'

test('counting successes agrees with trying every throw', () => {
  const twoFives = (faces) => faces.filter((face) => face >= 5).length >= 2
  expect(chanceThat(3, twoFives)).toBeCloseTo(7 / 27)
  expect(chanceOfAtLeast(2, 3, chanceToReach(5))).toBeCloseTo(7 / 27)
})

test('only a sure thing is called 100%', () => {
  expect([0, 0.001, 0.5, 0.999, 1].map(percent).join()).toBe('0%,under 1%,50%,over 99%,100%')
})

test('a sentence that ends in a name with its own mark gets no full stop', () => {
  expect(['You draw Run!.', 'Run! is played.'].map(tidied)).toEqual([
    'You draw Run!',
    'Run! is played.',
  ])
})

import fc from 'fast-check'
import { expect, test } from 'vitest'
import { limitZoom, touchZoom, zoomedAbout } from '../../web/boards/kit/camera.ts'
import { afterTap, glowOf, mainMover, select, tapsOf } from '../../web/boards/kit/selection.ts'

const choice = (id, face) => ({ id, label: id, seat: 0, ...face })
const walk = choice('walk', { piece: 'brute', place: 'lair' })
const attack = choice('attack', { piece: 'brute', target: 'trog', odds: '50%', final: true })
const heal = choice('heal', { piece: 'monk', target: 'brute' })
const flask = choice('flask', { card: 'flask' })
const choices = [walk, attack, heal, flask, choice('end', { final: true })]

test('pieces and cards glow first, then what the picked one can reach', () => {
  expect([...select(choices, []).sources]).toEqual(['brute', 'monk', 'flask'])
  expect(glowOf(select(choices, []), 'lair')).toBeUndefined()
  expect([...select(choices, ['brute']).targets]).toEqual(['lair', 'trog'])
})

test('a plain move is made by its last tap, and one with odds waits to be confirmed', () => {
  const selection = select(choices, ['brute'])
  expect(afterTap(choices, selection, 'lair')).toEqual({ choice: walk })
  expect(afterTap(choices, selection, 'trog')).toEqual({ tapped: ['brute', 'trog'] })
  expect(select(choices, ['brute', 'trog']).complete).toEqual([attack])
})

test('tapping a card to read it does not play it', () => {
  expect(afterTap(choices, select(choices, []), 'flask')).toEqual({ tapped: ['flask'] })
})

test('a friend who could also act is not healed unasked, and a second tap picks that friend', () => {
  const aimed = ['monk', 'brute']
  expect(afterTap(choices, select(choices, ['monk']), 'brute')).toEqual({ tapped: aimed })
  expect(select(choices, aimed).complete).toEqual([heal])
  expect(afterTap(choices, select(choices, aimed), 'brute')).toEqual({ tapped: ['brute'] })
})

test('the only piece that can act is picked, and taps that lead nowhere are dropped', () => {
  expect(select([walk, attack], []).picked).toEqual(['brute'])
  expect(select(choices, ['brute', 'well']).picked).toEqual(['brute'])
})

test('any choice of any prompt is reached by its own taps, and no other is made on the way', () => {
  const id = fc.option(fc.constantFrom('a', 'b', 'c'), { nil: undefined })
  const face = fc.record({ card: id, piece: id, target: id, place: id, final: fc.boolean() })
  const reachable = fc.property(fc.array(face, { minLength: 1, maxLength: 8 }), (faces) => {
    const listed = faces.map((one, index) => choice(`${index}`, one))
    for (const wanted of listed.filter((one) => tapsOf(one).length > 0)) {
      let selection = select(listed, [])
      let made = null
      while (!made && !selection.complete.includes(wanted)) {
        const outcome = afterTap(listed, selection, tapsOf(wanted)[selection.picked.length])
        if ('choice' in outcome) made = outcome.choice
        else {
          expect(outcome.tapped).toHaveLength(selection.picked.length + 1)
          selection = select(listed, outcome.tapped)
        }
      }
      expect(made ?? wanted).toBe(wanted)
    }
  })
  fc.assert(reachable, { seed: 1, numRuns: 100 })
})

test('a large map opens with targets of 44 px, and can still be zoomed out to be seen whole', () => {
  const scene = { bounds: { x: 0, y: 0, width: 3000, height: 2000 }, unit: 20 }
  const phone = { width: 390, height: 450 }
  expect(touchZoom(scene, phone) * scene.unit).toBeCloseTo(44)
  expect(limitZoom(0, scene, phone) * 3000).toBeLessThanOrEqual(390)
})

test('zooming keeps the point under the fingers still', () => {
  const camera = zoomedAbout({ x: 10, y: 20, zoom: 1 }, 2, { x: 100, y: -40 })
  expect([camera.x + 100 / 2, camera.y - 40 / 2]).toEqual([110, -20])
})

test('a piece with nearly all the places to go is picked, though others could act too', () => {
  const moves = (piece, count) =>
    Array.from({ length: count }, (_, at) => choice(`${piece}-${at}`, { piece, place: `p${at}` }))
  expect(mainMover([...moves('brute', 7), ...moves('monk', 2), flask])).toEqual(['brute'])
  expect(mainMover([...moves('brute', 6), ...moves('monk', 2)])).toEqual([])
  expect(mainMover(choices)).toEqual([])
})

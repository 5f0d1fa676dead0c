import { present } from '../../../engine/state.ts'
import { cancel, saysCancel, zombieCardsToCancel } from '../cards/cancelling.ts'
import { isActive } from '../effects.ts'
import { damageZombie } from '../fights/damage.ts'
import { holds, livingHero, zombiesWithin } from '../figures.ts'
import { rollForEach } from '../heroes/shooting.ts'
import type { Night } from '../state.ts'
import { CENTRE, MIDDLE, placeId, type Space } from '../town/spaces.ts'
import { CALLED_FOR, defineUse, HELPFUL, provided, type Timing, type Use } from '../uses.ts'

export const CIRCLE_SPACES = CENTRE.filter((space) => space !== MIDDLE)
export const CIRCLE_NEEDS = { plain: 4, withBook: 3 }

export function ritualOf(state: Night): NonNullable<Night['ritual']> {
  return present(state.ritual, 'Ritual')
}

function needed(state: Night): number {
  const joseph = livingHero(state, 'joseph')
  return joseph && holds(joseph, 'book') ? CIRCLE_NEEDS.withBook : CIRCLE_NEEDS.plain
}

export function circleIsReady(state: Night): boolean {
  return state.side === 'heroes' && !ritualOf(state).used && !state.benched.includes('joseph')
}

function zombiesNear(state: Night, space: Space): number {
  return zombiesWithin(state, space, 1).length
}

const ANY_TIME: Timing[] = ['between', 'move', 'fight', 'last-call']

function defineCircleUse(id: string, use: Omit<Use, 'source'>): void {
  defineUse(id, {
    ...use,
    source: 'circle',
    title: { name: 'Ritual Circle', topic: 'rule/circle' },
    aims: (state, moment, user) => (circleIsReady(state) ? use.aims(state, moment, user) : []),
    resolve(turn, play) {
      ritualOf(turn.state).used = true
      use.resolve(turn, play)
    },
  })
}

defineCircleUse('holy-fire', {
  when: ANY_TIME,
  aims: (state) => provided(zombiesNear(state, ritualOf(state).circle) > 0),
  says: (state) => `light the Holy Fire, which kills on ${needed(state)} or more`,
  resolve(turn) {
    const { state } = turn
    const zombies = zombiesWithin(state, ritualOf(state).circle, 1)
    for (const zombie of rollForEach(turn, 'Holy Fire', zombies, needed(state)))
      damageZombie(turn, zombie, 'killed')
  },
  advice: (state, _, { when }) =>
    isActive(state, 'rotten') || when === 'fight' ? 0 : CALLED_FOR + 2,
})

defineCircleUse('circle-cancel', {
  when: [...ANY_TIME, 'answer'],
  aims: zombieCardsToCancel,
  says: (state, play) => `try to ${saysCancel(state, play)}, on ${needed(state)} or more`,
  resolve(turn, play) {
    if (rollForEach(turn, 'Father Joseph prays', [play], needed(turn.state)).length > 0)
      cancel(turn, play)
  },
  advice: (_state, _play, { when }) => (when === 'last-call' ? CALLED_FOR : 0),
})

defineCircleUse('circle-to', {
  when: ANY_TIME,
  aims: (state) =>
    CIRCLE_SPACES.filter((space) => space !== ritualOf(state).circle).map((space) => ({ space })),
  says: (_, { space }) => `move it to ${placeId(present(space, 'space'))}`,
  resolve({ state }, { space }) {
    ritualOf(state).circle = present(space, 'space')
  },
  advice(state, { space }, { when }) {
    const coming = (at: Space): number => zombiesWithin(state, at, 2).length
    const gain = coming(present(space, 'space')) - coming(ritualOf(state).circle)
    return when !== 'fight' && when !== 'move' && gain > 0 ? HELPFUL + gain / 10 : 0
  },
})

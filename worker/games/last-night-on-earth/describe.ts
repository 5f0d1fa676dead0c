import type { Goal } from '../../engine/game.ts'
import { listed } from '../../engine/phrases.ts'
import type { Viewer } from '../../engine/state.ts'
import { cardName } from './components/cards.ts'
import { heroName } from './components/heroes.ts'
import { effectName } from './effects.ts'
import { healthLeft, healthOf, pieceOf } from './figures.ts'
import { rulesOf, sunOf } from './scenario.ts'
import { handOf } from './seats.ts'
import type { Night } from './state.ts'
import { BUILDINGS } from './town/boards.ts'
import { placeId } from './town/spaces.ts'
import { townOf } from './town/town.ts'

export function goal(state: Night): Goal {
  const rules = rulesOf(state)
  return {
    text: rules.goal,
    progress: [
      ...rules.progress(state),
      `Heroes dead: ${state.dead.length} of ${rules.deaths}`,
      `Rounds left: ${sunOf(state)}`,
    ],
  }
}

function line(heading: string, items: string[]): string[] {
  return items.length > 0 ? [`${heading}: ${listed(items)}.`] : []
}

export function describe(state: Night, viewer: Viewer): string[] {
  const town = townOf(state)
  const heroes = state.heroes.map((hero) => {
    const items =
      hero.items.length > 0 ? `, with ${listed(hero.items.map(({ card }) => cardName(card)))}` : ''
    return `${heroName(hero.id)} is at ${town.nameOf(hero.at)}, health ${healthLeft(hero)} of ${healthOf(hero)}${items}.`
  })
  return [
    ...heroes,
    ...line(
      'Zombies',
      state.zombies.map(
        ({ id, at, was }) => `${pieceOf(id)}${was ? ` (${heroName(was)})` : ''} at ${placeId(at)}`,
      ),
    ),
    ...line(
      'Number tokens',
      state.tokens.map((id) => BUILDINGS[id].name),
    ),
    ...line(
      'On the ground',
      state.dropped.map(({ card, at }) => `the ${cardName(card)} at ${placeId(at)}`),
    ),
    ...line('Ritual Circle', state.ritual ? [placeId(state.ritual.circle)] : []),
    ...line('In play', state.effects.map(effectName)),
    ...line('Your hand', viewer.flatMap((seat) => handOf(state, seat)).map(cardName)),
  ]
}

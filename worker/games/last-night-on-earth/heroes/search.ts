import { distinct, drawFrom, removeFrom } from '../../../engine/piles.ts'
import { cardName, isHeroCard } from '../components/cards.ts'
import { HEROES, type HeroId, heroName } from '../components/heroes.ts'
import { buildingsUnder, discard, effectsOn, endEffects, isUnder } from '../effects.ts'
import { heroOf } from '../figures.ts'
import { decision, type NightChoice, type NightTurn, worth } from '../kit.ts'
import { rulesOf } from '../scenario.ts'
import type { Hero, Night } from '../state.ts'
import { BUILDINGS, type BuildingId } from '../town/boards.ts'
import { townOf } from '../town/town.ts'
import { cardWorth, drawHeroCards, gain } from './drawing.ts'

function drawInSearch(turn: NightTurn, hero: Hero): void {
  const { state } = turn
  if (HEROES[hero.id].resourceful && state.decks.heroes.length > 1) {
    state.looking = drawFrom(state.decks.heroes, 2)
    turn.next(keepOne({ hero: hero.id }))
  } else {
    drawHeroCards(turn, hero, 1)
  }
}

const keepOne = decision<{ hero: HeroId }>('keep-one', {
  seat: (state, { hero }) => heroOf(state, hero).seat,
  ask: (_, { hero }) => `${heroName(hero)} turns up two cards. Which one is kept?`,
  topic: 'hero/jake',
  secret: true,
  final: true,
  choices: (state, { hero }) =>
    distinct(state.looking.filter(isHeroCard)).map((card) => ({
      id: `keep-${card}`,
      label: `Keep ${cardName(card)}`,
      card,
      intent: worth(cardWorth(state, card)),
      run(turn) {
        removeFrom(state.looking, card)
        for (const other of state.looking.splice(0)) {
          discard(state, other)
          turn.log(`${heroName(hero)} leaves ${cardName(other)} behind.`)
        }
        gain(turn, heroOf(state, hero), [card])
      },
    })),
})

function waysToSearch(state: Night, hero: Hero, building: BuildingId): NightChoice[] {
  const { name, pickUp } = BUILDINGS[building]
  const pickUps = distinct([pickUp, HEROES[hero.id].findsAnywhere]).flatMap((card) =>
    card && state.discards.heroes.includes(card) ? [card] : [],
  )
  return [
    ...(rulesOf(state).searches?.(state, hero, building) ?? []),
    {
      id: 'search',
      label: `Search the ${name} for a card`,
      intent: { kind: 'search', finds: 'card' },
      run: (turn) => drawInSearch(turn, hero),
    },
    ...pickUps.map(
      (card): NightChoice => ({
        id: `pick-up-${card}`,
        label: `Pick up ${cardName(card)}`,
        intent: { kind: 'search', finds: card },
        run(turn) {
          removeFrom(state.discards.heroes, card)
          gain(turn, hero, [card])
        },
      }),
    ),
  ]
}

/** A free Search spends the building's token, and not the Hero's move. */
export function searches(
  state: Night,
  hero: Hero,
  free: boolean,
  afterwards: (turn: NightTurn) => void,
): NightChoice[] {
  const building = townOf(state).buildingAt(hero.at)
  if (!building || (free && !state.freeSearches.includes(building.id))) return []
  if (isUnder(state, 'errand', hero.id) || buildingsUnder(state, 'taken').includes(building.id))
    return []
  return waysToSearch(state, hero, building.id).map((way) => ({
    ...way,
    id: free ? `free-${way.id}` : way.id,
    label: free ? `${way.label} (Free Search)` : way.label,
    final: true,
    run(turn) {
      if (free) removeFrom(state.freeSearches, building.id)
      turn.log(`${heroName(hero.id)} searches the ${building.name}.`, {
        piece: hero.id,
        topic: free ? 'rule/free-search' : 'rule/search',
      })
      endEffects(turn, effectsOn(state, 'resolve', hero.id))
      way.run(turn)
      afterwards(turn)
    },
  }))
}

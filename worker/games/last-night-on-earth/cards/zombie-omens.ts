import { counted } from '../../../engine/phrases.ts'
import { distinct } from '../../../engine/piles.ts'
import type { Frame } from '../../../engine/state.ts'
import { CARDS, cardName } from '../components/cards.ts'
import type { ZombieCardId } from '../components/zombie-deck.ts'
import { addEffect, buildingsUnder } from '../effects.ts'
import { removeZombie } from '../fights/damage.ts'
import {
  addZombie,
  allure,
  heroesAt,
  heroOf,
  pieceOf,
  poolOf,
  rangeToNearest,
  unlike,
  zombiesAt,
  zombieWhere,
} from '../figures.ts'
import { decision, merits, type NightChoice, type NightTurn, step, worth } from '../kit.ts'
import { byMerit, ORDERS } from '../orders.ts'
import { rulesOf } from '../scenario.ts'
import { captainOf } from '../seats.ts'
import type { Night, Play, Side } from '../state.ts'
import type { BuildingId } from '../town/boards.ts'
import { firstSquare, randomBuilding } from '../town/random-building.ts'
import { placeId } from '../town/spaces.ts'
import { type Building, townOf } from '../town/town.ts'
import { atHeroes, CALLED_FOR, defineUse, provided } from '../uses.ts'
import { discardFromHeroDeck, drawZombieCards } from '../zombies/drawing.ts'
import { pitsOf, placeZombies } from '../zombies/spawning.ts'
import { OVERRUN_DISCARDS } from './cancelling.ts'
import { targetName } from './hero-events.ts'

/** A Zombie card that is played as soon as it is drawn. */
function defineOmen(
  card: ZombieCardId,
  effect: string,
  resolve: (turn: NightTurn, play: Play) => void,
): void {
  defineUse(card, {
    source: card,
    when: ['drawn'],
    aims: () => provided(true),
    says: () => effect,
    resolve,
    advice: () => CALLED_FOR,
  })
}

function menace(state: Night, building: Building, side: Side): number {
  return rangeToNearest(state, firstSquare(building), state.heroes) * (side === 'heroes' ? 1 : -1)
}

const takeOver = randomBuilding('take-over', {
  text: 'to be Taken Over',
  eligible: (state, { id }) =>
    !buildingsUnder(state, 'taken').includes(id) &&
    !rulesOf(state).shieldsFromTakeOver?.(state, id),
  appeal: menace,
  settle(turn, { id, name, squares }) {
    const { state } = turn
    const empty = squares.filter(
      (square) => heroesAt(state, square).length + zombiesAt(state, square).length === 0,
    )
    addEffect(state, 'taken', 'cancelled', { building: id })
    turn.log(`The ${name} is Taken Over.`)
    turn.next(placeZombies({ seat: state.actor, left: empty.length, used: [], squares: empty }))
  },
})

const digPit = randomBuilding('new-pit', {
  text: 'for the new spawning pit',
  eligible: (state, { squares }) => !pitsOf(state).some((pit) => squares.includes(pit)),
  appeal: menace,
  settle: (turn, { id }) => turn.next(placePit({ building: id })),
})

const placePit = decision<{ building: BuildingId }>('place-pit', {
  seat: (state) => state.actor,
  ask: () => 'On which square does the new pit open?',
  topic: 'card/new-pit',
  final: true,
  choices: (state, { building }) =>
    townOf(state)
      .squaresOf(building)
      .map((square) => ({
        id: `at-${placeId(square)}`,
        label: `A pit opens at ${townOf(state).nameOf(square)}`,
        place: placeId(square),
        intent: worth(-rangeToNearest(state, square, state.heroes)),
        run: () => state.pits.push(square),
      })),
})

defineOmen('taken', 'a Random Building is overrun', (turn) => turn.next(takeOver({})))
defineOmen('new-pit', 'a pit opens in a Random Building', (turn) => turn.next(digPit({})))
defineOmen('horror', 'draw 3 more cards', (turn, { seat }) => drawZombieCards(turn, seat, 3))
defineOmen('overrun', 'the top Hero cards are lost', (turn) =>
  discardFromHeroDeck(turn, OVERRUN_DISCARDS),
)
defineOmen('rain', 'Heroes are slower outdoors', ({ state }) =>
  addEffect(state, 'rain', 'cancelled'),
)
defineOmen('nightmare', 'the Hero deck starts to drain away', (turn) => {
  addEffect(turn.state, 'nightmare', 'cancelled')
  discardFromHeroDeck(turn, 1)
})

defineUse('surprise', {
  source: 'surprise',
  when: ['drawn'],
  aims(state, _, { seat }) {
    const indoors = state.heroes.filter(({ at }) => townOf(state).buildingAt(at))
    return indoors.length > 0 && poolOf(state, seat) > 0 ? atHeroes(indoors) : provided(true)
  },
  says: (_, play) =>
    play.hero ? `a Zombie bursts in on ${targetName(play)}` : 'nothing comes of it',
  resolve({ state }, { seat, hero }) {
    if (hero) addZombie(state, seat, heroOf(state, hero).at)
  },
  advice: (state, { hero }) => CALLED_FOR + 2 + (hero ? allure(state, heroOf(state, hero)) : 0),
})

defineOmen('rotten', 'some Zombies fall apart, and the rest cannot be killed', (turn) => {
  const die = turn.die()
  addEffect(turn.state, 'rotten', 'zombie-turn')
  turn.log(`${counted(die, 'Zombie')} must return to the pool.`, { dice: [die] })
  turn.next(...Array.from({ length: die }, () => rot()))
})

const rot = step('rot', (turn) => {
  if (turn.state.zombies.some(({ was }) => !was)) turn.next(chooseRotten())
})

const chooseRotten = decision<void>('choose-rotten', {
  seat: (state) => state.actor,
  ask: () => 'Which Zombie returns to the pool?',
  topic: 'card/rotten',
  final: true,
  choices: (state) =>
    unlike(state.zombies.filter(({ was }) => !was)).map((zombie) => ({
      id: `lift-${pieceOf(zombie.id)}`,
      label: `Lift ${zombieWhere(state, zombie)}`,
      piece: pieceOf(zombie.id),
      intent: worth(rangeToNearest(state, zombie.at, state.heroes)),
      run: () => removeZombie(state, zombie),
    })),
})

function reshuffles(state: Night, side: Side): NightChoice[] {
  const pile = state.discards[side]
  const choices = distinct(pile)
    .filter((card) => card !== 'endless-night')
    .map((card): NightChoice => {
      const copies = pile.filter((other) => other === card)
      const best = copies.length * CARDS[card].worth
      return {
        id: `return-${card}`,
        label: `Shuffle ${counted(copies.length, 'copy', 'copies')} of ${cardName(card)} into the deck`,
        intent: side === 'heroes' ? merits({ recent: copies.length, best }) : worth(best),
        run(turn) {
          state.discards[side] = pile.filter((other) => other !== card)
          state.decks[side] = turn.shuffle(side, [...state.decks[side], ...copies])
        },
      }
    })
  const decline = { id: 'pass', label: 'Shuffle nothing back', pass: true, run() {} }
  return side === 'heroes' || choices.length === 0 ? [...choices, decline] : choices
}

function reshuffling(side: Side): () => Frame {
  return decision<void>(`${side}-reshuffle`, {
    seat: (state) => captainOf(state, side),
    ask: () => 'Night That Never Ends: which discards go back into your deck?',
    topic: 'card/endless-night',
    final: true,
    order: side === 'heroes' ? byMerit(ORDERS.kit) : undefined,
    choices: (state) => reshuffles(state, side),
  })
}

const zombiesReshuffle = reshuffling('zombies')
const heroesReshuffle = reshuffling('heroes')

defineOmen('endless-night', 'discards go back into the decks', (turn) =>
  turn.next(zombiesReshuffle(), heroesReshuffle()),
)

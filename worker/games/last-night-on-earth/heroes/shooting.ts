import { chanceToReach } from '../../../engine/odds.ts'
import { percent } from '../../../engine/phrases.ts'
import { distinct, removeFrom } from '../../../engine/piles.ts'
import { present } from '../../../engine/state.ts'
import { windowsFor } from '../cards/windows.ts'
import { cardName, cardTopic } from '../components/cards.ts'
import { HERO_CARDS, type HeroCardId } from '../components/hero-deck.ts'
import { heroName } from '../components/heroes.ts'
import { isActive } from '../effects.ts'
import { damageZombie, killHero } from '../fights/damage.ts'
import {
  canFire,
  heroesAt,
  holdsAny,
  mayUse,
  pieceOf,
  rangeToNearest,
  unlike,
  usable,
  zombiesAt,
  zombiesWithin,
  zombieWhere,
} from '../figures.ts'
import { type NightChoice, type NightTurn, worth } from '../kit.ts'
import type { Hero, Night, Zombie } from '../state.ts'
import { canTarget } from '../town/sight.ts'
import { placeId, type Space } from '../town/spaces.ts'
import { townOf } from '../town/town.ts'
import { discardItem, loseWeapon } from './items.ts'

export const BLAST = { throwRange: 2, throwHits: 3, scorches: 3, dynamiteKillsHero: 5 }

/** A ranged attack that could be made. */
interface Shot {
  card: HeroCardId
  at?: { id: string; name: string; target?: string; place?: string }
  hits: number
  /** The Zombies that it should kill, less a heavy price for any Hero. */
  value: number
  fire(turn: NightTurn): void
}

function numbersOf(card: HeroCardId): { range: number; hits: number } {
  const { range = BLAST.throwRange, hits = BLAST.throwHits } = HERO_CARDS[card]
  return { range, hits }
}

/** Rolls one die for each, and gives those whose die reached `hits`. */
export function rollForEach<T>(
  turn: NightTurn,
  text: string,
  targets: readonly T[],
  hits: number,
): T[] {
  if (targets.length === 0) return []
  const dice = turn.roll(targets.length)
  turn.log(`${text}: ${dice.join(', ')}, needing ${hits}.`, { dice })
  return targets.filter((_, index) => (dice[index] ?? 0) >= hits)
}

function explode(turn: NightTurn, space: Space): void {
  const { state } = turn
  removeFrom(state.gas, space)
  turn.log('The gas explodes.', { place: placeId(space), topic: 'rule/gas' })
  const beside = ({ at }: { at: Space }): boolean => townOf(state).adjacent(space).includes(at)
  const zombies = [
    ...zombiesAt(state, space),
    ...rollForEach(turn, 'Zombies beside it', state.zombies.filter(beside), BLAST.scorches),
  ]
  const heroes = [
    ...heroesAt(state, space),
    ...rollForEach(turn, 'Heroes beside it', state.heroes.filter(beside), BLAST.scorches),
  ]
  for (const zombie of zombies) damageZombie(turn, zombie, 'killed')
  for (const hero of heroes) killHero(turn, hero)
}

function blastValue(state: Night, space: Space): number {
  return rangeToNearest(state, space, state.heroes) <= 1
    ? -9
    : zombiesWithin(state, space, 1).length * 0.7
}

function spaceAim(state: Night, space: Space, gas = false): Shot['at'] {
  const name = townOf(state).nameOf(space)
  return {
    id: `${gas ? 'gas-' : ''}${placeId(space)}`,
    name: gas ? `the gas at ${name}` : name,
    place: placeId(space),
  }
}

function afterGunfire(
  turn: NightTurn,
  hero: Hero,
  item: HeroCardId,
  die: number,
  killsBefore: number,
): void {
  const gun = { hero: hero.id, item }
  if (die <= (HERO_CARDS[item].breaks ?? 0)) turn.next(loseWeapon(gun))
  if (turn.state.kills > killsBefore)
    turn.next(...windowsFor(turn.state, 'zombies', { when: 'gun-kill', ...gun }))
}

/** One die, at one Zombie or one spill of gas. */
function singleShots(
  state: Night,
  hero: Hero,
  card: HeroCardId,
  zombies: Zombie[],
  gas: Space[],
): Shot[] {
  const { hits } = numbersOf(card)
  const isGun = HERO_CARDS[card].trait === 'Gun'
  const shot = (at: Shot['at'], value: number, strike: (turn: NightTurn) => void): Shot => ({
    card,
    at,
    hits,
    value: value * chanceToReach(hits),
    fire(turn) {
      const { kills } = state
      const die = turn.die()
      turn.log(`${die}, needing ${hits}: a ${die >= hits ? 'hit' : 'miss'}.`, { dice: [die] })
      if (!isGun) discardItem(state, hero, card)
      if (die >= hits) strike(turn)
      if (isGun) afterGunfire(turn, hero, card, die, kills)
    },
  })
  return [
    ...unlike(zombies).map((zombie) => {
      const target = pieceOf(zombie.id)
      const nearness = 1 / (1 + rangeToNearest(state, zombie.at, state.heroes))
      const at = { id: target, name: zombieWhere(state, zombie), target }
      return shot(at, 1 + nearness, (turn) => damageZombie(turn, zombie, isGun ? 'hit' : 'killed'))
    }),
    ...gas.map((space) =>
      shot(spaceAim(state, space, true), blastValue(state, space), (turn) => explode(turn, space)),
    ),
  ]
}

function shotgunBlast(state: Night, hero: Hero, space: Space): Shot {
  const { hits } = numbersOf('shotgun')
  const zombies = zombiesAt(state, space)
  const gas = state.gas.includes(space) ? [space] : []
  return {
    card: 'shotgun',
    at: spaceAim(state, space),
    hits,
    value: zombies.length + (gas.length > 0 ? blastValue(state, space) : 0),
    fire(turn) {
      const { kills } = state
      for (const zombie of rollForEach(turn, 'The shot', zombies, hits))
        damageZombie(turn, zombie, 'hit')
      for (const spill of rollForEach(turn, 'At the gas', gas, hits)) explode(turn, spill)
      const die = turn.die()
      turn.log(`The roll for shells is ${die}.`, { dice: [die] })
      afterGunfire(turn, hero, 'shotgun', die, kills)
    },
  }
}

function dynamiteThrow(state: Night, hero: Hero, space: Space): Shot {
  const { hits } = numbersOf('dynamite')
  const zombies = zombiesAt(state, space)
  const heroes = heroesAt(state, space)
  return {
    card: 'dynamite',
    at: spaceAim(state, space),
    hits,
    value: zombies.length * 0.9 - heroes.length * 9,
    fire(turn) {
      discardItem(state, hero, 'dynamite')
      for (const zombie of rollForEach(turn, 'Zombies', zombies, hits))
        damageZombie(turn, zombie, 'killed')
      for (const victim of rollForEach(turn, 'Heroes', heroes, BLAST.dynamiteKillsHero))
        killHero(turn, victim)
    },
  }
}

function readings(state: Night, hero: Hero): Shot[] {
  const { range, hits } = numbersOf('book')
  const zombies = zombiesWithin(state, hero.at, range)
  const fire = (turn: NightTurn): void => {
    for (const zombie of rollForEach(turn, 'The words', zombies, hits))
      damageZombie(turn, zombie, 'hit')
  }
  return zombies.length > 0 ? [{ card: 'book', hits, value: zombies.length / 2, fire }] : []
}

function isShot(card: HeroCardId): boolean {
  const { trait, range } = HERO_CARDS[card]
  return range !== undefined || trait === 'Fire'
}

function shotsWith(state: Night, hero: Hero, card: HeroCardId): Shot[] {
  const { trait } = HERO_CARDS[card]
  if (card === 'book') return readings(state, hero)
  if (!canFire(hero, card)) return []
  const town = townOf(state)
  const { range } = numbersOf(card)
  const inRange = (space: Space): boolean => canTarget(town, hero.at, space, range)
  const gas = distinct(state.gas).filter(inRange)
  if (trait === 'Fire') return singleShots(state, hero, card, [], gas)
  const zombies = state.zombies.filter(({ at }) => inRange(at))
  const spaces = distinct(zombies.map(({ at }) => at))
  if (card === 'shotgun')
    return distinct([...spaces, ...gas]).map((space) => shotgunBlast(state, hero, space))
  if (card !== 'dynamite') return singleShots(state, hero, card, zombies, gas)
  return holdsAny(hero, (item) => item.trait === 'Fire')
    ? spaces.map((space) => dynamiteThrow(state, hero, space))
    : []
}

export function rangedAttacks(
  state: Night,
  hero: Hero,
  afterwards: (turn: NightTurn) => void,
): NightChoice[] {
  const ready = hero.items.filter((item) => mayUse(hero, item) && isShot(item.card))
  return distinct(ready.map(({ card }) => card))
    .flatMap((card) => shotsWith(state, hero, card))
    .map(({ card, at, hits, value, fire }) => {
      const pointed = at?.target ? { target: at.target } : at?.place ? { place: at.place } : {}
      const deed = at ? `aims the ${cardName(card)} at ${at.name}` : 'reads from the Book'
      return {
        id: at ? `${card}-${at.id}` : 'read-book',
        label: `${heroName(hero.id)} ${deed}`,
        ...(at ? { piece: hero.id } : {}),
        ...pointed,
        odds: `${percent(chanceToReach(hits))} for each target`,
        ...(value < -1 ? { confirm: 'The blast could kill a Hero.' } : {}),
        final: true,
        intent: worth(value > 0 && !isActive(state, 'rotten') ? 20 + value : -20),
        run(turn) {
          present(usable(hero, card), card).usedBy = hero.id
          turn.log(`${heroName(hero.id)} ${deed}.`, {
            piece: hero.id,
            ...pointed,
            topic: cardTopic(card),
          })
          fire(turn)
          afterwards(turn)
        },
      }
    })
}

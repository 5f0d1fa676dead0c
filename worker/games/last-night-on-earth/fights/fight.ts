import { present } from '../../../engine/state.ts'
import { mightAct, openWindow, windowsFor } from '../cards/windows.ts'
import { cardName, cardTopic } from '../components/cards.ts'
import { HERO_CARDS, type HeroCardId } from '../components/hero-deck.ts'
import { HEROES, type HeroId, heroName } from '../components/heroes.ts'
import { effectsOn, endEffects, isActive } from '../effects.ts'
import {
  companionsOf,
  holds,
  livingHero,
  pieceOf,
  standingZombie,
  usable,
  zombieName,
  zombieOf,
} from '../figures.ts'
import { discardItem, loseWeapon } from '../heroes/items.ts'
import { type NightTurn, step } from '../kit.ts'
import { otherSide, seatsOf } from '../seats.ts'
import type { Night, Side } from '../state.ts'
import { damageZombie, threatenWound } from './damage.ts'
import { fighterOf, fightOf, heroDiceCount, outcomeOf, zombieDiceCount } from './dice.ts'

export interface Bout {
  hero: HeroId
  zombie: number
}

function faceEachOther(state: Night, bout: Bout): boolean {
  const hero = livingHero(state, bout.hero)
  return hero !== undefined && standingZombie(state, bout.zombie)?.at === hero.at
}

export const beginFight = step<Bout>('begin-fight', (turn, bout) => {
  const { state } = turn
  if (!faceEachOther(state, bout)) return
  state.fight = {
    ...bout,
    dice: { heroes: [], zombies: [] },
    standing: { heroes: 0, zombies: 0 },
    used: [],
    toAct: 'heroes',
    passed: [],
  }
  const moment = { when: 'before-fight', hero: bout.hero } as const
  // The Hero player at the table has just had the same chance, and chose to fight.
  for (const seat of seatsOf(state, 'heroes')) {
    if (seat !== state.actor) turn.next(openWindow({ seat, moment: { ...moment } }))
  }
  if (state.side === 'zombies' && companionsOf(state, fighterOf(state)).length > 0) {
    turn.next(...windowsFor(state, 'zombies', moment))
  }
  turn.next(rollFight())
})

function logDice(turn: NightTurn, text: string): void {
  const { hero, zombie, dice } = fightOf(turn.state)
  turn.log(`${text}: ${dice.heroes.join(', ')} against ${dice.zombies.join(', ')}.`, {
    dice: [...dice.heroes],
    against: [...dice.zombies],
    piece: hero,
    target: pieceOf(zombie),
    topic: 'rule/fights',
  })
}

function tryCleaver(turn: NightTurn, rolled: readonly number[]): void {
  const { state } = turn
  const hero = fighterOf(state)
  const cleaver = usable(hero, 'cleaver')
  if (!cleaver || !rolled.includes(6) || isActive(state, 'rotten')) return
  cleaver.usedBy = hero.id
  turn.log('A 6: the Meat Cleaver strikes home.', { topic: cardTopic('cleaver') })
  damageZombie(turn, zombieOf(state, fightOf(state).zombie), 'killed')
}

const rollFight = step('roll-fight', (turn) => {
  const { state } = turn
  const { fight } = state
  if (!fight || !faceEachOther(state, fight)) {
    state.fight = null
    return
  }
  const zombie = zombieOf(state, fight.zombie)
  fight.standing = {
    heroes: heroDiceCount(state, fighterOf(state)),
    zombies: zombieDiceCount(state, zombie),
  }
  fight.dice = {
    heroes: turn.roll(fight.standing.heroes),
    zombies: turn.roll(fight.standing.zombies),
  }
  fight.toAct = outcomeOf(state) === 'lost' ? 'heroes' : 'zombies'
  logDice(turn, `${heroName(fight.hero)} fights ${zombieName(zombie)}`)
  tryCleaver(turn, fight.dice.heroes)
  turn.next(contestFight())
})

/** Takes away the dice that show `faces`, and rolls `count` new ones for that side. */
export function changeDice(
  turn: NightTurn,
  side: Side,
  faces: readonly number[],
  count = faces.length,
): void {
  const dice = fightOf(turn.state).dice[side]
  for (const face of [...faces]) dice.splice(dice.indexOf(face), 1)
  const rolled = turn.roll(count)
  dice.push(...rolled)
  logDice(turn, 'Now')
  if (side === 'heroes') tryCleaver(turn, rolled)
}

export function rerollZombie(turn: NightTurn): void {
  const faces = [...fightOf(turn.state).dice.zombies]
  changeDice(turn, 'zombies', faces)
}

export function nudgeDie(turn: NightTurn, side: Side, face: number, by: number): void {
  const dice = fightOf(turn.state).dice[side]
  dice[dice.indexOf(face)] = face + by
  logDice(turn, 'Now')
}

export function cancelFight(turn: NightTurn): void {
  turn.state.fight = null
  turn.log('The fight is called off.')
}

/** A bonus gained in mid-fight is rolled at once. One that is lost takes the last die with it. */
function matchStandingDice(turn: NightTurn, side: Side): void {
  const { state } = turn
  const { fight } = state
  if (!fight) return
  const due =
    side === 'heroes'
      ? heroDiceCount(state, fighterOf(state))
      : zombieDiceCount(state, zombieOf(state, fight.zombie))
  const gained = due - fight.standing[side]
  if (gained === 0) return
  fight.standing[side] = due
  changeDice(turn, side, gained < 0 ? fight.dice[side].slice(gained) : [], Math.max(0, gained))
}

const contestFight = step('contest-fight', (turn) => {
  const { state } = turn
  matchStandingDice(turn, 'heroes')
  matchStandingDice(turn, 'zombies')
  const { fight } = state
  if (!fight) return
  const moment = { when: 'fight', hero: fight.hero } as const
  const seat = [...seatsOf(state, fight.toAct), ...seatsOf(state, otherSide(fight.toAct))].find(
    (next) => !fight.passed.includes(next) && mightAct(state, next, moment),
  )
  if (seat !== undefined) return turn.next(openWindow({ seat, moment }), contestFight())
  const outcome = outcomeOf(state)
  if (outcome === 'fended-off' || (outcome === 'wounds' && zombieOf(state, fight.zombie).was)) {
    turn.next(...windowsFor(state, 'heroes', { when: 'beaten', hero: fight.hero }))
  }
  turn.next(settleFight())
})

const settleFight = step('settle-fight', (turn) => {
  const { state } = turn
  const { fight } = state
  if (!fight) return
  const outcome = outcomeOf(state)
  const zombie = zombieOf(state, fight.zombie)
  const { hero } = fight
  state.fight = null
  if (outcome === 'fended-off') {
    turn.log(`${heroName(hero)} fends it off.`, { piece: hero })
  } else if (outcome === 'lost') {
    turn.next(threatenWound({ hero, seat: zombie.seat, bitten: true }))
    if (fight.used.includes('chainsaw')) turn.next(loseWeapon({ hero, item: 'chainsaw' }))
    turn.next(learnCaution({ hero }))
  } else {
    damageZombie(turn, zombie, outcome === 'kills' ? 'killed' : 'hit')
  }
})

const learnCaution = step<{ hero: HeroId }>('learn-caution', (turn, { hero }) => {
  for (const effect of effectsOn(turn.state, 'overconfidence', hero)) {
    const die = turn.die()
    turn.log(`${heroName(hero)} rolls ${die} against Overconfidence.`, { dice: [die] })
    if (die >= 4) endEffects(turn, [effect])
  }
})

export const testForBreak = step<{ hero: HeroId; item: HeroCardId }>(
  'test-for-break',
  (turn, data) => {
    const { item } = data
    const hero = livingHero(turn.state, data.hero)
    if (!hero || !holds(hero, item)) return
    const limit =
      item === 'pitchfork' && holds(hero, 'torch')
        ? 1
        : present(HERO_CARDS[item].breaks, 'break number')
    const die = turn.die()
    const breaks = die + (HEROES[hero.id].breakBonus ?? 0) <= limit
    turn.log(`The ${cardName(item)} ${breaks ? 'breaks' : 'holds'} on a ${die}.`, {
      dice: [die],
      piece: hero.id,
    })
    if (breaks) discardItem(turn.state, hero, item)
    else turn.next(...windowsFor(turn.state, 'zombies', { when: 'unbroken', ...data }))
  },
)

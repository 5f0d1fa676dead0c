import { counted } from '../../../engine/phrases.ts'
import { distinct, removeFrom } from '../../../engine/piles.ts'
import { present, type Seat } from '../../../engine/state.ts'
import { cardName } from '../components/cards.ts'
import type { HeroCardId } from '../components/hero-deck.ts'
import type { Keyword } from '../components/heroes.ts'
import { addEffect, isUnder } from '../effects.ts'
import { heal } from '../fights/damage.ts'
import { fighterOf, fightOf, leadOf } from '../fights/dice.ts'
import { cancelFight, nudgeDie, rerollZombie } from '../fights/fight.ts'
import { hasKeyword, heroOf, zombieOf, zombieWhere } from '../figures.ts'
import { cardWorth, heroDiscards, shuffleHeroDeck } from '../heroes/drawing.ts'
import { decision, type NightChoice, worth } from '../kit.ts'
import type { Hero, Night, Side } from '../state.ts'
import { atHeroes, defineUse, OUTSIDE_FIGHTS, provided, UNTIMED } from '../uses.ts'
import { canMove } from '../zombies/movement.ts'
import { adviceToCancel, cancel, saysCancel, zombieCardsToCancel } from './cancelling.ts'
import { aDieCouldWin, aRerollCouldWin, isLosing, sparingly } from './fight-advice.ts'
import { adviceToHeal, adviceToHoldOff, boostable, targetName, wounded } from './hero-events.ts'

function acceptsHelp(state: Night, hero: Hero): boolean {
  return !isUnder(state, 'haunted', hero.id)
}

function defineCallOff(source: HeroCardId, keywords: Keyword[]): void {
  defineUse(`${source}-stop`, {
    source,
    when: ['fight'],
    needsFight: true,
    aims(state) {
      const hero = fighterOf(state)
      return provided(
        acceptsHelp(state, hero) && keywords.some((keyword) => hasKeyword(state, hero, keyword)),
      )
    },
    says: () => 'call off the fight',
    resolve: cancelFight,
    advice: (state) => sparingly(state, 'cancel', isLosing(state)),
  })
}

function defineNudge(source: HeroCardId, side: Side, by: 1 | -1): void {
  const way = by > 0 ? 'up' : 'down'
  const owner = side === 'heroes' ? 'Hero' : 'Zombie'
  defineUse(`${source}-${owner.toLowerCase()}-${way}`, {
    source,
    when: ['fight'],
    needsFight: true,
    aims(state) {
      if (side === 'heroes' && !acceptsHelp(state, fighterOf(state))) return []
      return distinct(fightOf(state).dice[side]).map((face) => ({ faces: [face] }))
    },
    says: (_, { faces }) => `turn the ${owner}’s ${faces?.[0]} ${way}`,
    resolve: (turn, { faces }) => nudgeDie(turn, side, present(faces?.[0], 'die'), by),
    advice(state, { faces }) {
      const raisesBest =
        side === 'heroes' && by > 0 && faces?.[0] === Math.max(...fightOf(state).dice.heroes)
      return sparingly(state, 'nudge', raisesBest && leadOf(state) === -1)
    },
  })
}

function defineCancel(source: HeroCardId, rank: number): void {
  defineUse(`${source}-cancel`, {
    source,
    when: ['answer', ...UNTIMED],
    aims: zombieCardsToCancel,
    says: saysCancel,
    resolve: cancel,
    advice: (state, play) => adviceToCancel(state, play) + rank,
  })
}

defineCallOff('hyde', ['Student'])
defineCallOff('taylor', ['Law Enforcement', 'Strange'])
defineCancel('gomez', 1)
defineCancel('jeb', 0)
for (const source of ['hyde', 'sty'] as const) {
  for (const side of ['heroes', 'zombies'] as const) {
    defineNudge(source, side, 1)
    defineNudge(source, side, -1)
  }
}

defineUse('brody', {
  source: 'brody',
  when: OUTSIDE_FIGHTS,
  aims: (state) => atHeroes(wounded(state).filter((hero) => acceptsHelp(state, hero))),
  says: (_, play) => `heal ${targetName(play)} fully`,
  resolve(turn, play) {
    const { state } = turn
    const hero = heroOf(state, play.hero)
    heal(turn, hero, hero.wounds)
    if (hero.id !== 'becky') return
    removeFrom(state.discards.heroes, 'brody')
    state.decks.heroes.push('brody')
    shuffleHeroDeck(turn)
    turn.log('Doc Brody is shuffled back into the deck.')
  },
  advice: (state, play, moment) => adviceToHeal(state, play, moment, 1),
})

defineUse('sty-hold', {
  source: 'sty',
  when: ['before-move'],
  aims: (state) =>
    state.zombies
      .filter((zombie) => canMove(state, zombie) && !state.moved.includes(zombie.id))
      .map(({ id }) => ({ zombie: id })),
  says: (state, { zombie }) => `hold ${zombieWhere(state, zombieOf(state, zombie))} still`,
  resolve: ({ state }, { zombie }) => state.held.push(present(zombie, 'Zombie')),
  advice: (state, { zombie }) => adviceToHoldOff(state, zombieOf(state, zombie).at),
})

defineUse('gomez-reroll', {
  source: 'gomez',
  when: ['fight'],
  needsFight: true,
  aims: () => provided(true),
  says: () => 'the Zombie rolls again',
  resolve: rerollZombie,
  advice: (state) => sparingly(state, 'gomez', aRerollCouldWin(state)),
})

defineUse('jeb-die', {
  source: 'jeb',
  when: UNTIMED,
  aims: (state) => atHeroes(boostable(state).filter((hero) => acceptsHelp(state, hero))),
  says: (_, play) => `one more fight die for ${targetName(play)}`,
  resolve: ({ state }, { hero }) => addEffect(state, 'jeb', 'turn-ends', { hero }),
  advice: (state, _, { when }) =>
    when === 'fight' ? sparingly(state, 'jeb', aDieCouldWin(state)) : 0,
})

function salvage(state: Night): HeroCardId[] {
  return distinct(heroDiscards(state)).filter((card) => card !== 'taylor')
}

defineUse('taylor-restock', {
  source: 'taylor',
  when: UNTIMED,
  aims: (state) => provided(salvage(state).length > 0),
  says: () => 'shuffle discards back into the deck',
  resolve: (turn, { seat }) => turn.next(restock({ seat, left: 3 })),
  advice: () => 0,
})

const restock = decision<{ seat: Seat; left: number }>('restock', {
  seat: (_, { seat }) => seat,
  ask: (_, { left }) => `Shuffle up to ${counted(left, 'more discard')} into the Hero deck.`,
  topic: 'card/taylor',
  final: true,
  choices: (state, { seat, left }) => [
    { id: 'stop', label: 'No more', pass: true, intent: worth(0), run() {} },
    ...salvage(state).map(
      (card): NightChoice => ({
        id: `return-${card}`,
        label: `${cardName(card)} goes back into the deck`,
        intent: worth(cardWorth(state, card)),
        run(turn) {
          removeFrom(state.discards.heroes, card)
          state.decks.heroes.push(card)
          shuffleHeroDeck(turn)
          if (left > 1) turn.next(restock({ seat, left: left - 1 }))
        },
      }),
    ),
  ],
})

import { counted } from '../../../engine/phrases.ts'
import { relieve } from '../damned/board.ts'
import { ITEMS, type ItemId } from '../data/items.ts'
import type { Reward } from '../data/markers.ts'
import { canCarry, takingOption } from '../hero/carrying.ts'
import { changeSkill, gainCube, gainCubeOfChoice } from '../hero/experience.ts'
import { activeHero, activeSeat, nameOf } from '../hero/sheet.ts'
import { decision, type Play } from '../kit.ts'
import type { Test } from '../rolls/tests.ts'
import type { Hero, Underworld } from '../state.ts'

export function gainGold(turn: Play, hero: Hero, gold: number): void {
  hero.gold += gold
  turn.log(`${nameOf(hero)} gains ${gold} gold.`, { piece: hero.kind })
}

export function canReceive(state: Underworld, hero: Hero, gift: ItemId): boolean {
  return state.specialsOnBoard.includes(gift) && canCarry(hero, gift)
}

/** `test` is the roll that earned it, if one did. */
export function grant(turn: Play, hero: Hero, reward: Reward, test?: Test): void {
  const { state } = turn
  const black = test?.black ?? false
  if (reward.relief) relieve(turn, reward.relief)
  if (reward.cube === 'tested' && test) gainCube(turn, hero, test.skill, black)
  if (reward.raise && test) changeSkill(turn, hero, test.skill, 1)
  if (reward.gold) gainGold(turn, hero, reward.gold)
  if (reward.treasures) {
    state.treasuresOwed += reward.treasures
    turn.log(`${nameOf(hero)} earns ${counted(reward.treasures, 'treasure')}.`)
  }
  if (reward.cube === 'any') gainCubeOfChoice(turn, hero, black)
  if (reward.gift && canReceive(state, hero, reward.gift)) {
    turn.next(offerGift({ gift: reward.gift }))
  }
}

const offerGift = decision<{ gift: ItemId }>('offer-gift', {
  seat: activeSeat,
  ask: (_, { gift }) => `The god offers ${ITEMS[gift].name}.`,
  topic: 'special-items',
  choices: (state, { gift }) => [
    takingOption(activeHero(state), 'Accept', gift, 'board'),
    {
      id: 'refuse',
      label: 'Leave it for now',
      run: (turn) => turn.log(`${nameOf(activeHero(state))} refuses ${ITEMS[gift].name}.`),
    },
  ],
})

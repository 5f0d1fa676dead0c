import { capitalised } from '../../../engine/phrases.ts'
import type { Frame } from '../../../engine/state.ts'
import { ITEMS } from '../data/items.ts'
import { type Encounter, MARKERS, type MarkerId } from '../data/markers.ts'
import { SKILLS, type Skill } from '../data/skills.ts'
import { takeItem, takingOption } from '../hero/carrying.ts'
import { changeSkill } from '../hero/experience.ts'
import { loseLife } from '../hero/life.ts'
import { activeHero, canSpareLife, nameOf, taintedSkills } from '../hero/sheet.ts'
import { type Option, type Play, step } from '../kit.ts'
import { faceUpMarker, tileOf } from '../map/layout.ts'
import { roll } from '../rolls/roll.ts'
import { oddsOf, peacefulTest, skillsNamed, type Test, thrownTest } from '../rolls/tests.ts'
import { rulesOf } from '../scenarios/index.ts'
import type { Hero, Underworld } from '../state.ts'
import { teleport } from './places.ts'
import { canReceive } from './rewards.ts'

/** How often it can be used in all, or null if it never wears out. */
export function usesOf(state: Underworld, encounter: Encounter): number | null {
  if (encounter.kind === 'demon') return encounter.uses
  const wearsOut = encounter.kind === 'well' || encounter.kind === 'hypnos'
  return wearsOut ? rulesOf(state).encounterUses : null
}

const wearOut = step('wear-out', (turn) => {
  const tile = tileOf(turn.state, activeHero(turn.state).at)
  const { marker } = tile
  const encounter = marker && MARKERS[marker.id].encounter
  const limit = encounter && usesOf(turn.state, encounter)
  if (!marker || !limit) return
  marker.uses = (marker.uses ?? 0) + 1
  if (marker.uses < limit) return
  delete tile.marker
  turn.log(`${capitalised(MARKERS[marker.id].name)} is gone for good.`, { place: tile.id })
})

const learn = step<{ skill: Skill }>('learn', (turn, { skill }) => {
  changeSkill(turn, activeHero(turn.state), skill, 1)
})

const cleanse = step<{ skill: Skill }>('cleanse', (turn, { skill }) => {
  const hero = activeHero(turn.state)
  hero.skills[skill].black--
  hero.skills[skill].coloured++
  turn.log(`One of ${nameOf(hero)}'s black cubes in ${skill} regains its colour.`, {
    piece: hero.kind,
    topic: 'marker/hypnos',
  })
})

interface Trial {
  id: string
  label: string
  test: Test
  pay?(turn: Play): void
  passed?: Frame
  failed?: Frame
}

function trial(marker: MarkerId, { id, label, test, pay, passed, failed }: Trial): Option {
  return {
    id,
    label,
    odds: oddsOf(test),
    final: true,
    quiet: true,
    intent: { kind: 'encounter', test },
    run(turn) {
      turn.saw(`used/${marker}`)
      pay?.(turn)
      turn.next(
        roll({
          test,
          against: MARKERS[marker].name,
          topic: `marker/${marker}`,
          combat: false,
          passed: passed ? [passed] : [],
          failed: failed ? [failed] : [],
        }),
        wearOut(),
      )
    },
  }
}

/** The Well and the Lesser Demon teach a hero who fails, so he rolls to fail. */
export function lessonTest(hero: Hero, encounter: Encounter, skill: Skill): Test {
  const test = thrownTest(hero, skill, 0)
  return encounter.kind === 'well' ? { ...test, dice: encounter.dice } : test
}

function lessons(hero: Hero, marker: MarkerId, encounter: Encounter): Option[] {
  const price = encounter.kind === 'well' ? encounter.price : 0
  return SKILLS.map((skill) =>
    trial(marker, {
      id: `learn-${skill}`,
      label: `Pay ${price ? `${price} gold` : 'a life'}, and fail a test to raise ${skill}`,
      test: lessonTest(hero, encounter, skill),
      failed: learn({ skill }),
      pay(turn) {
        hero.gold -= price
        if (price) turn.log(`${nameOf(hero)} throws ${price} gold into the Well.`)
        else turn.next(loseLife({ seat: hero.seat, cause: 'payment' }))
      },
    }),
  )
}

function dream(state: Underworld, hero: Hero, marker: MarkerId, skill: Skill): Option {
  const id = `cleanse-${skill}`
  const label = `Ask Hypnos to colour a black cube in ${skill}`
  if (rulesOf(state).hypnosTests) {
    const test = peacefulTest(hero, skill, 0)
    return trial(marker, { id, label, test, passed: cleanse({ skill }) })
  }
  return {
    id,
    label,
    quiet: true,
    intent: { kind: 'cleanse', skill },
    run(turn) {
      turn.saw(`used/${marker}`)
      turn.next(cleanse({ skill }), wearOut())
    },
  }
}

function greenOptions(state: Underworld, hero: Hero, marker: MarkerId): Option[] {
  const { encounter } = MARKERS[marker]
  switch (encounter?.kind) {
    case undefined:
      return []
    case 'well':
      return hero.gold >= encounter.price ? lessons(hero, marker, encounter) : []
    case 'demon':
      return canSpareLife(state, hero) ? lessons(hero, marker, encounter) : []
    case 'hypnos':
      return taintedSkills(hero).map((skill) => dream(state, hero, marker, skill))
    case 'hermes':
      return [
        {
          id: 'fly',
          label: 'Fly with Hermes to the Styx',
          intent: { kind: 'teleport' },
          run(turn) {
            turn.saw(`used/${marker}`)
            teleport(turn, hero)
          },
        },
      ]
    case 'giver': {
      const { gift, skill, modifier } = encounter
      if (!canReceive(state, hero, gift)) return []
      const test = peacefulTest(hero, skill, modifier)
      const label = `Test ${skillsNamed(test)} for ${ITEMS[gift].name}`
      const passed = takeItem({ seat: hero.seat, item: gift, from: 'board' })
      return [trial(marker, { id: `earn-${gift}`, label, test, passed })]
    }
  }
}

/** A god who is home hands over his or her item whenever it is back on the board. */
function godsGifts(state: Underworld, hero: Hero): Option[] {
  return state.godsAtHome.flatMap((god) => {
    const { task, name } = MARKERS[god]
    const gift = task?.destination === hero.at && task.reward.gift
    if (!gift || !canReceive(state, hero, gift)) return []
    return [{ ...takingOption(hero, `Ask ${name} for`, gift, 'board'), id: `ask-${god}` }]
  })
}

export function encounters(state: Underworld, hero: Hero): Option[] {
  const marker = faceUpMarker(tileOf(state, hero.at))
  return [...(marker ? greenOptions(state, hero, marker) : []), ...godsGifts(state, hero)]
}

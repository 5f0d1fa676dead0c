import { removeFrom } from '../../../engine/piles.ts'
import { present } from '../../../engine/state.ts'
import { summon } from '../damned/arrival.ts'
import { COUNSEL_BONUS } from '../data/items.ts'
import { type Foe, MARKERS, type MarkerId, type Penalty } from '../data/markers.ts'
import { SKILLS, type Skill } from '../data/skills.ts'
import { discard } from '../hero/carrying.ts'
import { changeSkill, forfeitCube, gainCubeOfChoice } from '../hero/experience.ts'
import { loseLife } from '../hero/life.ts'
import {
  activeHero,
  blackCubes,
  colouredCubes,
  leastPractised,
  nameOf,
  sheetOf,
} from '../hero/sheet.ts'
import { type Option, type Play, step } from '../kit.ts'
import { foeOn, tileOf } from '../map/layout.ts'
import { roll } from '../rolls/roll.ts'
import {
  earnestTest,
  isSameRoll,
  oddsOf,
  peacefulTest,
  skillsNamed,
  type Test,
  thrownTest,
  weaponBonus,
} from '../rolls/tests.ts'
import { type Hero, STAGE, type Underworld } from '../state.ts'
import { grant } from './rewards.ts'

function modifierOf(foe: Foe, hero: Hero): number {
  return foe.foiledBy && hero.items.includes(foe.foiledBy) ? 0 : foe.modifier
}

function skillsAgainst(foe: Foe, hero: Hero): readonly Skill[] {
  return foe.kind === 'enemy' ? leastPractised(hero) : foe.skills
}

/** In each skill, with his ordinary weapons, and again with a black one that would help. */
function armedTests(
  hero: Hero,
  skills: readonly Skill[],
  modifier: number,
  seconds: readonly Skill[],
): Test[] {
  const tests: Test[] = []
  for (const skill of skills) {
    const armed = modifier + weaponBonus(hero, skill, false)
    const black = weaponBonus(hero, skill, true)
    tests.push(earnestTest(hero, skill, armed, seconds))
    if (black > 0) tests.push({ ...earnestTest(hero, skill, armed + black, seconds), black: true })
  }
  return tests
}

/** Each way to try for a win that no other way beats on every count. */
export function testsAgainst(foe: Foe, hero: Hero): Test[] {
  const skills = skillsAgainst(foe, hero)
  const modifier = modifierOf(foe, hero)
  if (foe.kind === 'trap') {
    return skills.map((skill) => peacefulTest(hero, skill, modifier + hero.held))
  }
  if (foe.kind !== 'enemy') return armedTests(hero, skills, modifier, SKILLS)
  const eased = modifier + (sheetOf(hero).bonusAgainstRed ?? 0)
  const tests = armedTests(hero, skills, eased, skills)
  if (!hero.items.includes('counsel')) return tests
  const counselled = armedTests(hero, SKILLS, eased + COUNSEL_BONUS, SKILLS)
  return [...tests, ...counselled.map((test): Test => ({ ...test, counsel: true }))]
}

export function testsToLose(foe: Foe, hero: Hero): Test[] {
  return skillsAgainst(foe, hero).map((skill) => thrownTest(hero, skill, modifierOf(foe, hero)))
}

function wording(foe: Foe, test: Test): Pick<Option, 'id' | 'label'> {
  const { skill, black, counsel, keep } = test
  if (keep === 'highest') return { id: `fail-${skill}`, label: `Try to lose in ${skill}` }
  const verb = foe.kind === 'trap' ? 'Break free' : 'Fight'
  const weapon = black ? ' with the black weapon' : ''
  return {
    id: `fight-${skill}${black ? '-black' : ''}${counsel ? '-counsel' : ''}`,
    label: `${verb} in ${skillsNamed(test)}${weapon}${counsel ? ', spending the Counsel' : ''}`,
  }
}

export function fights(state: Underworld, hero: Hero): Option[] {
  const tile = tileOf(state, hero.at)
  const foe = foeOn(state, tile, hero)
  if (!foe || !tile.marker) return []
  const marker = tile.marker.id
  const earnest = testsAgainst(foe, hero)
  const thrown = testsToLose(foe, hero).filter(
    (test) => !earnest.some((other) => isSameRoll(test, other)),
  )
  return [...earnest, ...thrown].map((test) => ({
    ...wording(foe, test),
    odds: oddsOf(test),
    final: true,
    intent: { kind: 'fight', test },
    quiet: true,
    run(turn) {
      if (test.counsel) {
        removeFrom(hero.items, 'counsel')
        discard(state, 'counsel')
        turn.log(`${nameOf(hero)} heeds the Counsel of Hermes.`, { topic: 'item/counsel' })
      }
      turn.next(
        roll({
          test,
          against: MARKERS[marker].name,
          topic: `marker/${marker}`,
          combat: foe.kind !== 'trap',
          passed: [winFight({ marker, test: { ...test } })],
          failed: [loseFight({ marker, skill: test.skill })],
        }),
      )
    },
  }))
}

function foeOf(marker: MarkerId): Foe {
  return present(MARKERS[marker].foe, 'enemy')
}

const winFight = step<{ marker: MarkerId; test: Test }>('win-fight', (turn, { marker, test }) => {
  const { state } = turn
  const hero = activeHero(state)
  const foe = foeOf(marker)
  delete tileOf(state, hero.at).marker
  hero.held = 0
  turn.saw(`beaten/${marker}`)
  if (foe.kind === 'fugitive') {
    state.droppedTasks.push({ id: marker, at: hero.at })
    turn.log(`${MARKERS[marker].name} can now be led back to Tartarus.`, { place: hero.at })
  }
  if (foe.kind === 'avatar') {
    state.avatarsDefeated++
    turn.next(summon())
  }
  grant(turn, hero, foe.reward, test)
})

const loseFight = step<{ marker: MarkerId; skill: Skill }>('lose-fight', (turn, data) => {
  turn.state.stage = STAGE.over
  turn.saw(`lost-to/${data.marker}`)
  suffer(turn, activeHero(turn.state), foeOf(data.marker).penalty, data.skill)
})

function suffer(turn: Play, hero: Hero, penalty: Penalty, skill: Skill): void {
  const wound = { seat: hero.seat, cause: 'blow' } as const
  const detail = { piece: hero.kind }
  switch (penalty.kind) {
    case 'life':
      for (let lost = 0; lost < penalty.amount; lost++) turn.next(loseLife({ ...wound }))
      break
    case 'gold': {
      const lost = Math.min(hero.gold, penalty.amount)
      hero.gold -= lost
      if (lost > 0) turn.log(`${nameOf(hero)} loses ${lost} gold.`, detail)
      break
    }
    case 'cube':
      if (blackCubes(hero) + colouredCubes(hero) > 0) turn.next(forfeitCube())
      break
    case 'skill':
      changeSkill(turn, hero, skill, -1)
      break
    case 'movement':
      if (sheetOf(hero).movement - hero.slowed === 1) break
      hero.slowed++
      turn.log(`${nameOf(hero)}'s limbs stiffen: 1 movement is lost.`, detail)
      break
    case 'black-cube':
      if (hero.items.includes('mail')) {
        turn.log('The Mail turns the black cube into a wound.', { topic: 'item/mail' })
        turn.next(loseLife(wound))
      } else gainCubeOfChoice(turn, hero, true)
      break
    case 'held':
      hero.held++
      turn.log(`${nameOf(hero)} is held fast.`, { ...detail, topic: 'traps' })
  }
}

import { bestBy } from '../../../engine/preference.ts'
import { present, type Seat } from '../../../engine/state.ts'
import { ITEMS } from '../data/items.ts'
import { MARKERS } from '../data/markers.ts'
import { HIGHEST_SKILL, LOWEST_SKILL, SKILLS, type Skill, TRACK_LENGTH } from '../data/skills.ts'
import { decision, type Option, type Play } from '../kit.ts'
import { cleansing } from '../orders.ts'
import type { Hero } from '../state.ts'
import {
  activeHero,
  activeSeat,
  cubesIn,
  heroOf,
  nameOf,
  specialWeaponOf,
  taintedSkills,
} from './sheet.ts'

type Colour = 'coloured' | 'black'

export function gainCube(turn: Play, hero: Hero, skill: Skill, black = false): void {
  const track = hero.skills[skill]
  const full = cubesIn(hero, skill) === TRACK_LENGTH
  const colour: Colour = black || track.black > 0 ? 'black' : 'coloured'
  const detail = { piece: hero.kind, topic: colour === 'black' ? 'black-cubes' : 'experience' }
  if (full && (colour === 'coloured' || track.coloured === 0)) {
    turn.log(`${nameOf(hero)} has no room for another ${skill} cube.`, detail)
    return
  }
  if (full) track.coloured--
  track[colour]++
  turn.log(`${nameOf(hero)} gains a ${colour} cube in ${skill}.`, detail)
  if (colour === 'black') partWithGods(turn, hero)
}

function partWithGods(turn: Play, hero: Hero): void {
  const gods = hero.tasks.filter((task) => MARKERS[task].task?.god)
  hero.tasks = hero.tasks.filter((task) => !gods.includes(task))
  for (const id of gods) {
    turn.state.droppedTasks.push({ id, at: hero.at })
    turn.log(`${MARKERS[id].name} will go no further with ${nameOf(hero)}.`, { place: hero.at })
  }
}

export function loseCube(turn: Play, hero: Hero, skill: Skill, colour: Colour): void {
  hero.skills[skill][colour]--
  turn.log(`${nameOf(hero)} gives up a ${colour} cube in ${skill}.`, { piece: hero.kind })
}

export function changeSkill(turn: Play, hero: Hero, skill: Skill, by: 1 | -1): void {
  const track = hero.skills[skill]
  if (track.number === (by > 0 ? HIGHEST_SKILL : LOWEST_SKILL)) {
    turn.log(`${nameOf(hero)}'s ${skill} stays at its limit of ${track.number}.`)
    return
  }
  track.number += by
  hero[by > 0 ? 'raises' : 'lowerings']++
  turn.log(`${nameOf(hero)}'s ${skill} ${by > 0 ? 'rises' : 'falls'} to ${track.number}.`, {
    piece: hero.kind,
  })
}

function tracksOpenToBlack(hero: Hero): Skill[] {
  return SKILLS.filter((skill) => hero.skills[skill].black < TRACK_LENGTH)
}

export function gainCubeOfChoice(turn: Play, hero: Hero, black: boolean): void {
  if (!black || tracksOpenToBlack(hero).length > 0) turn.next(placeCube({ black }))
}

const placeCube = decision<{ black: boolean }>('place-cube', {
  seat: activeSeat,
  ask: (_, { black }) => `Which skill takes the ${black ? 'black' : 'new'} cube?`,
  topic: 'experience',
  lesson:
    'Cubes in a skill give it more dice. A black cube does too, but it bars the special weapon ' +
    'of that skill and blackens every later cube there.',
  choices(state, { black }) {
    const hero = activeHero(state)
    const open = black ? tracksOpenToBlack(hero) : SKILLS
    return open.map((skill) => ({
      id: `cube-${skill}`,
      label: `Put it in ${skill}${!black && hero.skills[skill].black > 0 ? ' (it turns black)' : ''}`,
      intent: { kind: 'gain-cube', skill, black },
      run: (turn) => gainCube(turn, hero, skill, black),
    }))
  },
})

function surrender(hero: Hero, skill: Skill, colour: Colour): Option {
  return {
    id: `lose-${colour}-${skill}`,
    label: `Give up a ${colour} cube in ${skill}`,
    intent: { kind: 'lose-cube', skill, black: colour === 'black' },
    run: (turn) => loseCube(turn, hero, skill, colour),
  }
}

export const forfeitCube = decision('forfeit-cube', {
  seat: activeSeat,
  ask: () => 'The defeat costs a cube. Which one?',
  topic: 'experience',
  choices(state) {
    const hero = activeHero(state)
    return SKILLS.flatMap((skill) =>
      (['coloured', 'black'] as const)
        .filter((colour) => hero.skills[skill][colour] > 0)
        .map((colour) => surrender(hero, skill, colour)),
    )
  },
})

export const forfeitBlackCube = decision<{ seat: Seat }>('forfeit-black-cube', {
  seat: (_, { seat }) => seat,
  ask: () => 'The lost duel costs a black cube. Which one?',
  topic: 'duels',
  order: {
    kind: cleansing,
    decide(policy, { state, seat }) {
      const hero = heroOf(state, seat)
      const weapon = specialWeaponOf(hero)
      const skill =
        policy === 'weakest'
          ? bestBy(taintedSkills(hero), (each) => -hero.skills[each].number)
          : bestBy(
              taintedSkills(hero),
              (each) => (weapon && ITEMS[weapon].skills?.includes(each) ? 1 : 0),
              (each) => -hero.skills[each].black,
              (each) => hero.skills[each].number,
            )
      return `lose-black-${present(skill, 'black cube')}`
    },
  },
  choices(state, { seat }) {
    const hero = heroOf(state, seat)
    return taintedSkills(hero).map((skill) => ({
      ...surrender(hero, skill, 'black'),
      final: seat !== state.active,
    }))
  },
})

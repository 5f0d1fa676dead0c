import { listed } from '../../../engine/phrases.ts'
import { D6, exactly, TWO_D6 } from '../dice.ts'
import { planOf } from '../dungeon/floor-plan.ts'
import { sectionOf } from '../dungeon/squares.ts'
import { inCombat, monstersOn } from '../monsters/horde.ts'
import type { Quest, Warrior } from '../state.ts'
import { isStanding, isUnder, nameOf, onBoard, putUnder } from '../warriors/party.ts'
import { heal } from '../warriors/wounds.ts'
import {
  type Ability,
  areasInSight,
  blasts,
  blessings,
  bolts,
  cureAll,
  cures,
  type Moment,
  onArea,
  onMonster,
  onWarrior,
  type Use,
  wounded,
  yetToFight,
} from './ability.ts'
import { freeze, openRift, resurrections } from './spell-effects.ts'

export const SPELL_DECKS = ['attack', 'defence', 'healing'] as const

export interface Spell extends Ability {
  name: string
  deck: (typeof SPELL_DECKS)[number]
  cost: number
  text: string
  house?: string
}

/** A ward is of use only while an attack may still come this turn. */
function wardable(state: Quest, moment: Moment): Warrior[] {
  return moment === 'end' ? [] : onBoard(state).filter(isStanding)
}

function subsetsOf([first, ...rest]: Warrior[]): Warrior[][] {
  if (!first) return []
  const others = subsetsOf(rest)
  return [[first], ...others, ...others.map((some) => [first, ...some])]
}

function lifebringer(patients: Warrior[]): Use {
  return {
    key: patients.map(({ id }) => id).join('-'),
    words: `on ${listed(patients.map(nameOf))}`,
    warriors: patients,
    cure: D6,
    apply: (turn) => {
      const dice = turn.roll(patients.length)
      if (new Set(dice).size < dice.length) {
        turn.log('Two of the dice match, and nobody is healed.', { dice })
        return
      }
      for (const [index, patient] of patients.entries()) {
        heal(turn, patient, dice[index] ?? 0, dice.slice(index, index + 1))
      }
    },
  }
}

const BOOK = {
  'ogre-strength': {
    name: 'Ogre Strength',
    deck: 'attack',
    cost: 3,
    role: 'boost',
    text: 'One warrior adds 2 to his melee damage this turn.',
    uses: (state, _, moment) =>
      inCombat(state) ? blessings(yetToFight(state, moment), 'ogre-strength') : [],
  },
  'lightning-bolt': {
    name: 'Lightning Bolt',
    deck: 'attack',
    cost: 4,
    role: 'attack',
    text: 'A monster in sight takes 2D6 damage.',
    uses: (state, wizard) => bolts(state, wizard, TWO_D6, 'Lightning strikes'),
  },
  fireball: {
    name: 'Fireball',
    deck: 'attack',
    cost: 5,
    role: 'attack',
    text: 'Each monster in a block of 2 by 2 squares takes D6+1 damage. Warriors are safe.',
    house: 'One square of the block in sight is enough, and each monster is rolled for.',
    uses: (state, wizard) => {
      const areas = areasInSight(state, wizard).map((area) => ({ ...area, warriors: [] }))
      return blasts(areas, wizard, { dice: 1, plus: 1 }, 'The fire burns')
    },
  },
  freeze: {
    name: 'Freeze',
    deck: 'attack',
    cost: 5,
    role: 'attack',
    text: "Roll a D6. That many monsters on the Wizard's section each take that much direct damage.",
    uses: (state, wizard) => {
      const monsters = monstersOn(state, sectionOf(wizard.at))
      return monsters.length > 0 ? [{ monsters, apply: freeze }] : []
    },
  },
  'pit-of-despair': {
    name: 'Pit of Despair',
    deck: 'attack',
    cost: 5,
    role: 'attack',
    text:
      'The floor opens under a block of 2 by 2 squares. Each monster there dies on a roll of ' +
      '1 or 2, or else jumps to the nearest empty square. Nobody can cross the hole.',
    house:
      'It counts as an Attack spell, needs sight and four floor squares with no warrior, and ' +
      'closes at the end of the next turn.',
    uses: (state, wizard) => {
      const plan = planOf(state)
      return areasInSight(state, wizard)
        .filter(
          (area) => area.warriors.length === 0 && area.squares.every((at) => plan.isFloor(at)),
        )
        .map((area) => onArea(area, (turn) => openRift(turn, wizard, area)))
    },
  },
  confuse: {
    name: 'Confuse',
    deck: 'defence',
    cost: 3,
    role: 'guard',
    text: "A monster on the Wizard's section has one Attack fewer this turn.",
    uses: (state, wizard, moment) =>
      monstersOn(state, sectionOf(wizard.at))
        .filter(({ confused }) => !confused && moment !== 'end')
        .map((monster) =>
          onMonster(monster, () => {
            monster.confused = true
          }),
        ),
  },
  levitate: {
    name: 'Levitate',
    deck: 'defence',
    cost: 4,
    role: 'guard',
    text:
      'A warrior floats for this turn. He cannot move or take part in melee, but may shoot and ' +
      'be shot. It also lifts him out of a pit.',
    uses: (state, wizard, moment) =>
      (wizard.inPit ? [wizard] : onBoard(state))
        .filter((warrior) => warrior.inPit || wardable(state, moment).includes(warrior))
        .filter((warrior) => warrior.inPit || !isUnder(warrior, 'levitate'))
        .map((warrior) =>
          onWarrior(warrior, () => {
            warrior.inPit = false
            putUnder(warrior, 'levitate')
          }),
        ),
  },
  rebound: {
    name: 'Rebound',
    deck: 'defence',
    cost: 4,
    role: 'guard',
    text: 'This turn, roll for each blow on one warrior. On a 6 the attacker takes its wounds.',
    uses: (state, _, moment) => blessings(wardable(state, moment), 'rebound'),
  },
  'iron-skin': {
    name: 'Iron Skin',
    deck: 'defence',
    cost: 5,
    role: 'guard',
    text: 'One warrior has 2 more Toughness this turn.',
    uses: (state, _, moment) => blessings(wardable(state, moment), 'iron-skin'),
  },
  shield: {
    name: 'Shield',
    deck: 'defence',
    cost: 6,
    role: 'guard',
    text: 'This turn, only attacks that roll a 6 to hit can touch one warrior.',
    uses: (state, _, moment) => blessings(wardable(state, moment), 'shield'),
  },
  'healing-hands': {
    name: 'Healing Hands',
    deck: 'healing',
    cost: 2,
    role: 'heal',
    text: 'Every warrior regains 1 Wound.',
    uses: (state) => cureAll(onBoard(state), exactly(1)),
  },
  'heal-wounds': {
    name: 'Heal Wounds',
    deck: 'healing',
    cost: 4,
    role: 'heal',
    text: 'One warrior regains D6 Wounds.',
    uses: (state) => cures(onBoard(state), D6),
  },
  'life-force': {
    name: 'Life Force',
    deck: 'healing',
    cost: 5,
    role: 'boost',
    text: 'Each wound that one warrior deals this turn heals 1 Wound of a chosen warrior.',
    house: 'It is cast before he attacks and names the patient then. Overkill heals nothing.',
    uses: (state, _, moment) =>
      yetToFight(state, moment)
        .filter(({ feeds }) => !feeds && inCombat(state))
        .flatMap((fighter) =>
          wounded(onBoard(state)).map((patient) => ({
            key: `${fighter.id}-${patient.id}`,
            words: `on ${nameOf(fighter)}, to heal ${nameOf(patient)}`,
            target: fighter.id,
            warriors: [fighter, patient],
            apply: () => {
              fighter.feeds = patient.id
            },
          })),
        ),
  },
  lifebringer: {
    name: 'Lifebringer',
    deck: 'healing',
    cost: 5,
    role: 'heal',
    text: 'Any warriors each regain D6 Wounds, unless two of the dice match: then none does.',
    uses: (state) => subsetsOf(wounded(onBoard(state))).map(lifebringer),
  },
  resurrection: {
    name: 'Resurrection',
    deck: 'healing',
    cost: 6,
    role: 'revive',
    text: "A dead warrior returns to the Wizard's section, unhurt but without his gold and treasure.",
    house: 'He takes the nearest empty square, and acts from the next turn.',
    uses: (state, wizard) => resurrections(state, wizard),
  },
} satisfies Record<string, Spell>

export type SpellId = keyof typeof BOOK

export const SPELLS: Record<SpellId, Spell> = BOOK
export const SPELL_IDS = Object.keys(BOOK) as SpellId[]

import type { Explained, IconKey, Stats } from '../view.ts'
import type { Talent } from './warriors.ts'

/** A mark ends with the warrior's activation, or as the next phase of that name begins. */
export type Until = 'activation' | 'initiative' | 'human-action' | 'threat' | 'demon-action'

/** Something that a warrior has for a while. */
export interface MarkRule extends Explained {
  /** Without this, it stays until a rule takes it away. */
  until?: Until
  bonus?: Partial<Stats>
  talent?: Talent
  /** A troglodyte with it is attacked apart from those without. */
  apart?: boolean
  /** It is drawn as a token on the figure. */
  icon?: IconKey
  /** The warrior cannot move. */
  rooted?: boolean
}

const ONE_OF_EACH = { mvt: 1, cbt: 1, def: 1 }

export const MARKS: Record<string, MarkRule> = {
  exhausted: { name: 'Exhausted', topic: 'rule/exhaustion', until: 'initiative' },
  'has-blessed': { name: 'Blessing spent', topic: 'talent/blessed' },
  'blessed-mvt': {
    name: 'Blessed: +1 MVT',
    topic: 'talent/blessed',
    until: 'threat',
    bonus: { mvt: 1 },
  },
  'blessed-cbt': {
    name: 'Blessed: +2 CBT',
    topic: 'talent/blessed',
    until: 'threat',
    bonus: { cbt: 2 },
  },
  'gift-used': { name: 'Gift used', topic: 'rule/gifts', until: 'threat' },
  'gift-missed': { name: 'No Gift this round', topic: 'rule/gifts', until: 'initiative' },
  courage: {
    name: 'Aura of Courage',
    topic: 'gift/courage',
    until: 'initiative',
    bonus: ONE_OF_EACH,
  },
  protection: { name: 'Aura of Protection', topic: 'gift/protection', until: 'initiative' },
  consecration: { name: 'Aura of Consecration', topic: 'gift/consecration', until: 'initiative' },
  shrugged: { name: 'Resilience spent', topic: 'skill/resilient', until: 'initiative' },
  run: {
    name: 'Run!',
    topic: 'card/run',
    until: 'activation',
    bonus: { mvt: 1 },
    talent: 'elusive',
  },
  'strike-hard': {
    name: 'Strike Hard',
    topic: 'card/strike-hard',
    until: 'activation',
    bonus: { cbt: 2 },
  },
  'close-ranks': {
    name: 'Close Ranks',
    topic: 'card/close-ranks',
    until: 'initiative',
    bonus: { def: 1 },
  },
  unguarded: { name: 'No Bodyguard', topic: 'card/critical-hit', until: 'initiative' },
  rage: { name: 'Demonic Rage', topic: 'card/rage', until: 'initiative', talent: 'frantic' },
  satan: {
    name: 'Under the Sign of Satan',
    topic: 'card/satan',
    until: 'threat',
    bonus: ONE_OF_EACH,
  },
  survival: { name: 'Survival Instinct', topic: 'card/survival' },
}

/** What is in force for a whole side. The rule that uses one up removes it. */
export const EFFECTS = {
  gather: { name: 'Gather Round!: two more Action Dice', topic: 'gift/gather' },
  precognition: { name: 'Precognition: pick the next tile', topic: 'gift/precognition' },
  map: { name: 'Map of the Sewers: pick the next tile', topic: 'card/map' },
  oil: { name: 'Oil for your Lamp: two Dice of Destiny at most', topic: 'card/oil' },
  panic: { name: 'Panic!: dice are given at random', topic: 'card/panic' },
  crisis: { name: 'Crisis of Faith: no Gifts', topic: 'card/crisis' },
  critical: { name: 'Critical Hit: the next hits are aimed', topic: 'card/critical-hit' },
  rerolled: { name: 'Tactician: used this round', topic: 'skill/tactician' },
} satisfies Record<string, Explained>

export type EffectId = keyof typeof EFFECTS

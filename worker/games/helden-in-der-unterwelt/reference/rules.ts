import { capitalised, listed, percent } from '../../../engine/phrases.ts'
import { distinct } from '../../../engine/piles.ts'
import type { ReferenceEntry } from '../../../engine/reference.ts'
import { duelTarget, MOST_DUEL_MODIFIER } from '../actions/duels.ts'
import { SALE_PRICE, WIDE_DRAW } from '../data/items.ts'
import {
  DICE_BY_CUBES,
  GERMAN_SKILLS,
  HIGHEST_SKILL,
  LOWEST_SKILL,
  SKILLS,
  TRACK_LENGTH,
} from '../data/skills.ts'
import { chanceOf } from '../rolls/tests.ts'

const TARGETS = [3, 4, 5, 6, 7, 8, 9]
const SAMPLE_DUELS = [
  [6, 6],
  [7, 6],
  [7, 4],
  [5, 6],
  [4, 7],
] as const

function oddsRow(dice: number): string[] {
  const cubes = distinct([DICE_BY_CUBES.indexOf(dice), DICE_BY_CUBES.lastIndexOf(dice)])
  const chances = TARGETS.map((target) => percent(chanceOf({ dice, target, keep: 'lowest' })))
  return [cubes.join(' to '), `${dice}`, ...chances]
}

export function turnEntries(): ReferenceEntry[] {
  return [
    {
      id: 'set-up',
      name: 'Setting up',
      text:
        'Only the Styx is on the table. Each player picks a different hero and starts there, with ' +
        "the sheet's life and gold and nothing else. The five special items wait on the Damned " +
        "One's board, which holds no cube yet.",
      house:
        'The first player is drawn by lot, and heroes are picked in turn order. A table may have ' +
        'them dealt instead.',
    },
    {
      id: 'exploring',
      name: 'Exploring',
      text:
        'A turn may begin with a new tile, laid at an open exit of yours. A tile with an arrow ' +
        'always points north. You turn any other as you like, so long as it joins your tile. ' +
        'Unless it is a passageway, it gets a face-down marker. If you then move at all, your ' +
        'first step is onto the new tile.',
      house:
        'You pick the exit before you draw, and other edges need not match. If tiles remain but ' +
        'no open exit can be reached, you may break through a wall of your tile.',
    },
    {
      id: 'isolated-tiles',
      name: 'Isolated tiles',
      text:
        'An arrow can make a tile turn a wall to you. It is laid all the same, with its marker. ' +
        'You cannot move this turn, but may act where you stand.',
      house: 'That you stay put. The tile may still be entered later from another side.',
    },
    {
      id: 'last-tile',
      name: 'The last tile',
      text:
        'As soon as the last tile is down, and before that move, each place that cannot be ' +
        'reached turns clockwise until it can.',
      house: 'They turn in the order in which they were laid.',
    },
    {
      id: 'moving',
      name: 'Moving',
      text:
        'Each step through two facing exits costs 1 movement. A face-down marker ends your move, ' +
        'and so does a red or gray enemy. Heroes, green markers, tasks and the Damned One do not. ' +
        'You may stay where you are, and you may walk away from an enemy at the start of a turn.',
      house: 'After a newly laid passageway you may walk on with the movement that you have left.',
    },
    {
      id: 'actions',
      name: 'The six actions',
      text:
        'A face-down marker on your tile is turned up. Then you act in this order, and taking ' +
        'one action gives up those before it.\n\n' +
        '- One fight or duel. An enemy on your tile must be fought, and losing ends your turn.\n' +
        '- One use of the place.\n- One green encounter.\n- One new task.\n' +
        '- Every task that is due here.\n- Treasures: draw those earned, pick up and drop items.',
      house: 'Deliveries are compulsory. After a teleport you only draw treasures already earned.',
    },
    {
      id: 'markers',
      name: 'Markers',
      text:
        '- Green: an encounter that you may use or ignore, turn after turn.\n' +
        '- Blue: a task.\n' +
        '- Red: an enemy, fought in your skill with the fewest cubes. You choose among ties.\n' +
        '- Gray: an Avatar, a Creature or a trap. Turning it up gives the Damned One a cube.\n' +
        '- Gray and blue: a Fugitive. He adds a cube too, and becomes a task once beaten.\n\n' +
        'A beaten enemy leaves its tile. One that wins stays.',
      house: 'A gray marker adds its cube only once. "Fugitive" is our name.',
    },
    {
      id: 'traps',
      name: 'Traps',
      text:
        'A failed test holds you on the tile. Each later turn is another test, and when you pass ' +
        'you may take the other five actions. A trap that holds you bothers nobody else, and ' +
        'nobody can duel you there.',
      house:
        'Each failure makes the next test easier by 1. A trap is no combat, so weapons do not ' +
        'count. Nectar and Ambrosia must wait until you are free. The later tests are rolled for ' +
        'you, unless your standing order says to ask.',
    },
    {
      id: 'tasks',
      name: 'Tasks',
      text:
        'A task needs a free task slot, and pays its reward at its destination. Hades and ' +
        'Persephone go only with a hero who has no black cube.',
      house: 'A task cannot be put down. If both gods arrive together, Hades goes in first.',
    },
    {
      id: 'duels',
      name: 'Duels',
      text:
        'You may attack a hero on your tile if either of you has a black cube, unless he wears ' +
        'the Mail of Persephone. Each names a skill. Half the difference between the two numbers, ' +
        `rounded away from zero and at most ${MOST_DUEL_MODIFIER}, is added to the attacker's ` +
        'number or taken from it. He rolls 2 dice against that.\n\n' +
        'The winner takes a gold or an item, or makes the loser give up a life (never the last) ' +
        "or a black cube of the loser's choice. That cube goes to the Damned One if the winner " +
        'has a black cube too.',
      table: {
        head: ['Attacker', 'Defender', 'Target', 'Attacker wins'],
        rows: SAMPLE_DUELS.map(([attack, defence]) => {
          const target = duelTarget(attack, defence)
          const chance = percent(chanceOf({ dice: 2, target, keep: 'lowest' }))
          return [`${attack}`, `${defence}`, `${target}`, chance]
        }),
      },
      house:
        'Items and cubes do not count. If the attacker fails, the defender wins and picks the ' +
        'spoil. The turn goes on either way.',
    },
  ]
}

export function heroRuleEntries(): ReferenceEntry[] {
  const skills = listed(SKILLS.map((skill) => `${skill} (${GERMAN_SKILLS[skill]})`))
  return [
    {
      id: 'tests',
      name: 'Tests',
      text:
        `${capitalised(skills)} are the skills. Your target is the skill's number, with the ` +
        "marker's modifier and your bonuses. You roll the skill's dice and keep two: the test " +
        'passes if they add up to the target or less.\n\n' +
        'You need not try to win. "Try to lose" leaves out every bonus and keeps the highest dice.',
      table: {
        head: ['Cubes', 'Dice', ...TARGETS.map((target) => `Target ${target}`)],
        rows: distinct(DICE_BY_CUBES).map(oddsRow),
      },
      house:
        `The dice for each number of cubes. A skill stays between ${LOWEST_SKILL} and ` +
        `${HIGHEST_SKILL}. You say before the roll whether you want to pass, instead of picking ` +
        'two dice after it. At a green marker you always roll for the result that pays.',
    },
    {
      id: 'experience',
      name: 'Experience',
      text:
        `Each skill has a track for ${TRACK_LENGTH} cubes, and more cubes mean more dice. Black ` +
        'cubes count like coloured ones.',
      house:
        'The length of the track. When it is full, a new coloured cube is lost and a new black ' +
        'one replaces a coloured one.',
    },
    {
      id: 'black-cubes',
      name: 'Black cubes',
      text:
        'Losing to an Avatar, a Creature or a Fugitive gives you one. Every later cube in that ' +
        'skill is black too, and its special weapon is useless against the Damned One. Lethe and ' +
        'Hypnos can rid you of them. With several players, the most black cubes win if the ' +
        'Damned One gets his last cube.',
    },
    {
      id: 'life',
      name: 'Life and armour',
      text:
        'Armour gives artificial life, which cannot be healed. Spent armour is discarded. You ' +
        'die when your natural life is gone.',
      house: 'You choose where each wound goes. Damage stays on armour that changes hands.',
    },
    {
      id: 'resting',
      name: 'Resting',
      text: 'A whole turn spent on the Styx restores all your natural life, except in solitaire.',
      house: 'The turn must begin there, with no enemy to fight.',
    },
    {
      id: 'death',
      name: 'Death',
      text:
        'You return to the Styx with your starting life, gold and movement, and without any ' +
        'cubes. Your tasks stay where you fell. You keep one item; special items return to the ' +
        "Damned One's board, and the rest are discarded.",
      house: 'Black cubes go too, skill numbers stay, and the kept item cannot be a special one.',
    },
    {
      id: 'treasures',
      name: 'Treasures',
      text:
        `Keep a drawn treasure, leave it on the tile or take ${SALE_PRICE} gold for it. For ` +
        `${WIDE_DRAW.price} gold you may first look at ${WIDE_DRAW.treasures} and pick one; the ` +
        'others are mixed back. Used treasures are shuffled when the pile runs out.',
      house: 'Only a treasure just drawn can be sold. With none left to draw, you take 1 gold.',
    },
    {
      id: 'items',
      name: 'Carrying items',
      text:
        'Each item fills a slot. You can carry one weapon, one armour, one shield and one ' +
        'helmet, and any combinable ones besides. What you drop stays on the tile.',
      house:
        'Heroes cannot trade. Nectar and Ambrosia can be used during your own turn, but not ' +
        'between a roll and its result. The Shoes of Hermes also let you decline an enemy that ' +
        'you have just turned up, though it has ended your move.',
    },
    {
      id: 'black-weapons',
      name: 'Black weapons',
      text:
        'Whoever lifts one gives the Damned One a cube. A hero with a black cube in its skill ' +
        'must lift it, and cannot drop it. The cubes that it wins are black. It cannot be sold, ' +
        'or used against the Damned One.',
      house:
        'It counts as your one weapon, and you choose in each fight whether to use it. ' +
        'Every pick-up adds a cube, even of a weapon that you dropped yourself, but you cannot ' +
        'lift it again in the turn in which you dropped it.',
    },
    {
      id: 'special-items',
      name: 'Special items',
      text:
        'Hecate, Orion and Thanatos each give a special weapon for a test. Bringing Hades home ' +
        'earns the Trident, and bringing Persephone earns the Mail.',
      house:
        "They count as your weapon or your armour. If a god's item is on the Damned One's board " +
        'after that god is home, anyone at the House of Hades may ask for it, as an encounter.',
    },
  ]
}

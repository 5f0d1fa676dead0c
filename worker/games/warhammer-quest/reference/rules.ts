import type { ReferenceEntry, ReferenceSection } from '../../../engine/reference.ts'
import { BREAKTHROUGH } from '../dungeon/digging.ts'
import { LONGEST_WAIT } from '../march/marching.ts'
import { LAST_TURN, SURVIVOR_BONUS, WIN_BONUS } from '../turn/result.ts'
import { TO_HIT, WARRIOR_MOVE } from '../warriors/profiles.ts'

export function rule(id: string, name: string, text: string, house?: string): ReferenceEntry {
  return { id: `rule/${id}`, name, text, ...(house && { house }) }
}

export function turnRules(): ReferenceSection {
  return {
    title: 'Playing',
    intro:
      'All four warriors always play, divided among the players. Only the order of the decks is ' +
      'secret. A square is named by its section, column and row: 3c2.',
    entries: [
      rule(
        'turn',
        'The turn',
        "- Power Phase: a D6 gives the Wizard's Power for the turn, and a 1 brings an Unexpected Event.\n" +
          "- Warriors' Phase: the leader acts, then the others by Initiative.\n" +
          "- Monsters' Phase: the monsters act, and then a room entered this turn has its event.\n" +
          '- Exploration Phase: the leader may look through a door.',
        'The turn then closes in this order: last healing, deaths, cave-ins, those lost in the ' +
          'dark, Resurrection, and the check for a win or a loss.',
      ),
      rule(
        'activation',
        'Moving and acting',
        `A warrior may move up to ${WARRIOR_MOVE} squares and then take one action: all his melee ` +
          'attacks, a shot, or a task. Nobody passes through another model.',
        'A diagonal step, or blow, needs both ways round the corner to be open floor. Passing a ' +
          'monster does not stop a move. After his action a warrior is asked again only if he ' +
          'still has a spell or an attacking item to use.',
      ),
      rule(
        'marches',
        'Marches',
        'While no monster is about, the leader gives one order for the whole party: explore a ' +
          'door, enter a room, go to a section, dig, take the stair, do the task, or rest. Whole ' +
          'turns are then played, each with its Power roll, so the risk is that of moving by hand.' +
          '\n\nAn order to keep going crosses any Passageway, Stairway or Corner that turns up. A ' +
          'march stops when it is done or stuck, when monsters appear, or when an event hurts or ' +
          `traps someone. Digging and resting stop after ${LONGEST_WAIT} turns. The party gathers ` +
          'before a new room and forms up in its near corner, with the Wizard innermost. A task ' +
          "that can wound is left to each warrior's player. Any player may move by hand instead.",
        'Marches are our own. In one, warriors move in whatever order lets them pass.',
      ),
      rule(
        'exploring',
        'Exploring',
        'The leader explores from a square of an unexplored door, if his section holds no monster. ' +
          "The top card of that door's pile is laid, and takes over the pile. A T-junction deals " +
          'the pile between its doors, from the bottom. The deck has 13 cards, with the objective ' +
          'room among the last seven.',
        'A door with no cards is a wall. Sections that would overlap are drawn apart and play as ' +
          'usual. The Dead End and Into the Dark are never first.',
      ),
      rule(
        'light',
        'The lantern',
        "The lantern lights the leader's section and every section that shares a door with it. " +
          'Anyone elsewhere is lost in the dark.',
        'This is checked as the turn ends. A lost warrior leaves for good and rolls a D6: on 1 or ' +
          '2 he dies beyond resurrection, on 3 or 4 he gets out with his gold, and on 5 or 6 with ' +
          "his treasure too. A dead warrior's lantern, rope and key go to the nearest who stands.",
      ),
      rule(
        'events',
        'Events',
        'A dungeon room draws one Event card when first entered, and so does an Unexpected Event. ' +
          'E cards take effect as they are drawn; the monsters of all the cards are placed last. ' +
          "A card's victim is a random standing warrior on its site.",
        'An Unexpected Event happens on the Dead End if a warrior is there, and otherwise where ' +
          'the first warrior in acting order stands who is not on the stair.',
      ),
      rule(
        'pits',
        'Pits',
        'A warrior in a pit stays there until the rope or Levitate gets him out.',
        'He cannot move, fight or be attacked, but can be healed. A party with neither means ' +
          'lets him try to climb out once a turn, on a 6.',
      ),
      rule(
        'magic',
        'Magic',
        'The Wizard has one Attack, one Defence and one Healing spell, drawn at random, and D6 ' +
          "Power Tokens (a first 1 is rolled again). He pays for spells from the turn's Power, " +
          'and then from tokens, which never return.',
        'Spells always work, take no action and may be repeated, though bonuses do not add up. ' +
          'He cannot cast while down, webbed or in a pit, except Levitate on himself in the pit.',
      ),
      rule(
        'items',
        'Items',
        'A standing warrior who is not webbed may use items, and hand them to an adjacent comrade.',
        'Neither takes his action. A healing item reaches anyone on his section, and he may use a ' +
          "fallen comrade's own on him. Bonuses to armour add up.",
      ),
      rule(
        'windows',
        'Out of turn',
        "Besides one's own activation, spells and items can be used after the Power roll when " +
          'monsters are about or an event is coming, before the monsters act, when hit, and as ' +
          'the turn ends. Standing orders answer at those moments unless told to ask.',
        'The moments are our own. The Wizard goes first in each.',
      ),
      rule(
        'treasure',
        'Treasure',
        'When the last monster of a combat dies, the party draws three Treasure cards for each room ' +
          'or Unexpected Event that brought monsters to it. The gold for a monster goes to its killer.',
        'The number of cards is our own, and a table can choose one instead. The leader shares ' +
          'them out: by default, weapons and armour go to whoever gains most, and the rest to whoever can use one and has had fewest.',
      ),
      rule(
        'score',
        'Winning, and the score',
        'The party wins at the end of a turn in which the task is done and a warrior stands. It ' +
          `loses when nobody is left in the dungeon, or when turn ${LAST_TURN} ends. A player who ` +
          'resigns leaves his warriors to another; when all have, the game is lost.\n\n' +
          "A warrior's gold is his kills, his finds, his reward and the value of his Treasure " +
          'cards. The dead count half their kills and nothing else. Every player scores the mean ' +
          `gold of the four, and for a win ${WIN_BONUS} more and ${SURVIVOR_BONUS} for each survivor.`,
        'All of this is our own. The way home is not played.',
      ),
    ],
  }
}

export function combatRules(): ReferenceSection {
  return {
    title: 'Fighting',
    entries: [
      {
        ...rule(
          'melee',
          'Melee',
          'Each Attack on an adjacent model rolls a D6, and hits on the number that the two Weapon ' +
            "Skills give. Damage is a D6 plus Strength, less the target's Toughness and armour. " +
            'Direct damage is not reduced.',
          'A 1 always misses and a 6 always hits. Each Attack may pick a new target.',
        ),
        table: {
          head: ['Weapon Skill', 'Against 1', 'Against 2', 'Against 3', 'Against 4'],
          rows: TO_HIT.map((row, index) => [String(index + 1), ...row.map((roll) => `${roll}+`)]),
        },
      },
      rule(
        'death-blow',
        'Death-blows',
        'A melee blow that kills a monster outright carries on into the next one.',
        'The victim must have been unwounded. The swing goes one way round the warrior, square by ' +
          'square with new rolls, until it misses, meets a gap, or fails to kill an unwounded monster.',
      ),
      rule(
        'pinning',
        'Pinning',
        "A warrior who starts the Warriors' Phase next to a monster must make his escape roll " +
          'before he can move. He may fight either way.',
        'The pin ends as soon as no monster is next to him. Spells and items work while pinned.',
      ),
      rule(
        'missiles',
        'Missiles',
        "A shot hits on the shooter's Ballistic Skill. Monster archers of one kind shoot together, " +
          'and their hits are shared evenly among the warriors whom they can see.',
        'A shooter needs no enemy next to him, unless he is levitating, and a line between lit ' +
          'squares that crosses no wall, block or barred door. Models do not block it. Shared shots ' +
          'get no bonus against a webbed or tripped warrior.',
      ),
      rule(
        'wounds',
        'Going down',
        'A warrior on 0 Wounds is down. Unless he is healed before the turn ends, he dies.',
        'While down he keeps his square, does nothing and takes no more damage. Wounds never ' +
          'come back by themselves. A Wizard whom an item revives may still heal the others.',
      ),
      rule(
        'berserk',
        'Berserk',
        'Before he fights, the Barbarian rolls a D6 and adds his kills in this combat. On 6 or ' +
          'more he has an extra Attack until it ends. A 1 deals 1 direct damage to each adjacent warrior.',
        'A 1 never succeeds, but he still attacks. Once berserk, he stops rolling.',
      ),
      rule(
        'great-axe',
        'The great axe',
        'The Dwarf rolls two dice for damage and takes the higher. On a double 1 he trips, and ' +
          'monsters add 2 to hit him for the rest of the turn.',
      ),
      rule(
        'dodge',
        'Dodge',
        'The Elf rolls a D6 against each hit, and a 6 cancels it.',
        'It works on any hit that was rolled for, webs included.',
      ),
      rule(
        'placing',
        'Placing monsters',
        'Monsters are shared among the warriors as evenly as they can be, kind by kind. Those ' +
          "placed in the Monsters' Phase wait for the next one; those of the Power Phase act this turn.",
        "They use the event's site and the entered sections next to it. Fighters stand next to " +
          'their warrior, or as near as they can; archers as far off as gives a shot. Any that ' +
          'do not fit wait in reserve.',
      ),
      rule(
        'monsters',
        'How monsters act',
        'The richest act first. One next to a warrior stays and fights. An archer shoots, moving ' +
          'first if it must. Any other makes for the warrior with fewest attackers that it can ' +
          'reach, or else comes as near as it can.',
        'These priorities are our own. Monsters keep out of sections that nobody has entered. ' +
          'Any but guards that have no route to a warrior for three whole turns go away, and the ' +
          "combat's treasure with them.",
      ),
    ],
  }
}

export function depthsRules(): ReferenceEntry[] {
  return [
    rule(
      'lower-level',
      'The lower level',
      'The party goes down together, and starts on the near end of the top lower card as in a ' +
        'new dungeon. An Unexpected Event down there draws D3 Event cards, and all their E cards ' +
        'take effect before any monster is placed.',
      'The first descent takes the place of exploring. Rooms below still draw one card, and a ' +
        'card that says to draw again adds one. If the lower pile runs out, the party must go back.',
    ),
    rule(
      'climbing',
      'Going back up',
      'A warrior goes up by walking off the near end of the first lower section. He appears on ' +
        "the stair when the next Warriors' Phase starts.",
      'Stepping off costs one square. On the way he cannot act, be attacked or be healed, and is ' +
        'lit as if on the stair. Going down again takes a whole activation begun on the stair.',
    ),
    rule(
      'digging',
      'Digging',
      'One or two warriors at the blocked end may dig, unless a monster is on their section. Each ' +
        `adds D6 + Strength to a running total, and at ${BREAKTHROUGH} they are through. If two ` +
        "diggers' dice match, the roof falls in and that turn's score is taken off instead.",
      'Digging takes a whole activation, begun at the face. A double takes off both dice and both ' +
        'Strengths, but never below 0. Ogre Strength does not count. A portcullis or a caved-in ' +
        'section can be dug through in the same way.',
    ),
  ]
}

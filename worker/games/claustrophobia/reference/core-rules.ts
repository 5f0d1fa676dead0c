import type { ReferenceEntry } from '../../../engine/reference.ts'
import { COSTS, HIGHEST_BID, MOST_GIFTS, MOST_OF_A_KIND } from '../data/auction.ts'
import { HAND_LIMIT } from '../data/cards.ts'
import { DICE_OF_DESTINY, MOST_THREAT, PRICES } from '../data/squares.ts'
import { USUAL_ROOM } from '../data/tiles.ts'
import { ROUND_LIMIT } from '../ending.ts'

export const CORE_RULES: ReferenceEntry[] = [
  {
    id: 'rule/round',
    name: 'The round',
    text:
      'The Human player plays Initiative and Human Action, and then the Demon player plays Threat ' +
      'and Demon Action.\n\nA warrior has three numbers. MVT is how many tiles it may move, CBT ' +
      'how many dice it attacks with, and DEF what an enemy’s die must show to hit it. Every ' +
      'Human but the Redeemer is a Condemned. Troglodytes, Hellhounds and Demons are demonic warriors.',
  },
  {
    id: 'rule/set-up',
    name: 'Set-up and handicaps',
    text:
      'The scenario gives the forces, the board and the goal, and overrules anything else here. ' +
      'A handicap gives the Humans one more Advantage or Gift, or gives the Demon player three ' +
      'more TP or an Event deck without Lost and Panic!.',
  },
  {
    id: 'rule/auction',
    name: 'The auction',
    text:
      `A table option for the base scenarios. The players bid in turn, downwards from ${HIGHEST_BID}, until ` +
      'one stops. The lowest bidder plays the Humans, and spends the bid on a party in place of the ' +
      'scenario’s. The Redeemer is free.\n\n' +
      `- A Blade for Hire or a Brute costs ${COSTS.condemned}, with at most ${MOST_OF_A_KIND} of each.\n` +
      `- A Gift costs ${COSTS.gift}, with at most ${MOST_GIFTS}, each on a line of its own.\n` +
      `- An Object costs ${COSTS.object}.\n` +
      `- A random Advantage costs ${COSTS.advantage}.`,
    house:
      'Whoever sits in the Humans’ seat opens. If that player is outbid, the two change seats, and ' +
      'their clocks and standing orders start afresh. Every Gift is on sale, but only the Objects of ' +
      'the base box. Advantages are drawn last, with all the points that are left. A handicap comes ' +
      'on top. A league cannot use the auction.',
  },
  {
    id: 'rule/initiative',
    name: 'Initiative',
    text:
      'The Human player rolls one Action Die for each Human and gives each of them one. Its face ' +
      'picks the Line of Action that sets that Human’s numbers until the next Initiative. Spare ' +
      'dice are dropped.',
  },
  {
    id: 'rule/exhaustion',
    name: 'Exhaustion',
    text:
      'A Human who is given the die of a cancelled line is Exhausted for the round: 0/0/3, with no ' +
      'Talent, Gift or Object. Skills and bonuses still count. Healing that line ends the ' +
      'Exhaustion at once, and losing the line in use does not begin it.',
  },
  {
    id: 'rule/activation',
    name: 'Action Phases',
    text:
      'Warriors act one at a time. Each may move and then attack, or attack and then move. Once ' +
      'another warrior starts, the last one is done for the phase.',
  },
  {
    id: 'rule/movement',
    name: 'Moving, Tunnel Size and Blocking',
    text:
      `A step to a tile whose opening faces this one’s costs 1 MVT. A tile holds ${USUAL_ROOM} warriors of ` +
      'each side.\n\nBlocking: a warrior may leave a tile only if its side, itself included, has ' +
      'at least as many warriors there as the enemy.',
    house: 'A full tile cannot be passed through. Exhausted Humans count for Blocking.',
  },
  {
    id: 'rule/exploring',
    name: 'Exploring',
    text:
      'An opening that faces an empty cell is unexplored. For 1 MVT a Human who is free to leave ' +
      'steps through it. A tile is drawn, the Demon player turns it any way that joins the ' +
      'opening, and the explorer enters it and may move on.',
    house: 'An opening that faces a wall is a wall. An empty pile is rebuilt from its discards.',
  },
  {
    id: 'rule/dead-ends',
    name: 'Dead Ends',
    text: 'A tile that would leave the board with no unexplored opening is discarded, and another is drawn.',
    house:
      'If some way of turning it leaves an opening, it must be turned so. A tile that the scenario ' +
      'needs goes under the pile instead, and a plain crossing is laid. So is one if no tile would do.',
  },
  {
    id: 'rule/face-down-tiles',
    name: 'Face-down tiles',
    text: 'A face-down tile is turned up by exploring it, if the scenario lets that side do so.',
    house: 'Until then nothing can enter it, appear on it or be aimed at it.',
  },
  {
    id: 'rule/trail',
    name: 'The trail (A Breath of Fresh Air)',
    text:
      'A die showing 1 marks an opening of the first tile. Exploring the marked opening adds 1, and ' +
      'the Demon player moves the die to an unexplored opening of the new tile. Exploring it at the ' +
      'scenario’s number lays the goal in place of a drawn tile.',
    house:
      'The trail starts northwards. After a dead end, or if another tile covers its cell, the die ' +
      'goes to the nearest unexplored opening. With no tile left to draw, it leads to the goal.',
  },
  {
    id: 'rule/combat',
    name: 'Combat',
    text:
      'An attacker picks one target on its tile and rolls as many dice as its CBT. Each die that ' +
      'reaches the target’s DEF, which is never above 6, is a hit. The ordinary troglodytes of a ' +
      'tile are one target.',
    house:
      'Each hit in turn meets Bodyguard, Armor, Resilient and the Hungry Tunnel. Hits beyond a ' +
      'target’s death are lost. A combat action takes the place of the attack and needs CBT 1 or more.',
  },
  {
    id: 'rule/wounds',
    name: 'Hits and wounds',
    text:
      '- A hit kills a troglodyte.\n- It takes 1 Health from a Demon or a Hellhound.\n- On a Human ' +
      'it cancels a line of the Human player’s choice. The sixth kills, and the Human’s Objects are lost.',
  },
  {
    id: 'rule/threat',
    name: 'The Threat Phase',
    text:
      `The Demon player rolls ${DICE_OF_DESTINY} Dice of Destiny, and any that are owed, and puts them on the ` +
      'Board of Destiny or on Hellhounds. The squares then take effect, and warriors are bought. ' +
      'Events can be played before the roll or after the squares.',
    house:
      'A square works once in a phase, and lasts until the next Threat Phase. The pause before ' +
      'the roll is skipped where it could gain nothing: with no Event in hand, or no hand limit.',
  },
  {
    id: 'rule/spawning',
    name: 'Threat Points and spawning',
    text:
      `A troglodyte costs ${PRICES.trog} Threat Point (TP), a Hellhound ${PRICES.hound} and a Demon ${PRICES.demon}. A new warrior needs a ` +
      'tile with an unexplored opening, no Human and room, and may act in the same round. Unspent ' +
      'points are kept. A De Profundis scenario allows two Hellhounds in all, unless it says otherwise.',
    house: `At most ${MOST_THREAT} TP can be kept, and one Demon is in play at a time.`,
  },
  {
    id: 'rule/gifts',
    name: 'Gifts',
    text:
      'A Gift belongs to one of the Redeemer’s lines, and works in a round in which he has that ' +
      'line’s die and is not Exhausted. It is used as his activation begins. Healing that ' +
      'line gives the Gift back only if nobody has acted yet.',
    house: 'A Gift that needs no target or roll and costs nothing is used for you.',
  },
  {
    id: 'rule/cards',
    name: 'Cards',
    text:
      'The Humans hold Advantages and the Demon player Events. Hands are secret, and a played card ' +
      `never returns. In a De Profundis scenario the Demon player discards down to ${HAND_LIMIT} Events ` +
      'before playing any.',
    house:
      'Lost, Panic! and Crisis of Faith are armed in the Demon player’s own turn, secretly. They ' +
      'stay in the hand, and fire by themselves. Discards are face up.',
  },
  {
    id: 'rule/ending',
    name: 'The end of a game',
    text: 'A game ends as soon as a side meets its goal, or when no Human is on the board.',
    house:
      'It also ends when the Humans’ goal has become impossible. Humans still on the board after ' +
      `round ${ROUND_LIMIT} count as dead. If both sides qualify at once, the Humans win.`,
  },
]

export const SOURCES: ReferenceEntry = {
  id: 'rule/sources',
  name: 'Where these rules come from',
  text: [
    'The De Profundis rulebook comes first. The base game is pieced together from these public ' +
      'sources, several of them only in part, and the gaps are filled with house values.\n',
    '- Base rulebook text: https://github.com/Lehi-Innovation/boardgame-rules',
    '- A fan’s solo companion app: https://github.com/timothyjchase/claustrophobia',
    '- Errata, version 3: https://fr.scribd.com/document/411357779/Claustrophobia-Fa-q-v-3',
    '- French FAQ, version 1.2: https://fr.scribd.com/document/648272921/FAQ-Claustrophobia-v1-2',
    '- A review: https://www.gamethyme.com/2009/11/claustrophobia.html',
    '- A review: https://www.vastulisto.com/claustrophobia-ii/',
    '- A review: https://www.spieletest.at/gesellschaftsspiel/3556/claustrophobia',
    '- A web scenario by the designer: https://doczz.net/doc/5681989/',
    '- De Profundis introduction: https://www.scribd.com/document/689168846/claustrophobia-de-profundis-rulebook',
  ].join('\n'),
}

import type { ReferenceEntry } from '../../../engine/reference.ts'
import { LAST_CUBE } from '../damned/board.ts'
import { DAMNED_MODIFIER } from '../damned/finale.ts'
import { AVATARS } from '../data/markers.ts'
import { DEEDS_TO_SUMMON, POINTS, solitaire } from '../scenarios/solitaire.ts'
import { standard } from '../scenarios/standard.ts'
import { signed } from './words.ts'

export function goalEntries(): ReferenceEntry[] {
  return [
    {
      id: 'scenario/standard',
      name: 'Standard, for 2 to 4 players',
      text:
        'The hero who slays the Damned One wins. If the Damned One gets his last cube first, the ' +
        'hero with the most black cubes wins, and equal heroes share the place.',
      house:
        'Behind a victor, fewer black cubes rank higher, then more coloured ones. If everyone ' +
        'ties, the game is drawn.',
    },
    {
      id: 'scenario/solitaire',
      name: 'Solitaire',
      text:
        'You win only by slaying the Damned One. These rules differ:\n\n' +
        `- He comes when Avatars defeated and special items taken add up to ${DEEDS_TO_SUMMON}, ` +
        `or when all ${AVATARS} Avatars have been turned up. He brings no cube, but gains one ` +
        'at the end of every later turn.\n' +
        '- Against him you strike with magic, then with the other two skills in either order, ' +
        'and so on. A skill with a black cube loses its round. You may use Nectar and Ambrosia ' +
        'between rounds.\n' +
        `- The Styx holds ${solitaire.styxStones} life for the whole game, and a rest gives one.\n` +
        `- The Well and Hypnos can each be used ${solitaire.encounterUses} times, and Hypnos ` +
        'asks no test.',
      house:
        'His clock starts once he stands on Chaos. A special item counts the first time it is taken.',
    },
    {
      id: 'score',
      name: 'The solitaire score',
      text:
        `Count ${POINTS.merit} for each gold, coloured cube and raise of a skill, and take off ` +
        `${POINTS.flaw} for each lowering and each of your black cubes. Multiply by your natural ` +
        "life, and divide by the cubes on the Damned One's board when the last fight began.",
      house:
        'An empty board divides by 1. The result is rounded, halves away from zero. A loss has no score.',
    },
    {
      id: 'damned-board',
      name: "The Damned One's board",
      text:
        'The Damned One (der Verdammte) gains a black cube whenever a gray marker is turned up or ' +
        `a black weapon lifted. Cube number ${LAST_CUBE} ends the game at once. His cubes are ` +
        'also his lives. Lethe takes cubes away, and so does delivering a Fugitive or a god.',
      house: 'The board starts empty.',
    },
    {
      id: 'arrival',
      name: 'His arrival',
      text:
        `When all ${AVATARS} Avatars are defeated he appears on Chaos, and brings one more cube. ` +
        'If Chaos is not laid yet, he waits for it. The active player pushes a marker that lies ' +
        'there onto a neighbouring tile, and if all of those are taken, pushes their markers on.',
      house: 'Markers move through exits, by a shortest way. A trap that moves lets its hero go.',
    },
    {
      id: 'last-fight',
      name: 'The last fight',
      text:
        'On Chaos, a hero may attack him with a special weapon whose skill has no black cube; ' +
        'the Trident allows none in any skill. The hero rolls again and again, with no bonus but ' +
        "that weapon's. A pass costs the Damned One a life, and a failure costs the hero one. If " +
        'the hero dies, the Damned One recovers fully.',
      house:
        `His modifier is ${signed(DAMNED_MODIFIER)}. He has at least 1 life. There is no ` +
        'retreat and, with several players, no healing and no change of skill.',
    },
    {
      id: 'overtime',
      name: 'Overtime',
      text:
        'So that every game ends, after the round below no cube leaves the board, and the Damned ' +
        'One gains one at the end of each round.',
      table: {
        head: ['Players', 'Last ordinary round'],
        rows: [1, 2, 3, 4].map((players) => [
          `${players}`,
          `${(players === 1 ? solitaire : standard).overtimeAfter(players)}`,
        ]),
      },
      house: 'The whole rule.',
    },
    {
      id: 'resigning',
      name: 'Resigning',
      text:
        'The others play on, and the last one left wins. A hero who leaves ranks below all who ' +
        'stayed longer. His belongings go as if he had died and kept nothing.',
      house: 'The whole rule.',
    },
  ]
}

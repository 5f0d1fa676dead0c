import type { Card } from './card.ts'

export interface ZombieCard extends Card {
  kind:
    | 'Start of turn'
    | 'Move'
    | 'Fight'
    | 'Reaction'
    | 'End of turn'
    | 'Zombie Turn'
    | 'Play Immediately'
  /** How much a bot wants to keep it. */
  worth: number
}

const CARDS = {
  shamble: {
    name: 'Shamble',
    copies: [6, 0, 4],
    kind: 'Move',
    worth: 6,
    text: 'Instead of its usual move, one Zombie moves as far as a die shows.',
    house: 'It may stop short.',
  },
  urgh: {
    name: 'Uuuurrrggghh!',
    copies: [5, 0, 3],
    kind: 'Fight',
    worth: 7,
    text: 'The Zombie adds 2 dice to this fight.',
  },
  hate: {
    name: 'Undead Hate the Living',
    copies: [5, 0, 3],
    kind: 'Fight',
    worth: 6,
    text: 'Pick any of the Hero’s fight dice. They are rolled again.',
  },
  brains: {
    name: 'Braaains!',
    copies: [1, 0, 2],
    kind: 'Fight',
    worth: 5,
    text: 'The Zombie’s best fight die goes up by 1.',
  },
  taken: {
    name: 'My God, They’ve Taken the...',
    copies: [3, 0, 1],
    kind: 'Play Immediately',
    worth: 0,
    text: 'Remains in play. A Random Building is Taken Over: no Hero may enter or search it. Each of its empty squares gets a Zombie from your pool, which stays put this turn.',
    house: 'A square is empty if no figure is on it. A Hero inside may move about or leave.',
  },
  resilient: {
    name: 'Resilient',
    copies: [2, 0, 1],
    kind: 'Reaction',
    worth: 4,
    text: 'A Gun that has just killed a Zombie is discarded.',
    house: 'The Zombie stays dead.',
  },
  'lights-out': {
    name: 'Lights Out',
    copies: [2, 0, 1],
    kind: 'Start of turn',
    worth: 3,
    text: 'Remains in play on any building. A Hero who steps onto one of its squares, even from inside, moves no further.',
  },
  horror: {
    name: 'Oh the Horror!',
    copies: [2, 0, 1],
    kind: 'Play Immediately',
    worth: 0,
    text: 'Draw 3 more cards. Discard down to your hand size when your next turn starts.',
    house: 'That comes before the usual discard and draw.',
  },
  surprise: {
    name: 'Surprise Attack',
    copies: [2, 0, 1],
    kind: 'Play Immediately',
    worth: 0,
    text: 'A Zombie from your pool appears in the space of a Hero who is indoors, if there is one.',
  },
  'loss-of-faith': {
    name: 'Loss of Faith',
    copies: [2, 0, 1],
    kind: 'Reaction',
    worth: 2,
    text: 'Cancel a Faith card, or have a Weapon that did not break tested again.',
    house: 'A Faith that remains in play can be cancelled in a fight, or as the Hero Turn opens.',
  },
  relentless: {
    name: 'Relentless Advance',
    copies: [2, 0, 2],
    kind: 'Start of turn',
    worth: 5,
    text: 'Roll a die: that many different Zombies take an extra step now.',
    house: 'Fewer may move, and Hunger applies.',
  },
  'new-pit': {
    name: 'New Spawning Pit',
    copies: [2, 0, 0],
    kind: 'Play Immediately',
    worth: 0,
    text: 'A Random Building gets a spawning pit, for good, on a square of your choice.',
    house: 'A building that has a pit is passed over.',
  },
  'too-many': {
    name: 'There’s Too Many!',
    copies: [2, 0, 1],
    kind: 'End of turn',
    worth: 5,
    text: 'Roll a die and spawn that many Zombies. If your pool runs out, you may lift the rest off the board.',
    house: 'Only your own ordinary Zombies can be lifted.',
  },
  trip: {
    name: 'Trip!',
    copies: [1, 0, 2],
    kind: 'Reaction',
    worth: 3,
    text: 'A Hero rolls the movement die again.',
  },
  cornered: {
    name: 'Cornered',
    copies: [1, 0, 1],
    kind: 'Start of turn',
    worth: 6,
    text: 'Until the next Zombie Turn, Zombies roll 2 more fight dice, but Heroes win ties.',
  },
  overrun: {
    name: 'A Town Overrun',
    copies: [1, 0, 0],
    kind: 'Play Immediately',
    worth: 0,
    text: 'The top 10 Hero cards are shown and discarded.',
  },
  rain: {
    name: 'Heavy Rain',
    copies: [1, 0, 0],
    kind: 'Play Immediately',
    worth: 0,
    text: 'Remains in play. A Hero who starts outdoors moves one space less, but always at least one.',
  },
  denial: {
    name: 'This Can’t Be Happening!',
    copies: [0, 1, 0],
    kind: 'Start of turn',
    worth: 5,
    text: 'Remains in play on a Hero, who rolls one fight die fewer. It ends when that Hero starts an activation in another Hero’s company.',
  },
  strange: {
    name: 'I Feel Kinda Strange',
    copies: [0, 2, 0],
    kind: 'Reaction',
    worth: 6,
    text: 'Remains in play on a Hero whom a Zombie has just wounded. Their next wound turns them into a Zombie Hero.',
    house: 'A wound that is prevented does not count.',
  },
  errand: {
    name: 'I’ve Got to Get to the...',
    copies: [0, 1, 0],
    kind: 'Start of turn',
    worth: 5,
    text: 'Remains in play on a Hero, who cannot search until they have walked into a Random Building: one that they are not in, and can enter.',
  },
  'locked-door': {
    name: 'Locked Door',
    copies: [0, 2, 1],
    kind: 'Reaction',
    worth: 4,
    text: 'A Hero about to go through a door stops in front of it.',
  },
  haunted: {
    name: 'Haunted by the Past',
    copies: [0, 1, 0],
    kind: 'Start of turn',
    worth: 2,
    text: 'Remains in play on a Hero who is no Student. That Hero is Strange, and Townsfolk can help neither them nor their dice.',
  },
  nightmare: {
    name: 'Living Nightmare',
    copies: [0, 1, 0],
    kind: 'Play Immediately',
    worth: 0,
    text: 'Remains in play. The top Hero card is discarded now, and again as each Zombie Turn starts. Zombie Heroes roll 2 more fight dice.',
  },
  'last-night': {
    name: 'This Could Be Our Last Night on Earth',
    copies: [0, 2, 0],
    kind: 'End of turn',
    worth: 2,
    text: 'A Male and a Female Hero who share a space miss the coming Hero Turn, fights and all.',
  },
  bickering: {
    name: 'Bickering',
    copies: [0, 1, 0],
    kind: 'End of turn',
    worth: 3,
    text: 'Two or more Heroes who share a space all miss the coming Hero Turn, fights and all.',
  },
  distrust: {
    name: 'I Don’t Trust ’em',
    copies: [0, 1, 0],
    kind: 'Start of turn',
    worth: 1,
    text: 'Nobody exchanges Items until the next Zombie Turn. Or it remains in play on a Strange Hero, who cannot exchange.',
  },
  sacrifice: {
    name: 'Unnecessary Self Sacrifice',
    copies: [0, 2, 0],
    kind: 'Reaction',
    worth: 3,
    text: 'Before a fight of the Zombie Turn in a space with two Heroes: there is no fight, and the Heroes pick one of those there to take a wound.',
    house: 'It also works on more than two.',
  },
  'endless-night': {
    name: 'Night That Never Ends',
    copies: [0, 1, 0],
    kind: 'Play Immediately',
    worth: 0,
    text: 'Shuffle every discarded copy of one Zombie card into the deck. The Heroes may do the same with one of theirs.',
  },
  rotten: {
    name: 'Rotten Bodies',
    copies: [0, 1, 0],
    kind: 'Play Immediately',
    worth: 0,
    text: 'Roll a die and return that many Zombies to the pool; they do not count as killed. Until the next Zombie Turn, no Zombie can be killed.',
    house:
      'They may be of either colour, but never Zombie Heroes. Damage that would kill is ignored.',
  },
  'hes-a-zombie': {
    name: 'My God, He’s a Zombie',
    copies: [0, 1, 0],
    kind: 'Reaction',
    worth: 5,
    text: 'On 4 or more, cancel a Townsfolk card and put it out of the game. Or, at the start of your turn, put a Zombie from your pool next to a Hero.',
  },
  overconfidence: {
    name: 'Overconfidence',
    copies: [0, 1, 0],
    kind: 'Start of turn',
    worth: 5,
    text: 'Remains in play on a Hero, who cannot leave a space that holds a Zombie but may search there. After each fight that they lose, 4 or more ends it.',
  },
  'no-time': {
    name: 'There’s No Time, Leave It!',
    copies: [0, 1, 0],
    kind: 'Zombie Turn',
    worth: 2,
    text: 'Put one Hero discard out of the game.',
    house: 'It is played during your own turn.',
  },
  angst: {
    name: 'Teen Angst',
    copies: [0, 1, 0],
    kind: 'Start of turn',
    worth: 3,
    text: 'Remains in play on a Student, who rolls one fight die fewer while another Hero is in the same space.',
  },
} satisfies Record<string, ZombieCard>

export type ZombieCardId = keyof typeof CARDS
export const ZOMBIE_CARDS: Record<ZombieCardId, ZombieCard> = CARDS

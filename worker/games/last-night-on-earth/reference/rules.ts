import type { ReferenceEntry } from '../../../engine/reference.ts'
import { EARLY_DEATH } from '../fights/damage.ts'
import { CARRIES } from '../heroes/items.ts'
import { BLAST } from '../heroes/shooting.ts'
import { CIRCLE_NEEDS } from '../scenarios/ritual-circle.ts'
import { EXTRA_DOORS } from '../scenarios/ritual-setup.ts'
import { ZOMBIE_HAND } from '../zombies/drawing.ts'

function rule(id: string, name: string, text: string, house?: string): ReferenceEntry {
  return { id: `rule/${id}`, name, text, ...(house ? { house } : {}) }
}

export function coreRules(): ReferenceEntry[] {
  return [
    rule(
      'set-up',
      'Setting up',
      'Four of six L-shaped boards are laid at random around the town square. Four Heroes start in their own buildings; one whose building is missing starts in the middle of the square, with a free card. Two dice give the starting Zombies, spread evenly over the spawning pits.\n\nTeam-mates see each other’s hands. Items, and the titles in each discard pile, are public.',
      'The shape of every building, and the places of doors and pits. The first Hero player makes the team’s decisions when no other is at the table.',
    ),
    rule(
      'sun',
      'Rounds and winning',
      'A round is a Zombie Turn and then a Hero Turn. The sun marker counts the rounds down, and time ends after the round in which it shows 1.\n\nThe Zombies win if time ends before the Heroes have done their task, if enough Heroes die, or if a Zombie card discards from the Hero deck and leaves it empty.',
      'Every death counts, whatever caused it. If both sides win at once, the Zombies do.',
    ),
    rule(
      'zombie-turn',
      'The Zombie Turn',
      `- Discard one card if you like, and draw up to ${ZOMBIE_HAND}. A Play Immediately card is played as soon as you have drawn, and is not replaced.\n- Make the spawn check.\n- Move.\n- Fight.\n- Spawn, if the check passed.\n\nTwo Zombie players each have half the figures and half the hand, and move only their own.`,
      'Each of two Zombie players takes all these steps in one visit, the first and then the second. A card for the opening of the Hero Turn is declared as you end yours.',
    ),
    rule(
      'hunger',
      'Zombie moves and Hunger',
      'A Zombie moves to any touching space, diagonally too, and walls do not stop it. One that is with a Hero stays there. One that is next to a Hero must step in, at each step of a longer move too.\n\n“Advance the rest” takes each Zombie that has not moved towards a near or weak Hero, and can be undone. “Finish moving” moves only the hungry ones.',
    ),
    rule(
      'zombie-attacks',
      'Zombie attacks',
      'Each Zombie that shares a space with Heroes fights once. They are shared among those Heroes as evenly as can be; the Heroes assign any that are left over, and decide who fights first.',
      'Pairs are fixed before the first fight, so a dead Hero’s other Zombies do not fight. Unless a standing order says otherwise, the healthiest Hero takes a left-over Zombie and fights first.',
    ),
    rule(
      'spawning',
      'Spawning',
      'The spawn check passes if two dice show more than the Zombies on the board. At the end of the turn one die then says how many may rise. No pit gets a second of them until each has had one.\n\nEach of two players checks with one die against their own Zombies, and spawns half a die, rounded up.',
    ),
    rule(
      'hero-turn',
      'The Hero Turn',
      'The Heroes act one at a time, in any order, and any Hero player may go next. Each one:\n\n- rolls a die, and then moves or searches;\n- may exchange Items with Heroes in the same space;\n- may make one ranged attack;\n- fights each Zombie in the space.\n\nA Hero with Youth may skip all that to heal one wound.',
      'A Hero cannot rest with a Zombie in the space.',
    ),
    rule(
      'hero-moves',
      'Hero moves',
      'A Hero moves up to the roll, diagonally too. Walls are passed only at a door, and never diagonally. Entering a space with a Zombie ends the move, but leaving one is free. Each large space of the town square counts as one.',
      'A corner may be cut if one way round it is open. After all modifiers a Hero can move at least one space.',
    ),
    rule(
      'search',
      'Searching',
      'Instead of moving, a Hero in a building may draw a Hero card, or take the building’s Pick Up card from the discards. Items go face up on the Hero, and Events into the player’s hand. The Hero deck is never remade.',
    ),
    rule(
      'carrying',
      'Carrying',
      `A Hero carries ${CARRIES.items} Items, of which ${CARRIES.weapons} may be Weapons. Anything more must at once be handed to a Hero in the space or discarded; Gasoline and Old Betsy may be used instead. No Item serves two Heroes in one turn.`,
    ),
    rule(
      'shooting',
      'Ranged attacks',
      'A target must be in range and in sight. Walls and doors block sight, except a wall that the shooter stands against. Figures never do. A hit is one wound, which is the end of an ordinary Zombie.',
      'Range is counted in steps, ignoring walls. Sight runs from centre to centre. A Cornfield square can be targeted only from within one space.',
    ),
    rule(
      'gas',
      'Spilt gas',
      `Set it off as your ranged attack: hit it with a Ranged Weapon, or throw a Fire Item up to ${BLAST.throwRange} spaces and roll ${BLAST.throwHits} or more. Everyone in its space dies, and so does anyone next to it on ${BLAST.scorches} or more.`,
      'One spill does not set off another.',
    ),
    rule(
      'fights',
      'Fights',
      'The Hero rolls two dice and the Zombie one, and each counts its highest. If the Zombie’s is as high, the Hero is wounded. If the Hero’s is higher the Zombie is only fended off, unless any two of the Hero’s dice match: then it is wounded.\n\nAfter the roll the sides take turns to use Weapons and cards, the loser first, until both pass. The Zombie gets one Fight card in each fight.',
      'A side always has at least one die. A die may be turned past 1 or 6. A die gained in mid-fight is rolled at once, and a lost bonus takes the last die away. Of more than six dice, only the highest or the lowest few can be picked to roll again. Two copies of one Item give a once-a-fight use only once.',
    ),
    rule(
      'death',
      'Death',
      `A Hero with no health left dies, and their Items are discarded. Outside the basic game they rise as a Zombie Hero, and a random new Hero replaces them, if the sun marker shows ${EARLY_DEATH} or more, if they were their player’s last, or if a card turned them.\n\nThe newcomer starts in a Random Building, or in the town square with a free card.`,
      'Cards on a dead Hero are discarded. Nobody arrives in a building that is Taken Over.',
    ),
    rule(
      'zombie-heroes',
      'Zombie Heroes',
      'A Zombie Hero keeps the Hero’s health but no abilities, and moves half a die, rounded up. It belongs to the player who made the kill, and takes no figure from the pool.',
      'It rises unwounded.',
    ),
    rule(
      'random-building',
      'Random Buildings',
      'Roll a die. On 1 the Heroes pick a building, and on 6 the Zombies do. Otherwise it names a board, and another die names a building there. With two rings, a die in between gives the inner ring on 1 to 3 and the outer on 4 to 6. A building that will not do is rolled again.',
      '2 to 5 are the north-west, north-east, south-east and south-west.',
    ),
    rule(
      'cancelling',
      'Cancelling',
      'A cancelled card is discarded and does nothing. A card can be cancelled as it is played, before any dice, or while it remains in play.',
      'A cancel can be cancelled in turn. Zombies that a card placed stay on the board.',
    ),
    rule(
      'windows',
      'Interrupting',
      'At a table either side may break in at any time. Here there are fixed moments for it, and a standing order answers each while you are away, so that a round takes one visit from each player. A card can also be armed, to be played at a moment you name or to be kept back.\n\nWith “Ask me”, the game stops whenever you hold any card at all, so a pause tells the other side nothing. In your own turn you are asked in person, except about a fight that is already going your way.',
      'All of this is ours. By default Father Joseph at his Ritual is treated by both sides as if every wound were his last. A card is offered only where it could matter: healing for a wounded Hero, a fight bonus for the fighter once a fight has begun, and Holy Fire, the Book or a blast where there is something to hit.',
    ),
  ]
}

export function ritualRules(): ReferenceEntry[] {
  return [
    rule(
      'circle',
      'The Ritual Circle',
      `The Circle lies on an outer space of the town square. Once in each Hero Turn, at any point, it can do one of three things:\n\n- move to another of those spaces;\n- raise Holy Fire, which kills each Zombie in its space or next to it on ${CIRCLE_NEEDS.plain} or more and spares Heroes;\n- cancel, on ${CIRCLE_NEEDS.plain} or more, a Zombie card that remains in play or is played in this turn.\n\nWhile Father Joseph holds the Book, both need only ${CIRCLE_NEEDS.withBook}.`,
      'A failed try uses it up. If a card costs Father Joseph his turn the Circle is lost too, though it may first try to cancel that card.',
    ),
    rule(
      'number-tokens',
      'Number tokens',
      'Six tokens lie face down: one in a Random Building of each outer board, and two more anywhere. No building has two, and the Church has none. A Search may turn over the token instead of drawing, and the Cross is taken in the same way. Dice rolled at the start say which number is the Book and which the Amulet. A building with a token cannot be Taken Over.',
      'The two numbers differ, and are public. A token that is turned over is shown to all and removed.',
    ),
    rule(
      'free-search',
      'Free Search tokens',
      'Each building but the Church and those with a Number token starts with one. A Hero who is there after moving or searching may spend it on one more Search.',
      'It is no use while searching is forbidden.',
    ),
    rule(
      'extra-doors',
      'Extra Doors',
      `Before play the Heroes add ${EXTRA_DOORS} doors to any walls, even one between two buildings.`,
      'A door needs a space on each side. Any that the Heroes leave unplaced go where they most shorten the way to the Artifacts.',
    ),
  ]
}

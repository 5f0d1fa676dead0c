import { chanceToReach } from '../../../engine/odds.ts'
import { distinct } from '../../../engine/piles.ts'
import { actsAs, adjacentTiles, tileById, unexploredSides } from '../board/map.ts'
import { mayPlaceTrog } from '../phases/spawning.ts'
import type { GameState, Tile } from '../state.ts'
import { headcount, humans, roomOn, spareTrogs, warriorsOf } from '../warriors/roster.ts'
import { statsOf } from '../warriors/stats.ts'

/** What a Threat Phase usually adds to the points that are saved. */
const USUAL_INCOME = 3
/** A Hellhound's combat dice depend on a die that it has yet to get. */
const HOUND_DICE = 2

/** A tile with Humans on it, as their enemies see it. */
interface Front {
  tile: Tile
  approaches: Tile[]
  hitsPerDie: number
  room: number
}

/** The easiest first. */
function frontsOf(state: GameState): Front[] {
  const party = humans(state)
  const fronts = distinct(party.map(({ tile }) => tile)).map((id) => {
    const tile = tileById(state, id)
    const defences = party.filter((human) => human.tile === id).map((at) => statsOf(state, at).def)
    return {
      tile,
      approaches: adjacentTiles(state, tile),
      hitsPerDie: chanceToReach(Math.min(...defences)) * (actsAs(state, tile, 'hungry') ? 2 : 1),
      room: roomOn(tile) - headcount(state, id, 'demon'),
    }
  })
  return fronts.sort((a, b) => b.hitsPerDie - a.hitsPerDie)
}

export function breedsTrogs(state: GameState, tile: Tile): boolean {
  const open = headcount(state, tile.id, 'human') === 0 && unexploredSides(state, tile).length > 0
  return (open || actsAs(state, tile, 'lair')) && mayPlaceTrog(state, tile)
}

/** The hits that the Humans can expect in one Demon turn, from those on the board and from recruits. */
export function exposureOf(state: GameState): { standing: number; recruited: number } {
  const fronts = frontsOf(state)
  let standing = 0
  for (const foe of warriorsOf(state, 'demon')) {
    const { mvt, cbt } = statsOf(state, foe)
    const hound = foe.kind === 'hellhound'
    let front = fronts.find(({ tile }) => tile.id === foe.tile)
    if (!front && (mvt > 0 || hound)) {
      front = fronts.find((at) => at.room > 0 && at.approaches.some(({ id }) => id === foe.tile))
      if (front) front.room--
    }
    standing += (front?.hitsPerDie ?? 0) * (hound ? HOUND_DICE : cbt)
  }
  let recruits = Math.min(spareTrogs(state), state.threat + USUAL_INCOME)
  let recruited = 0
  for (const { tile, approaches, hitsPerDie, room } of fronts) {
    if (![tile, ...approaches].some((site) => breedsTrogs(state, site))) continue
    const coming = Math.max(0, Math.min(room, recruits))
    recruits -= coming
    recruited += coming * hitsPerDie
  }
  return { standing, recruited }
}

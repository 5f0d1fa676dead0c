import { pathTo, reach } from '../../../engine/geometry/paths.ts'
import { counted } from '../../../engine/phrases.ts'
import { present } from '../../../engine/state.ts'
import { beginActions } from '../actions/reveal.ts'
import { MARKERS } from '../data/markers.ts'
import { TILES, type TileId } from '../data/tiles.ts'
import { heal, remedies } from '../hero/life.ts'
import { activeHero, activeSeat, movementOf, nameOf, woundsOf } from '../hero/sheet.ts'
import { decision, type Option, type Play, step } from '../kit.ts'
import { rulesOf } from '../scenarios/index.ts'
import type { Hero, Tile, Underworld } from '../state.ts'
import { endTurn, handsOver } from '../turns.ts'
import { explorations } from './laying.ts'
import { connectedTo, endsMove, faceUpMarker, isFaceDown, mustFight, tileOf } from './layout.ts'
import { lookInMirror, unseenAround } from './mirror.ts'

interface Move {
  /** The tile just laid, which the move must begin by entering. */
  via?: TileId
  /** The points already spent, when a Mirror has given the hero cause to think again. */
  spent?: number
}

/** The shortest way to each tile where the move could end. */
function routes(state: Underworld, hero: Hero, { via, spent = 0 }: Move): Tile[][] {
  const here = tileOf(state, hero.at)
  const start = via ? tileOf(state, via) : here
  const entered = via ? [start] : []
  const reached = reach(
    [start],
    (tile, steps) =>
      steps + entered.length > 0 && endsMove(state, tile, hero) ? [] : connectedTo(state, tile),
    movementOf(hero) - spent - entered.length,
  )
  return [...reached.keys()]
    .filter((tile) => tile !== here)
    .map((tile) => [...entered, ...(pathTo(reached, tile) ?? [])])
}

function walk(turn: Play, hero: Hero, path: Tile[], end: Tile, spent: number): void {
  hero.at = end.id
  turn.log(`${nameOf(hero)} moves to ${TILES[end.id].name}.`, {
    piece: hero.kind,
    path: path.map((tile) => tile.id),
  })
  const sights = path.map((tile) => lookInMirror(turn, hero, tile))
  const mayGoOn = spent < movementOf(hero) && !endsMove(turn.state, end, hero)
  turn.next(mayGoOn && sights.includes(true) ? move({ spent }) : beginActions())
}

function whatWaits(tile: Tile): string {
  if (isFaceDown(tile)) return ', face-down marker'
  const marker = faceUpMarker(tile)
  return marker ? `, ${MARKERS[marker].name}` : ''
}

function journeys(state: Underworld, hero: Hero, data: Move): Option[] {
  return routes(state, hero, data).map((path): Option => {
    const end = present(path.at(-1), 'end of the way')
    return {
      id: `go-${end.id}`,
      label: `Go to ${TILES[end.id].name} (${counted(path.length, 'step')}${whatWaits(end)})`,
      place: end.id,
      final: isFaceDown(end) || path.some((tile) => unseenAround(state, hero, tile).length > 0),
      intent: { kind: 'go', to: end.id },
      run: (turn) => walk(turn, hero, path, end, (data.spent ?? 0) + path.length),
    }
  })
}

function stay(state: Underworld, hero: Hero): Option {
  return {
    id: 'stay',
    label: 'Stay here',
    pass: true,
    final: isFaceDown(tileOf(state, hero.at)),
    intent: { kind: 'go', to: hero.at },
    run: (turn) => turn.next(beginActions()),
  }
}

export function lifeFromResting(state: Underworld, hero: Hero): number {
  if (rulesOf(state).styxStones === null) return woundsOf(hero)
  return Math.min(1, state.styxStones, woundsOf(hero))
}

function rests(state: Underworld, hero: Hero): Option[] {
  const life = lifeFromResting(state, hero)
  if (hero.at !== 'styx' || life === 0 || endsMove(state, tileOf(state, 'styx'), hero)) return []
  return [
    {
      id: 'rest',
      label: `Rest for the whole turn and regain ${life} life`,
      final: handsOver(state),
      intent: { kind: 'rest' },
      run(turn) {
        if (state.styxStones > 0) state.styxStones -= life
        heal(turn, hero, life, 'rests by the Styx', 'resting')
        turn.next(endTurn())
      },
    },
  ]
}

export const beginMove = step<Move>('begin-move', (turn, data) => {
  const hero = activeHero(turn.state)
  lookInMirror(turn, hero, tileOf(turn.state, hero.at))
  turn.next(move(data))
})

export const move = decision<Move>('move', {
  seat: activeSeat,
  ask(state, { via, spent }) {
    const hero = activeHero(state)
    if (via) return `Does ${nameOf(hero)} enter ${TILES[via].name}?`
    const steps = counted(movementOf(hero) - (spent ?? 0), 'step')
    if (spent) return `${nameOf(hero)} has ${steps} left.`
    const here = tileOf(state, hero.at)
    const staying = mustFight(state, here, hero) ? 'stay and fight' : 'stay'
    return `${nameOf(hero)} may explore an open exit, move up to ${steps}, or ${staying}.`
  },
  deliberate: true,
  topic: 'moving',
  lesson:
    'Explore an open exit to lay a new tile, or walk through the tiles already laid. Entering a ' +
    'tile with a face-down marker turns it up: a friend, a task or an enemy.',
  choices(state, data): Option[] {
    const hero = activeHero(state)
    const fresh = !data.via && !data.spent
    return [
      ...(fresh ? explorations(state, hero) : []),
      ...journeys(state, hero, data),
      ...(fresh ? rests(state, hero) : []),
      stay(state, hero),
      ...remedies(hero, move(data)),
    ]
  },
})

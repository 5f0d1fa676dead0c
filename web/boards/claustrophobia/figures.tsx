import type { VNode } from 'preact'
import type {
  ClaustrophobiaView,
  IconKey,
  TileView,
  TokenView,
  WarriorView,
} from '../../../worker/games/claustrophobia/view.ts'
import { usePlay } from '../kit/board.ts'
import { Die } from '../kit/dice.tsx'
import { Fallen } from '../kit/fallen.tsx'
import type { Point } from '../kit/geometry.ts'
import { Piece } from '../kit/piece.tsx'
import { glowOf } from '../kit/selection.ts'
import { aboutOf, aboutWarrior } from './abouts.ts'
import { TOKEN_LOOKS, WARRIOR_LOOKS } from './art.ts'
import { FIGURE, HALF, middleOf, standingPlace, towards } from './ground-plan.ts'

/** The corners that a tile's name leaves free, and then its edges. */
const TOKEN_SPOTS: Point[] = [
  { x: 57, y: -57 },
  { x: 57, y: 57 },
  { x: -57, y: 57 },
  { x: 28, y: 60 },
  { x: -28, y: 60 },
  { x: 28, y: -60 },
]

/** These sit across a passage. Other tokens sit beside it, and leave it free to be tapped. */
const BARRIERS: IconKey[] = ['cave-in', 'seal']

/** The 2 of "Brute 2", or the R of "Ruth". On a troglodyte it would look like a count. */
function markOf({ id, name, kind, team }: WarriorView): string | undefined {
  if (team === 'human' && !id.startsWith(kind)) return name[0]
  return kind === 'trog' ? undefined : /\s(\d+|[A-Z])$/.exec(name)?.[1]
}

function Warrior({ warrior, at }: { warrior: WarriorView; at: Point }): VNode {
  const { id, group, tile, kind, team, rank, health, wounds, die } = warrior
  const side = team === 'human' ? 'round' : 'spiked'
  return (
    <Piece
      {...at}
      {...WARRIOR_LOOKS[kind]}
      id={id}
      alias={group === id ? undefined : group}
      aliasName="Troglodytes"
      on={tile}
      about={aboutWarrior(warrior)}
      size={FIGURE}
      shape={rank === 'thing' ? 'square' : side}
      badge={markOf(warrior)}
      health={{ left: health - wounds, of: health }}
      spent={warrior.done || warrior.exhausted}
    >
      {die !== null && <Die face={die} dark={team === 'demon'} at={{ x: -21, y: -21, size: 14 }} />}
    </Piece>
  )
}

function Token({ token, at }: { token: TokenView; at: Point }): VNode {
  const { id, icon, count, carrier } = token
  const glows = glowOf(usePlay().selection, id) !== undefined
  const showsNumber = count > 1 || icon === 'trail' || icon === 'die'
  return (
    <Piece
      {...at}
      {...TOKEN_LOOKS[icon]}
      id={id}
      on={token.side ? undefined : token.tile}
      about={{ ...aboutOf(token), facts: showsNumber ? { Shows: count } : undefined }}
      size={glows ? FIGURE : carrier ? 21 : 32}
      shape="square"
      badge={showsNumber ? count : undefined}
    />
  )
}

/** Every warrior and token, each keyed so that it glides from tile to tile. */
export function Figures({ view }: { view: ClaustrophobiaView }): VNode {
  const { warriors, tokens } = view
  const tiles = new Map(view.tiles.map((tile) => [tile.id, tile]))
  const standing = new Map<string, Point>()
  for (const tile of view.tiles) {
    const here = warriors.filter((warrior) => warrior.tile === tile.id)
    for (const warrior of here) standing.set(warrior.id, standingPlace(tile, here, warrior))
  }

  function tokenPlace(token: TokenView, tile: TileView): Point {
    const beside = tokens.filter(
      ({ tile, side, carrier }) =>
        tile === token.tile && side === token.side && carrier === token.carrier,
    )
    const index = beside.indexOf(token)
    const carrier = standing.get(token.carrier ?? '')
    if (carrier) return { x: carrier.x + 15 - index * 10, y: carrier.y - 16 }
    if (token.side) {
      const aside = index % 2 ? -42 : 42
      return towards(tile, token.side, { x: BARRIERS.includes(token.icon) ? 0 : aside, y: -HALF })
    }
    const middle = middleOf(tile)
    const spot = TOKEN_SPOTS[index % TOKEN_SPOTS.length] ?? middle
    return { x: middle.x + spot.x, y: middle.y + spot.y }
  }

  function tokensThatAre(carried: boolean): (VNode | undefined)[] {
    return tokens
      .filter(({ carrier }) => (carrier !== null) === carried)
      .map((token) => {
        const tile = tiles.get(token.tile)
        return tile && <Token key={token.id} token={token} at={tokenPlace(token, tile)} />
      })
  }

  const likenesses = warriors.flatMap(({ id, kind }) => {
    const at = standing.get(id)
    return at ? [{ id, size: FIGURE, ...at, ...WARRIOR_LOOKS[kind] }] : []
  })

  return (
    <>
      {tokensThatAre(false)}
      <Fallen standing={likenesses} />
      {warriors.map((warrior) => {
        const at = standing.get(warrior.id)
        return at && <Warrior key={warrior.id} warrior={warrior} at={at} />
      })}
      {tokensThatAre(true)}
    </>
  )
}

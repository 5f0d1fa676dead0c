import type { VNode } from 'preact'
import type { MyGame } from '../../worker/contract/players.ts'
import { GamePicture, hueOf } from '../shell/game-look.tsx'
import { Glyph } from '../ui/icon.tsx'
import { listNames, relativeTime } from '../ui/wording.ts'

function namesAt({ seats }: MyGame, chosen: (seat: number) => boolean): string {
  return listNames(seats.flatMap(({ name }, seat) => (name && chosen(seat) ? [name] : [])))
}

function ending({ result, you }: MyGame): string {
  if (result?.outcome === 'draw') return 'Drawn'
  if (result?.outcome === 'abandoned') return 'Abandoned'
  if (you.length === 0) return 'Finished'
  const won = you.filter((seat) => result?.winners.includes(seat)).length
  if (won === 0) return 'You lost'
  return won === you.length ? 'You won' : 'Finished'
}

function standing(game: MyGame): string {
  switch (game.status) {
    case 'open':
      return 'Waiting for players'
    case 'playing':
      if (game.yourTurn) return 'Your turn'
      return `Waiting for ${namesAt(game, (seat) => game.waitingOn.includes(seat))}`
    case 'finished':
      return ending(game)
    case 'cancelled':
      return 'Cancelled'
  }
}

function GameLine({ game }: { game: MyGame }): VNode {
  const instant = game.deadline ?? game.updatedAt
  const others = namesAt(game, (seat) => !game.you.includes(seat))
  return (
    <li class="accented" style={{ '--hue': hueOf(game.game) }}>
      <a class={game.yourTurn ? 'my-game waits' : 'my-game'} href={`/games/${game.id}`}>
        <GamePicture game={game.game} />
        <div>
          <strong>{game.scenarioName}</strong>
          <small>
            {game.gameName}
            {others && `, with ${others}`}
          </small>
          <small>
            <b class={game.yourTurn ? 'tag filled' : undefined}>{standing(game)}</b> ·{' '}
            <time dateTime={new Date(instant).toISOString()}>
              {game.deadline !== null && 'due '}
              {relativeTime(instant)}
            </time>
          </small>
        </div>
        <Glyph name="next" />
      </a>
    </li>
  )
}

function GameLines({ games }: { games: MyGame[] }): VNode | null {
  if (games.length === 0) return null
  return (
    <ul class="my-games">
      {games.map((game) => (
        <GameLine key={game.id} game={game} />
      ))}
    </ul>
  )
}

function headline(waiting: number): string {
  if (waiting === 0) return 'No game waits for you'
  return waiting === 1 ? 'One game waits for you' : `${waiting} games wait for you`
}

/** The service lists the most urgent game first. */
export function MyGames({ games }: { games: MyGame[] }): VNode {
  const running = games.filter(({ status }) => status === 'open' || status === 'playing')
  const over = games.filter((game) => !running.includes(game))
  return (
    <section class="stack">
      <h1>{headline(running.filter((game) => game.yourTurn).length)}</h1>
      <GameLines games={running} />
      {over.length > 0 && (
        <details class="past-games" open={running.length === 0}>
          <summary>Past games ({over.length})</summary>
          <GameLines games={over} />
        </details>
      )}
    </section>
  )
}

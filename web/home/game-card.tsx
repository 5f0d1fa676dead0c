import type { VNode } from 'preact'
import type { CatalogGame } from '../../worker/contract/catalog.ts'
import { GamePicture, hueOf } from '../shell/game-look.tsx'
import { listNames, playerRange } from '../ui/wording.ts'

export function GameCard({ game }: { game: CatalogGame }): VNode {
  const { id, name, scenarios } = game
  const fewest = Math.min(...scenarios.map(({ players }) => players.min))
  const most = Math.max(...scenarios.map(({ players }) => players.max))
  const playAlone = scenarios[0]?.players.min === 1 ? 'Play solo' : 'Play a bot'
  return (
    <li class="game-card accented" style={{ '--hue': hueOf(id) }}>
      <a href={`/new/${id}`} tabIndex={-1} aria-label={`A new game of ${name}`}>
        <GamePicture game={id} />
      </a>
      <div class="stack">
        <h3>{name}</h3>
        <p class="game-card-facts">
          {playerRange(fewest, most)} · {scenarios.length}{' '}
          {scenarios.length === 1 ? 'scenario' : 'scenarios'} ·{' '}
          <a href={`/rules/${id}`} aria-label={`Rules of ${name}`}>
            Rules
          </a>
        </p>
        <p class="game-card-summary">{game.summary}</p>
        <div class="game-card-actions">
          <a class="button primary" href={`/new/${id}`} aria-label={`${playAlone}: ${name}`}>
            {playAlone}
          </a>
          {most > 1 && (
            <a
              class="button"
              href={`/new/${id}?with=friends`}
              aria-label={`Invite friends: ${name}`}
            >
              Invite friends
            </a>
          )}
        </div>
        <small>
          By {listNames(game.designers)}. Published by {game.publisher}.
        </small>
      </div>
    </li>
  )
}

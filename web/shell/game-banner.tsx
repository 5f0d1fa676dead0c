import './game-banner.css'
import type { ComponentChildren, VNode } from 'preact'
import { GamePicture } from './game-look.tsx'

interface GameBannerProps {
  game: string
  /** The small line above the heading. */
  kicker: string
  title: string
  children?: ComponentChildren
}

/** The heading of a page about one game, beside the picture of its board. */
export function GameBanner({ game, kicker, title, children }: GameBannerProps): VNode {
  return (
    <div class="game-banner">
      <GamePicture game={game} />
      <div class="stack">
        <p class="kicker">{kicker}</p>
        <h1>{title}</h1>
        {children}
      </div>
    </div>
  )
}

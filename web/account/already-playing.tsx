import type { VNode } from 'preact'

/** For a player who opens their game in a browser that does not know them. */
export function AlreadyPlaying({ gameId }: { gameId: string }): VNode {
  return (
    <a class="button" href={`/sign-in?game=${gameId}`}>
      I am already playing
    </a>
  )
}

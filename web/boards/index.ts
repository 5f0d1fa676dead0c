import claustrophobia from './claustrophobia/picture.webp'
import helden from './helden-in-der-unterwelt/picture.webp'
import type { BoardModule } from './kit/board.ts'
import lastNight from './last-night-on-earth/picture.webp'
import warhammerQuest from './warhammer-quest/picture.webp'

export interface BoardListing {
  /** The game's accent, as a hue of the palette. */
  hue: number
  /** The address of a picture of the board, for pages that do not load its code. */
  picture: string
  load(): Promise<BoardModule>
}

/** Each game's board, by the game's id. */
export const boards: Record<string, BoardListing> = {
  claustrophobia: {
    hue: 55,
    picture: claustrophobia,
    load: () => import('./claustrophobia/board.tsx'),
  },
  'warhammer-quest': {
    hue: 25,
    picture: warhammerQuest,
    load: () => import('./warhammer-quest/board.tsx'),
  },
  'last-night-on-earth': {
    hue: 135,
    picture: lastNight,
    load: () => import('./last-night-on-earth/board.tsx'),
  },
  'helden-in-der-unterwelt': {
    hue: 305,
    picture: helden,
    load: () => import('./helden-in-der-unterwelt/board.tsx'),
  },
}

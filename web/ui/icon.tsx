import type { VNode } from 'preact'

/** A picture from game-icons.net, the size of the text: `import torch from 'icon:torch'`. */
export function Icon({ path }: { path: string }): VNode {
  return (
    <svg class="icon" viewBox="0 0 512 512" aria-hidden="true">
      <path d={path} />
    </svg>
  )
}

const GLYPHS = {
  back: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M5 13l4 4L19 7',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  menu: 'M4 7h16M4 12h16M4 17h16',
  undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  share: 'M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2',
  search: 'M16 16l5 5M3 10.5a7.5 7.5 0 1015 0 7.5 7.5 0 10-15 0',
  info: 'M12 11v6M12 7.5v.1M2 12a10 10 0 1020 0 10 10 0 10-20 0',
  warning: 'M12 3L2 21h20zM12 10v5M12 18v.1',
  person: 'M8 8a4 4 0 108 0 4 4 0 10-8 0M4 21c0-8 16-8 16 0',
  bot: 'M5 8h14v12H5zM12 8V4M9 13v2M15 13v2M2 13v3M22 13v3',
  bell: 'M4 18h16l-2-3v-5a6 6 0 00-12 0v5zM10 21h4',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  centre: 'M12 2v5M12 17v5M2 12h5M17 12h5M5 12a7 7 0 1014 0 7 7 0 10-14 0',
  list: 'M9 6h11M9 12h11M9 18h11M4 6v.1M4 12v.1M4 18v.1',
  log: 'M6 3h12v18H6zM9 8h6M9 12h6M9 16h3',
  lock: 'M6 11h12v9H6zM9 11V7a3 3 0 016 0v4',
  play: 'M7 4v16l13-8z',
  pause: 'M8 5v14M16 5v14',
  clock: 'M12 7v5l3 2M2 12a10 10 0 1020 0 10 10 0 10-20 0',
  chat: 'M4 5h16v11H10l-4 4v-4H4z',
  flag: 'M5 21V4h13l-3 4 3 5H5',
  scan: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h3v3h3v3M20 14v.1M14 20v.1',
  link: 'M9 15l6-6M11 6l1-1a5 5 0 017 7l-1 1M13 18l-1 1a5 5 0 01-7-7l1-1',
}

export type GlyphName = keyof typeof GLYPHS

/** A plain line symbol for a control. */
export function Glyph({ name }: { name: GlyphName }): VNode {
  return (
    <svg class="icon glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={GLYPHS[name]} />
    </svg>
  )
}

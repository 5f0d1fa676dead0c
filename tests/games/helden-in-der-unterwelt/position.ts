import { heldenInDerUnterwelt } from '../../../worker/games/helden-in-der-unterwelt/game.ts'
import { heroOf } from '../../../worker/games/helden-in-der-unterwelt/hero/sheet.ts'
import { beginTurn } from '../../../worker/games/helden-in-der-unterwelt/turns.ts'
import { Sitting } from '../../support/sitting.ts'

/** The first hero's turn. A tile with four exits lies east of the Styx, and he stands on it. */
export function position({
  heroes = ['shaman', 'centaur'],
  tile = 'great-cave',
  marker = '',
} = {}) {
  const players = heroes.length
  const game = new Sitting(heldenInDerUnterwelt, players > 1 ? 'standard' : 'solitaire', {
    players,
  })
  const { state } = game
  while (state.round === 0) game.play(`pick-${heroes[state.active]}`)
  const [hero, rival] = heroes.map((_, seat) => heroOf(state, seat))
  function lay(id, x, y, more = {}) {
    state.tilePile = state.tilePile.filter((other) => other !== id)
    state.tiles.push({ id, x, y, openings: 'NESW', ...more })
    return state.tiles.at(-1)
  }
  function restart() {
    state.stack = []
    return game.runSteps(beginTurn({ seat: 0 }))
  }
  const here = lay(tile, 1, 0, marker ? { marker: { id: marker, peeked: [] } } : {})
  hero.at = here.id
  state.first = 0
  restart()
  return { game, state, hero, rival, here, lay, restart }
}

export function facing(marker: string, kind = 'centaur') {
  return position({ marker, heroes: [kind, kind === 'bard' ? 'gnome' : 'bard'] })
}

export function alone(marker = '', tile = 'great-cave') {
  return position({ marker, tile, heroes: ['bard'] })
}

import { games } from '../../worker/games/index.ts'
import { startReceiver } from '../support/receiver.ts'
import { median, millisecondsOf, printTable } from './figures.ts'
import { bareHost, type Host, posternHosts, rivalHost } from './hosts.ts'
import { scriptsOf } from './scripts.ts'

const AT_ONCE = 16
const WARM_UP = 30
const ALONE = 24
const BURSTS = 3
const BURST = 12

function burst({ tables }: Host, moves: number) {
  return millisecondsOf(() =>
    Promise.all(
      tables.map(async (playNext) => {
        for (let move = 0; move < moves; move++) await playNext()
      }),
    ),
  )
}

/** The hosts take turns, so that a drift in the machine's speed falls on all alike. */
export async function benchOverHttp() {
  const moves = WARM_UP + ALONE + BURSTS * BURST
  const scripts = games.flatMap((game) => scriptsOf(game, AT_ONCE / games.length, moves))
  const receiver = await startReceiver()
  const hosts = [
    ...(await posternHosts(scripts, receiver.url)),
    await bareHost(scripts),
    await rivalHost(scripts),
  ]
  try {
    for (const host of hosts) await burst(host, WARM_UP)

    const times = hosts.map(() => scripts.map((): number[] => []))
    for (let move = 0; move < ALONE; move++) {
      for (const [index, { tables }] of hosts.entries()) {
        for (const [at, playNext] of tables.entries()) {
          times[index][at].push(await millisecondsOf(playNext))
        }
      }
    }
    const row = (name: string, counts: (at: number) => boolean) => {
      const [postern, hooked, queries, bare, rival] = times.map((byTable) =>
        median(byTable.filter((_, at) => counts(at)).flat()),
      )
      return [name, postern, bare, postern / bare, queries, hooked, rival]
    }
    printTable(
      'A move over HTTP, median in ms',
      ['Game', 'Postern', 'Bare Worker', 'Ratio', 'Queries alone', 'With webhooks', 'boardgame.io'],
      [
        ...games.map((game) => row(game.name, (at) => scripts[at].game === game)),
        row('All', () => true),
      ],
    )

    const spent = hosts.map(() => 0)
    for (let round = 0; round < BURSTS; round++) {
      for (const [index, host] of hosts.entries()) spent[index] += await burst(host, BURST)
    }
    const [postern, hooked, , bare, rival] = spent.map(
      (ms) => (scripts.length * BURSTS * BURST * 1000) / ms,
    )
    printTable(
      `Moves a second with ${scripts.length} games at once`,
      ['Postern', 'boardgame.io', 'Ratio', 'With webhooks', 'Bare Worker'],
      [[postern, rival, postern / rival, hooked, bare]],
    )
  } finally {
    for (const host of hosts) await host.stop()
    await receiver.close()
  }
}

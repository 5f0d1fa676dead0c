import type { TestServer } from '../support/server.ts'

const COPIES_AT_ONCE = 10_000
const NEXT_YEAR = Date.now() + 365 * 86_400_000

/**
 * Copies a game in mid-play. Each copy has its own players and tokens, three entries of history,
 * and a job that is not yet due.
 */
export async function addCopies(server: TestServer, id: string, count: number) {
  const [{ columns }] = await server.sql(
    "select group_concat(name) as columns from pragma_table_info('games') where name != 'id'",
  )
  const inserts = [
    `insert into games (id, ${columns}) select copy, ${columns} from copies, games where id = ?1`,
    `insert into seats (game_id, seat, kind, player_id)
      select copy, seat, kind, copy || seat from copies, seats where game_id = ?1`,
    `insert into players (id, name, signing_key, created_at)
      select copy || seat, 'Ann', copy, 0 from copies, seats where game_id = ?1`,
    `insert into tokens (hash, player_id, created_at)
      select copy || seat, copy || seat, 0 from copies, seats where game_id = ?1`,
    `insert into entries select copy, version, body from copies, entries
      where game_id = ?1 and version between 1 and 3`,
    `insert into jobs (id, job, due_at, first_due_at)
      select copy, json_object('kind', 'bot', 'gameId', ?1), ${NEXT_YEAR}, 0 from copies`,
  ]
  for (let first = 0; first < count; first += COPIES_AT_ONCE) {
    const last = Math.min(count, first + COPIES_AT_ONCE) - 1
    // The ids rise from '/' to '~', so they are quick to insert and lie on both sides of any real one.
    const each = `with recursive
      numbers(n) as (select ${first} union all select n + 1 from numbers where n < ${last}),
      copies(copy) as (select char(47 + n * 80 / ${count}) || printf('%015d', n) from numbers)`
    for (const insert of inserts) await server.sql(`${each} ${insert}`, id)
  }
}

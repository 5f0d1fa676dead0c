// The least that a move can cost: one read, and one batch that appends to a history.
export default {
  async fetch(request: Request, { DB }) {
    const id = new URL(request.url).pathname.split('/').at(-1)
    const move = await request.json()
    const row = await DB.prepare('select version, state from bare_games where id = ?')
      .bind(id)
      .first()
    const version = row.version + 1
    const state = JSON.stringify({ ...JSON.parse(row.state), version })
    await DB.batch([
      DB.prepare('insert into bare_moves values (?, ?, ?)').bind(id, version, JSON.stringify(move)),
      DB.prepare('update bare_games set version = ?, state = ? where id = ?').bind(
        version,
        state,
        id,
      ),
    ])
    return new Response(state, { headers: { 'content-type': 'application/json' } })
  },
}

// boardgame.io on its FlatFile store, in a process of its own as workerd is.
import { rivalGame, rivalModule } from './rival.ts'

const { Server, FlatFile, Origins } = rivalModule('boardgame.io/server')
const { createMatch } = rivalModule('boardgame.io/internal')
const db = new FlatFile({ dir: process.argv[2], logging: false })
const { app } = Server({ games: [rivalGame], db, origins: [Origins.LOCALHOST] })

await db.connect()
process.on('message', async ({ id, held }) => {
  await db.createMatch(id, createMatch({ game: rivalGame, numPlayers: 1, setupData: held }))
  process.send('made')
})
process.on('disconnect', () => process.exit())
app.server.listen(0, '127.0.0.1', () => process.send(app.server.address().port))

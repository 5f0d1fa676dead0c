import { createServer } from 'node:http'
import { buffer } from 'node:stream/consumers'

/**
 * A loopback server that records what is posted to it. It answers with each of `answers` in turn,
 * and then with 200. An answer is a status, `{status, headers}`, 'drop' or 'hang'.
 */
export async function startReceiver(...answers) {
  const requests = []
  let usual = () => 200
  const server = createServer(async (request, response) => {
    // A sender that is killed in the middle of a request has posted nothing.
    const bytes = await buffer(request).catch(() => null)
    if (!bytes) return
    requests.push({
      path: request.url,
      headers: request.headers,
      bytes,
      body: bytes.toString(),
      json: () => JSON.parse(bytes.toString()),
    })
    const answer = answers.shift() ?? usual()
    requests.at(-1).answer = answer
    if (answer === 'hang') return
    if (answer === 'drop') return request.socket.destroy()
    response.writeHead(answer.status ?? answer, { connection: 'close', ...answer.headers }).end()
  })
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
  return {
    url: `http://127.0.0.1:${server.address().port}/hook`,
    requests,
    willAnswer: (...more) => answers.push(...more),
    /** In place of 200, once `answers` have run out. */
    answerWith(choose) {
      usual = choose
    },
    close() {
      server.closeAllConnections()
      return new Promise((resolve) => server.close(resolve))
    },
  }
}

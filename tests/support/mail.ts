import { accepted, Client } from './client.ts'

let count = 0

/** The local mailbox's mail for one address, once the jobs that requests started are done. */
export async function mailTo(server, address) {
  await server.settled()
  const query = `?to=${encodeURIComponent(address)}`
  return accepted(await server.guest.get(`/api/local/mail${query}`)).messages
}

export function keyIn(mail) {
  return /#key=(\S+)/.exec(mail.text)[1]
}

/** A player with a confirmed address of their own. `mail()` is what they have been sent since. */
export async function mailedPlayer(server, name) {
  const player = await server.player(name)
  const address = `player${++count}@example.com`
  const key = await server.mailedKey(player, address)
  accepted(await new Client(server).post('/api/sign-in', { key }))
  return Object.assign(player, { address, mail: () => mailTo(server, address) })
}

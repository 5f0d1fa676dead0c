import { Devices, OwnData } from '../contract/own-data.ts'
import { devicesOf, signOutDevice } from '../players/devices.ts'
import { deleteAccount, exportOwnData } from '../players/own-data.ts'
import { playerIdOf } from './callers.ts'
import { type Route, route } from './route.ts'
import { forgetToken } from './session.ts'

const reading = { method: 'get', access: 'token' } as const
const removal = { method: 'delete', access: 'token' } as const

export const ownDataRoutes: Route[] = [
  route(
    {
      ...reading,
      path: '/api/me/devices',
      summary: 'Where the player is signed in',
      answer: Devices,
    },
    async (call) => ({
      devices: await devicesOf(call.services, await playerIdOf(call), call.credential?.tokenHash),
    }),
  ),
  route({ ...removal, path: '/api/me/devices/:id', summary: 'Sign one device out' }, async (call) =>
    signOutDevice(call.services, await playerIdOf(call), call.param('id')),
  ),
  route(
    {
      ...reading,
      path: '/api/me/export',
      summary: 'All that is kept on the player',
      answer: OwnData,
    },
    async (call) =>
      exportOwnData(call.services, await playerIdOf(call), call.credential?.tokenHash),
  ),
  route({ ...removal, path: '/api/me', summary: 'Delete the account' }, async (call) => {
    await deleteAccount(call.services, await playerIdOf(call))
    forgetToken(call.c)
  }),
]

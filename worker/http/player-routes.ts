import * as v from 'valibot'
import {
  KeyPreview,
  Me,
  Naming,
  PrivateLink,
  Renamed,
  SignedIn,
  SignIn,
} from '../contract/players.ts'
import { createPlayer, rename, signOut, signOutEverywhere } from '../players/accounts.ts'
import { signedInPlayer } from '../players/caller.ts'
import { deviceName } from '../players/devices.ts'
import { issuePrivateKey, signInUrl } from '../players/keys.ts'
import { previewKey, signIn } from '../players/sign-in.ts'
import { myGames } from '../tables/my-games.ts'
import { type Route, route } from './route.ts'
import { forgetToken, keepToken } from './session.ts'

export const playerRoutes: Route[] = [
  route(
    {
      method: 'post',
      path: '/api/players',
      summary: 'Make a player from a name',
      access: 'anyone',
      limit: 'new players',
      body: Naming,
      answer: SignedIn,
      status: 201,
    },
    async ({ services, body, c }) => {
      const device = deviceName(c.req.header('user-agent'))
      const signedIn = await createPlayer(services, body.name, device)
      keepToken(c, services.siteUrl, signedIn.token)
      return signedIn
    },
  ),
  route(
    {
      method: 'post',
      path: '/api/sign-in',
      summary: 'Spend the key from a link',
      access: 'anyone',
      limit: 'sign-ins',
      body: SignIn,
      answer: SignedIn,
    },
    async (call) => {
      const device = deviceName(call.c.req.header('user-agent'))
      const { signedIn, keepCookie } = await signIn(call.services, call, call.body, device)
      if (!keepCookie) keepToken(call.c, call.services.siteUrl, signedIn.token)
      return signedIn
    },
  ),
  route(
    {
      method: 'post',
      path: '/api/sign-in/preview',
      summary: 'See whose a key is, without spending it',
      access: 'anyone',
      body: v.pick(SignIn, ['key']),
      answer: KeyPreview,
    },
    ({ services, credential, body }) => previewKey(services, credential, body.key),
  ),
  route(
    { method: 'post', path: '/api/sign-out', summary: 'End this token', access: 'anyone' },
    async ({ services, credential, c }) => {
      if (credential) await signOut(services, credential.tokenHash)
      forgetToken(c)
    },
  ),
  route(
    {
      method: 'post',
      path: '/api/sign-out/everywhere',
      summary: "End all of the player's tokens and links",
      access: 'token',
    },
    async ({ services, credential, c }) => {
      await signOutEverywhere(services, (await signedInPlayer(services, credential)).id)
      forgetToken(c)
    },
  ),
  route(
    {
      method: 'get',
      path: '/api/me',
      summary: 'The player and their games, the most urgent first',
      access: 'token',
      answer: Me,
    },
    ({ services, credential }) => myGames(services, credential),
  ),
  route(
    {
      method: 'patch',
      path: '/api/me',
      summary: 'Change the name',
      access: 'token',
      body: Naming,
      answer: Renamed,
    },
    async ({ services, credential, body }) => {
      const { id } = await signedInPlayer(services, credential)
      return { player: await rename(services, id, body.name) }
    },
  ),
  route(
    {
      method: 'post',
      path: '/api/me/link',
      summary: 'Make a private sign-in link, in place of any earlier one',
      access: 'token',
      answer: PrivateLink,
      status: 201,
    },
    async ({ services, credential }) => {
      const { id } = await signedInPlayer(services, credential)
      return { url: signInUrl(services.siteUrl, await issuePrivateKey(services, id)) }
    },
  ),
]

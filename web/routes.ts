import { HomePage } from './home/home-page.tsx'
import type { Route } from './shell/router.ts'

/** Every page. All but the front page are fetched when first visited. */
export const routes: Route[] = [
  { path: '/', load: async () => HomePage },
  {
    path: '/new/:game',
    load: async () => (await import('./new-game/new-game-page.tsx')).NewGamePage,
  },
  { path: '/games/:id', load: async () => (await import('./pages/game-page.tsx')).GamePage },
  {
    path: '/join/:gameId/:code',
    load: async () => (await import('./lobby/invite-page.tsx')).InvitePage,
  },
  {
    path: '/seat/:id',
    load: async () => (await import('./lobby/substitute-page.tsx')).SubstitutePage,
  },
  { path: '/rules/:game', load: async () => (await import('./rules/rules-page.tsx')).RulesPage },
  { path: '/leagues', load: async () => (await import('./leagues/leagues-page.tsx')).LeaguesPage },
  {
    path: '/leagues/new',
    load: async () => (await import('./leagues/new-league-page.tsx')).NewLeaguePage,
  },
  {
    path: '/leagues/:id',
    load: async () => (await import('./leagues/league-page.tsx')).LeaguePage,
  },
  {
    path: '/join/league/:id/:code',
    load: async () => (await import('./leagues/join-league-page.tsx')).JoinLeaguePage,
  },
  { path: '/sign-in', load: async () => (await import('./account/sign-in-page.tsx')).SignInPage },
  { path: '/account', load: async () => (await import('./account/account-page.tsx')).AccountPage },
  { path: '/mailbox', load: async () => (await import('./mailbox/mailbox-page.tsx')).MailboxPage },
  {
    path: '/unsubscribe/:token',
    load: async () => (await import('./account/unsubscribe-page.tsx')).UnsubscribePage,
  },
]

/** Stands before any page whose address ends in `#key=…`. */
export const keyRoute: Route = {
  path: '',
  load: async () => (await import('./account/key-page.tsx')).KeyPage,
}

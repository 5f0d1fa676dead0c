import type { ClockSetting } from '../../worker/contract/clock.ts'
import { ClockPicker } from './clock-picker.tsx'
import './new-game.css'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { CatalogGame } from '../../worker/contract/catalog.ts'
import type { NewGame, Table } from '../../worker/contract/table.ts'
import { NameField } from '../account/name-field.tsx'
import { ScopeNotice } from '../account/scope-notice.tsx'
import { send } from '../api/client.ts'
import { browserEntropy } from '../api/entropy.ts'
import { ensurePlayer, loadMe } from '../api/me.ts'
import { loadCatalog } from '../api/site.ts'
import { useAction } from '../api/use-action.ts'
import { useLoad } from '../api/use-load.ts'
import { NotFound } from '../pages/not-found.tsx'
import { GameBanner } from '../shell/game-banner.tsx'
import { hueOf } from '../shell/game-look.tsx'
import { Page } from '../shell/page.tsx'
import { PendingPage } from '../shell/pending-page.tsx'
import { navigate, type PageProps } from '../shell/router.ts'
import { Button } from '../ui/button.tsx'
import { Select } from '../ui/fields.tsx'
import { Problem } from '../ui/notice.tsx'
import { listNames } from '../ui/wording.ts'
import { firstPlan, type Plan, planFor, rolesOf, type Sitter } from './plan.ts'
import { ScenarioPicker } from './scenario-picker.tsx'
import { SeatPicker } from './seat-picker.tsx'

async function createGame(
  game: string,
  plan: Plan,
  name: string,
  clock: ClockSetting | null,
): Promise<void> {
  await ensurePlayer(name)
  const { scenario, seats, options } = plan
  const body: NewGame = {
    game,
    scenario: scenario.id,
    seats,
    options,
    clock,
    entropy: browserEntropy(),
  }
  const table = await send<Table>('POST', '/api/games', body)
  navigate(`/games/${table.id}`, { replace: true })
}

function NewGameForm(props: { game: CatalogGame; first: Plan; company: Sitter }): VNode {
  const { game, first, company } = props
  const [plan, setPlan] = useState(first)
  const [clock, setClock] = useState<ClockSetting | null>(null)
  const [name, setName] = useState('')
  const { busy, error, run } = useAction()
  const inviting = plan.seats.includes('open')
  const myRoles = rolesOf(plan).filter((_, seat) => plan.seats[seat] === 'me')

  function submit(event: Event): void {
    event.preventDefault()
    void run(() => createGame(game.id, plan, name, inviting ? clock : null))
  }

  return (
    <form class="stack" onSubmit={submit}>
      <div class="columns">
        <div class="stack">
          <NameField value={name} required={inviting} onChange={setName} />
          <section class="panel stack">
            <h2>Scenario</h2>
            <ScenarioPicker
              scenarios={game.scenarios}
              chosen={plan.scenario}
              onChange={(scenario) => setPlan(planFor(scenario, plan.seats, company))}
            />
          </section>
        </div>
        <div class="stack">
          <section class="panel stack">
            <h2>Who plays</h2>
            <SeatPicker
              plan={plan}
              company={company}
              onChange={(seats) => setPlan({ ...plan, seats })}
            />
          </section>
          {inviting && <ClockPicker clock={clock} onChange={setClock} />}
          {plan.scenario.options.length > 0 && (
            <section class="panel stack">
              <h2>Table options</h2>
              {plan.scenario.options.map(({ id, label, values, default: usual }) => (
                <Select
                  key={id}
                  label={label}
                  value={plan.options[id] ?? usual}
                  options={values}
                  onChange={(value) =>
                    setPlan({ ...plan, options: { ...plan.options, [id]: value } })
                  }
                />
              ))}
            </section>
          )}
        </div>
      </div>
      <div class="start-bar">
        <Problem error={error} />
        <p>
          <strong>{plan.scenario.name}</strong>
          <small>You: {listNames(myRoles)}</small>
        </p>
        <Button submit kind="primary" busy={busy}>
          {inviting ? 'Get invite link' : 'Start the game'}
        </Button>
      </div>
    </form>
  )
}

export function NewGamePage({ params }: PageProps): VNode {
  const loaded = useLoad(() => Promise.all([loadCatalog(), loadMe()]), [])
  if (!loaded.value) return <PendingPage {...loaded} />
  const game = loaded.value[0].games.find(({ id }) => id === params.game)
  const company = new URLSearchParams(location.search).get('with') === 'friends' ? 'open' : 'bot'
  const first = game && firstPlan(game, company)
  if (!first) return <NotFound detail="Postern has no such game." />
  return (
    <Page wide title={`New game of ${game.name}`} hue={hueOf(game.id)}>
      <GameBanner game={game.id} kicker="A new game of" title={game.name} />
      <ScopeNotice />
      <NewGameForm game={game} first={first} company={company} />
    </Page>
  )
}

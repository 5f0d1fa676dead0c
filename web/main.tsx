import './styles/palette.css'
import './styles/base.css'
import './styles/controls.css'
import './styles/overlays.css'
import { render } from 'preact'
import { App } from './shell/app.tsx'

const root = document.getElementById('app')
if (root) render(<App />, root)

import './lobby.css'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { loadSite } from '../api/site.ts'
import { useLoad } from '../api/use-load.ts'
import { Button } from '../ui/button.tsx'
import { CopyField } from '../ui/copy.tsx'
import { Notice } from '../ui/notice.tsx'
import { WhenLoaded } from '../ui/states.tsx'

function QrCode({ url }: { url: string }): VNode {
  const code = useLoad(async () => (await import('./qr-path.ts')).qrPath(url), [url])
  return (
    <WhenLoaded loaded={code}>
      {({ size, path }) => (
        <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="QR code">
          <path d={path} />
        </svg>
      )}
    </WhenLoaded>
  )
}

interface ShareLinkProps {
  label: string
  url: string
  /** The words that go with it in the share sheet. Without them, there is no share button. */
  message?: string
}

/** A link to take to another person or device: copied, shared or scanned. */
export function ShareLink({ label, url, message }: ShareLinkProps): VNode {
  const [scanning, setScanning] = useState(false)
  const site = useLoad(loadSite, []).value

  function share(): void {
    // Closing the share sheet counts as a failure, and the link is on the page in any case.
    navigator.share({ text: message, url }).catch(() => null)
  }

  return (
    <>
      <CopyField label={label} text={url} />
      <div class="row">
        {message && 'share' in navigator && (
          <Button glyph="share" onClick={share}>
            Share
          </Button>
        )}
        <Button glyph="scan" onClick={() => setScanning(!scanning)}>
          {scanning ? 'Hide QR code' : 'Show QR code'}
        </Button>
      </div>
      {scanning && <QrCode url={url} />}
      {site?.thisComputerOnly && (
        <Notice tone="warning">
          <strong>This link works on this computer only.</strong> For other devices, start Postern
          with <code>--public-url</code> and an address that they can reach.
        </Notice>
      )}
    </>
  )
}

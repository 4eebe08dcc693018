// The settings card on the bundle's page in DSH's web app. This file runs in the browser.

window.__ModuleLoader__.load({
  id: 'dsh-outrider',
  factory(require) {
    const { createElement: h, useState, useSyncExternalStore } = require('react')
    const ui = require('@deepseek-ai/dsh-client-ui-primitives')

    // For each tool: DSH's own default provider, and all that it ships.
    const TOOLS = {
      search: { usual: 'deepseek-official', others: ['deepseek-official', 'deepseek-search-api'] },
      fetch: { usual: 'http', others: ['http', 'deepseek-fetch-api'] },
    }
    const LABELS = {
      save: 'Save',
      saving: 'Saving…',
      saveFailed: 'DSH did not accept these values. A cordis.patch.yml that sets them wins over this card.',
      readOnly: 'These settings are read-only here.',
      unavailable: 'The plugin is not loaded.',
    }
    const ROW = { display: 'flex', justifyContent: 'space-between', alignItems: 'center', padding: '8px 0', fontSize: 13 }
    const LINK = { color: 'var(--dsw-alias-link)' }

    const useStore = (store) => useSyncExternalStore((notify) => store.subscribe(notify), () => store.getSnapshot())

    function webAddress(written) {
      const url = URL.canParse(written) && new URL(written)
      return url && /^https?:$/.test(url.protocol) && !url.username && !url.password ? url : undefined
    }

    /** Writes the edits to one row. An empty value takes its setting out. */
    function write(form, edits) {
      const changes = Object.entries(edits).map(([key, value]) =>
        value.trim() ? { op: 'set', path: [key], value: value.trim() } : { op: 'unset', path: [key] },
      )
      return changes.length === 0 || form.mutate(changes)
    }

    function Card({ forms }) {
      // The switches are DSH's own choice of providers, which is in the row `web`.
      const rows = { outrider: useStore(forms.get('outrider')), web: useStore(forms.get('web')) }
      const described = useStore(forms.describe()).view?.namespaces.find(({ ns }) => ns === 'outrider')
      const [edits, setEdits] = useState({ outrider: {}, web: {} })
      const [progress, setProgress] = useState()

      const shown = (row, key) => String(edits[row][key] ?? rows[row].value?.[key] ?? '')
      const edit = (row, key, value) => setEdits((old) => ({ ...old, [row]: { ...old[row], [key]: value } }))
      const save = async () => {
        setProgress('saving')
        try {
          const saved = (await write(forms.get('outrider'), edits.outrider)) && (await write(forms.get('web'), edits.web))
          if (saved) setEdits({ outrider: {}, web: {} })
          setProgress(saved ? undefined : 'failed')
        } catch {
          setProgress('failed')
        }
      }

      const disabled = !rows.outrider.writable || progress === 'saving'
      const url = shown('outrider', 'url')
      const badUrl = url.trim() !== '' && !webAddress(url)
      const badToken = !/^[ -~]*$/.test(shown('outrider', 'token').trim())
      const hasToken = edits.outrider.token !== '' && Boolean(described?.secrets?.some(({ set }) => set))
      const served = webAddress(rows.outrider.value?.url)
      // The saved token was given for the saved address.
      const strayToken = hasToken && !edits.outrider.token && !badUrl && webAddress(url)?.origin !== served?.origin
      const tokenProblem =
        (badToken && 'A token has only ASCII characters.') ||
        (strayToken && 'The saved token is for the old URL. Enter the token for the new one, or remove it.')
      const state = {
        available: rows.outrider.status === 'ready',
        writable: rows.outrider.writable,
        dirty: Object.values(edits).some((row) => Object.values(row).length > 0),
        invalid: badUrl || Boolean(tokenProblem),
        saving: progress === 'saving',
        failed: progress === 'failed',
      }

      const toolSwitch = (tool) => {
        const label = `Answer web_${tool}`
        const provider = shown('web', `${tool}Provider`)
        return h('div', { style: ROW },
          provider === 'outrider' ? label : `${label} (now answered by ${provider})`,
          h(ui.Switch, {
            label,
            disabled,
            checked: provider === 'outrider',
            onChange: (on) => edit('web', `${tool}Provider`, on ? 'outrider' : TOOLS[tool].usual),
          }),
        )
      }
      const fallback = (tool) => {
        const label = `Fallback for ${tool}`
        const value = shown('outrider', `${tool}Fallback`)
        const onChange = (event) => edit('outrider', `${tool}Fallback`, event.target.value)
        const options = [...new Set(['', ...TOOLS[tool].others, value])].map((id) =>
          h('option', { key: id, value: id }, id.startsWith('deepseek') ? `${id} (billed by DeepSeek)` : id || 'none'),
        )
        return h('div', { style: ROW }, label, h('select', { 'aria-label': label, value, disabled, onChange }, options))
      }
      const editToken = (token) =>
        setEdits(({ outrider: { token: _, ...rest }, web }) => ({ outrider: token.trim() ? { ...rest, token } : rest, web }))

      return h(ui.SettingsForm, { labels: LABELS, state, onSave: save, onDiscard() {} },
        toolSwitch('search'),
        toolSwitch('fetch'),
        h(ui.SettingsValueField, {
          id: 'outrider-url',
          label: 'URL',
          hint: 'Leave it empty for the default. At the local default, Outrider is started for you.',
          text: url,
          disabled,
          invalid: badUrl,
          invalidLabel: 'Give an http:// or https:// address, with no password in it.',
          onEdit: (text) => edit('outrider', 'url', text),
        }),
        h(ui.SettingsSecretField, {
          id: 'outrider-token',
          label: 'Token',
          hint: tokenProblem || 'It is never shown again. Leave it empty to keep it.',
          text: edits.outrider.token ?? '',
          disabled,
          configured: hasToken,
          stateLabel: hasToken ? 'A token is saved' : 'No token is saved',
          onEdit: editToken,
        }),
        hasToken && h('div', null,
          h(ui.Button, { variant: 'outline', size: 'sm', disabled, onClick: () => edit('outrider', 'token', '') }, 'Remove the token'),
        ),
        fallback('search'),
        fallback('fetch'),
        served && h('p', { style: ROW },
          h('a', { href: served.origin + served.pathname, target: '_blank', rel: 'noreferrer', style: LINK }, "Open Outrider's console"),
        ),
      )
    }

    return {
      inject: ['slots', 'configForms'],
      apply(ctx) {
        const slot = { name: 'plugins.bundle.config', key: 'dsh-outrider' }
        const forms = ctx.configForms
        ctx.slots.inject(slot.name, () => ctx.slots.register(slot, () => h(Card, { forms })))
      },
    }
  },
})

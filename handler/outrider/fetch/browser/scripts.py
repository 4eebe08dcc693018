"""The JavaScript that runs in a page. The page can tamper with it, so its results are checked."""

# Runs in every frame before the frame's own scripts.
PREPARE = """(() => {
  // Neither could reach anything, but each would cost time.
  globalThis.open = () => null
  globalThis.navigation?.addEventListener('navigate', (event) => {
    if (event.downloadRequest !== null) event.preventDefault()
  })

  // What may yet change the page without a request: short timers, and workers.
  const pending = new Set()
  Object.defineProperty(globalThis, '__outriderPending', { value: pending })
  for (const kind of ['Timeout', 'Interval']) {
    const set = globalThis['set' + kind], clear = globalThis['clear' + kind]
    globalThis['set' + kind] = (work, delay, ...rest) => {
      const id = set(work, delay, ...rest)
      if (!(delay > 3000)) {
        pending.add(id)
        if (kind === 'Timeout') set(() => pending.delete(id), delay)
      }
      return id
    }
    globalThis['clear' + kind] = (id) => void (pending.delete(id), clear(id))
  }
  globalThis.Worker = new Proxy(Worker, {
    construct: (...call) => (pending.add('worker'), Reflect.construct(...call)),
  })
})()"""

# Twice the number of characters of text, plus one if the page has work to come.
PROGRESS = """+(() => {
  const count = (node) => {
    if (node.nodeType === 3) return node.data.trim().length
    if (/^(script|style|noscript)$/.test(node.localName)) return 0
    let chars = node.shadowRoot ? count(node.shadowRoot) : 0
    for (let child = node.firstChild; child; child = child.nextSibling) chars += count(child)
    return chars
  }
  const waits = document.readyState !== 'complete' || globalThis.__outriderPending?.size > 0 ||
    /^\\s*[0-2]\\b/.test(document.querySelector('meta[http-equiv=refresh i]')?.content)
  return 2 * (document.body ? count(document.body) : 0) + waits
})()"""

# The address, a line break and the HTML as it is shown: with shadow trees in place, and without <noscript>.
SNAPSHOT = """((most) => {
  const inert = document.implementation.createHTMLDocument('')
  const copy = (node) => {
    const made = inert.importNode(node, false)
    const slotted = node.localName === 'slot' ? node.assignedNodes?.() : undefined
    for (const child of slotted?.length ? slotted : (node.shadowRoot ?? node).childNodes) {
      if (child.localName !== 'noscript') made.appendChild(copy(child))
    }
    return made
  }
  const html = document.documentElement ? copy(document.documentElement).outerHTML : ''
  const text = `${`${location.href}\\n<!doctype html>${html}`.slice(0, most).toWellFormed()}`
  return text.length <= most ? text : ''
})(%d)"""

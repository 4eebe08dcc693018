"""The JavaScript that runs in a page. The page can tamper with it, so its results are checked."""

from importlib.resources import files

# Runs in every frame before the frame's own scripts.
PREPARE = """(() => {
  // Neither could reach anything, but each would cost time.
  globalThis.open = () => null
  globalThis.navigation?.addEventListener('navigate', (event) => {
    if (event.downloadRequest !== null) event.preventDefault()
  })

  // A closed shadow tree is shown like any other.
  const shadows = new WeakMap(), attach = Element.prototype.attachShadow
  Element.prototype.attachShadow = function (options) {
    return shadows.set(this, attach.call(this, options)).get(this)
  }
  Object.defineProperty(globalThis, '__outriderShadowOf', {
    value: (node) => node.shadowRoot ?? shadows.get(node),
  })

  // What a page loads as it is scrolled to is loaded at once, for some ten screens. A margin that shrinks
  // the window tells which section is being read, and is left alone.
  globalThis.IntersectionObserver = new Proxy(IntersectionObserver, {
    construct: (kind, [notify, options], made) => Reflect.construct(kind, [
      notify, options?.rootMargin?.includes('-') ? options : { ...options, rootMargin: '10000px 0px' },
    ], made),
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

# Twice the number of characters of text that are displayed, plus one if the page has work to come.
PROGRESS = """+(() => {
  const count = (node) => {
    if (node.nodeType === 3) return node.data.trim().length
    if (/^(script|style|noscript)$/.test(node.localName)) return 0
    const isElement = node.nodeType === 1 && node !== document.body
    if (isElement && !node.checkVisibility() && getComputedStyle(node).display === 'none') return 0
    const shadow = __outriderShadowOf(node)
    let chars = shadow ? count(shadow) : 0
    for (let child = node.firstChild; child; child = child.nextSibling) chars += count(child)
    return chars
  }
  const waits = document.readyState !== 'complete' || globalThis.__outriderPending?.size > 0 ||
    /^\\s*[0-2]\\b/.test(document.querySelector('meta[http-equiv=refresh i]')?.content)
  return 2 * (document.body ? count(document.body) : 0) + waits
})()"""

_COPY = files(__package__).joinpath("shown.js").read_text(encoding="utf-8")


def snapshot(most_chars: int, *, as_shown: bool) -> str:
    """The address, a line break and the HTML, with shadow trees in place and without <noscript>."""
    return f"""(() => {{
      const html = ({_COPY})({str(as_shown).lower()})?.outerHTML ?? ''
      const whole = `${{location.href}}\\n<!doctype html>${{html}}`
      const text = `${{whole.slice(0, {most_chars}).toWellFormed()}}`
      return text.length <= {most_chars} ? text : ''
    }})()"""

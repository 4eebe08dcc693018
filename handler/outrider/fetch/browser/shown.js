// A copy of the document as Chromium shows it. With `asShown` false, what is hidden is copied too.
(asShown) => {
  const root = document.documentElement
  if (!root) return null
  const inert = document.implementation.createHTMLDocument('')
  const shadowOf = globalThis.__outriderShadowOf
  // What a reader would unfold. Its text is kept, as it is from a plain download.
  const FOLDED = '[role=tabpanel], [role=region][aria-labelledby], [hidden=until-found], .tabbed-block'
  const FOLDS = '[aria-expanded=false][aria-controls]:not([aria-haspopup], nav *, header *)'
  const folded = new Set([...document.querySelectorAll(FOLDS)].map((fold) => fold.getAttribute('aria-controls')))
  const isFolded = (element) => element.matches(FOLDED) || (folded.has(element.id) && !element.querySelector('li > a'))

  // Many sites fade each section in as it is scrolled to.
  const fadesIn = (element, style) =>
    /static|relative/.test(style.position) &&
    (style.animationName !== 'none' || style.transform !== 'none' || style.willChange !== 'auto' ||
      (/opacity|all/.test(style.transitionProperty) && parseFloat(style.transitionDuration) > 0) ||
      [...element.attributes].some(({ name, value }) => /animat|reveal|\b(aos|wow|fade)/i.test(`${name} ${value}`)))

  // A box does not clip what is placed outside it, and may be shut only because its picture is not loaded.
  const isShownAnyway = (element, style) => {
    const escapes = style.position === 'static' ? /fixed|absolute/ : /fixed/
    return style.maxHeight !== '0px' && [...element.querySelectorAll('*')].slice(0, 30).some(
      (inner) => inner.matches('img, iframe, video') || escapes.test(getComputedStyle(inner).position))
  }

  // From left to right, what has been shown so far. Scrolling reaches what adjoins it.
  const reach = { left: -scrollX, right: innerWidth - scrollX }
  const isRightToLeft = getComputedStyle(document.body ?? root).direction === 'rtl'
  const scrollsSideways = [root, document.body].every(
    (each) => !each || !/hidden|clip/.test(getComputedStyle(each).overflowX))

  const contentsOf = (element) => {
    const range = document.createRange()
    range.selectNodeContents(element)
    return range.getBoundingClientRect()
  }

  const clippedBy = (element) => {
    let outer = element.parentElement
    while (outer && getComputedStyle(outer).overflow === 'visible') outer = outer.parentElement
    return outer
  }

  // It lies where no scrolling leads, or beyond a window's width of nothing.
  const isOffScreen = (element, style, box) => {
    const isPlaced = /absolute|fixed/.test(style.position)
    const gap = (each) => Math.max(each.left - reach.right, reach.left - each.right)
    if (style.position === 'fixed' && !element.offsetParent && (box.left >= innerWidth || box.right <= 0)) return true
    if (isPlaced && box.bottom + scrollY < -100) return box.bottom + scrollY + (clippedBy(element)?.scrollTop ?? 0) < -100
    const isInALine = style.display === 'inline' && style.position === 'static' && style.marginLeft === '0px'
    if (isInALine || gap(box) < 0) return false
    const outer = clippedBy(element), isBeforeStart = isRightToLeft === box.left > reach.left
    const isCutOff = isPlaced && (isBeforeStart ? !outer?.scrollLeft : !outer && !scrollsSideways)
    const least = isCutOff ? 100 : innerWidth, contents = contentsOf(element)
    return gap(box) > least && (!contents.width || gap(contents) > least)
  }

  // Chromium gives these no size until they are scrolled to. All are changed at once, for a single layout.
  const layOutDeferred = (scope) => {
    const all = [...scope.querySelectorAll('*')].filter((each) => getComputedStyle(each).contentVisibility === 'auto')
    for (const each of all) each.style.setProperty('content-visibility', 'visible', 'important')
  }

  const isOutOfSight = (element, style) => {
    if (style.display === 'contents') return false
    if (style.contentVisibility === 'auto') layOutDeferred(element.getRootNode())
    if (style.contentVisibility === 'hidden') return true
    if ((style.opacity < 0.05 || /opacity\(0\)/.test(style.filter)) && !fadesIn(element, style)) return true
    if (/^rect\(([01]px,? ?){4}\)$/.test(style.clip) || /^(inset\((50|100)%\)|circle\(0(px|%)[ )])/.test(style.clipPath)) return true
    const box = element.getBoundingClientRect()
    const clips = style.display !== 'inline' && /hidden|clip/.test(style.overflow)
    if (clips || /^matrix\(0(\.0\d*)?, 0, 0, 0(\.0\d*)?,/.test(style.transform)) {
      if ((box.width < 2 || box.height < 2) && !isShownAnyway(element, style)) return true
    }
    if (!box.width && !box.height && !element.getClientRects().length) return false
    if (isOffScreen(element, style, box)) return true
    reach.left = Math.min(reach.left, box.left)
    reach.right = Math.max(reach.right, box.right)
    return false
  }

  // Red, green, blue and alpha from 0 to 255, however the colour is written.
  const colours = new Map(), canvas = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })
  const rgba = (colour) => {
    if (!colours.has(colour)) {
      canvas.clearRect(0, 0, 1, 1)
      canvas.fillStyle = colour
      canvas.fillRect(0, 0, 1, 1)
      colours.set(colour, canvas.getImageData(0, 0, 1, 1).data)
    }
    return colours.get(colour)
  }
  const areAlike = (one, other) => [0, 1, 2].every((channel) => Math.abs(one[channel] - other[channel]) < 12)

  // Whether it may put anything but that colour behind a text. Pictures are not loaded, and some wait for a scroll.
  const PICTURES = 'img, picture, video, canvas, svg, iframe, [data-bg], [data-background], [data-src], [class*=lazy], .e-con'
  const paintsOther = (element, colour) => element.matches(PICTURES) || [null, '::before', '::after'].some((which) => {
    const style = getComputedStyle(element, which), behind = rgba(style.backgroundColor)
    return style.display !== 'none' && !(which && style.content === 'none') && (
      (behind[3] && !areAlike(behind, colour)) || style.boxShadow.includes('inset') ||
      [style.backgroundImage, style.borderImageSource, style.filter, style.backdropFilter].some((each) => each !== 'none') ||
      style.mixBlendMode !== 'normal')
  })

  // The colour behind everything, which is dark if the page asks for that.
  const probe = root.appendChild(document.createElementNS('http://www.w3.org/1999/xhtml', 'meta'))
  probe.style.setProperty('color', 'Canvas', 'important')
  const paper = getComputedStyle(probe).color
  probe.remove()

  const painters = new Map()
  const blendsIn = (element, style, colour) => {
    if (style.textShadow !== 'none' || parseFloat(style.webkitTextStrokeWidth) > 0) return false
    const around = []
    for (let outer = element; outer; outer = outer.assignedSlot ?? outer.parentElement ?? outer.parentNode?.host) {
      around.push(outer)
      if (rgba(getComputedStyle(outer).backgroundColor)[3] === 255) break
    }
    const ground = around.at(-1), { backgroundColor } = getComputedStyle(ground)
    const behind = rgba(backgroundColor)[3] === 255 ? backgroundColor : paper
    if (!areAlike(rgba(behind), colour) || around.some((outer) => paintsOther(outer, colour))) return false
    // Something else may lie between the text and its ground. A picture that was not loaded may have no size.
    const placed = around.find((outer) => /absolute|fixed/.test(getComputedStyle(outer).position))
    if (placed?.parentElement?.querySelector(PICTURES)) return false
    const key = colour.join(), box = contentsOf(element)
    if (!painters.has(key)) {
      const all = [...document.querySelectorAll('body *')].filter((each) => paintsOther(each, colour))
      painters.set(key, all.map((each) => [each, each.getBoundingClientRect()]))
    }
    return !painters.get(key).some(([other, { left, right, top, bottom }]) => !other.contains(ground) &&
      left < box.right && right > box.left && top < box.bottom && bottom > box.top)
  }

  const paintsText = (element, style, revealed) => {
    if (parseFloat(style.fontSize) < 2 || Math.abs(parseFloat(style.textIndent)) > 900) return false
    const colour = rgba(style.webkitTextFillColor)
    if (colour[3] < 10) return isPaintedThrough(element) || parseFloat(style.webkitTextStrokeWidth) > 0
    const hasText = [...element.childNodes].some((child) => child.nodeType === 3 && child.data.trim())
    return !hasText || revealed || !blendsIn(element, style, colour)
  }

  // A gradient can be clipped to the letters.
  const isPaintedThrough = (element) =>
    Boolean(element) && (getComputedStyle(element).backgroundClip.includes('text') || isPaintedThrough(element.parentElement))

  // The words of a ::before or ::after. An icon or a bullet has no letters.
  const generated = (element, which) => {
    const style = getComputedStyle(element, which), { content } = style
    if (content[0] !== '"' || style.display === 'none' || /icon|symbol/i.test(style.fontFamily)) return ''
    const text = content.match(/^"((?:[^"\\]|\\.)*)"$/)?.[1].replace(/\\a ?/g, ' ').replace(/\\(.)/g, '$1') ?? ''
    return /[\p{L}\p{N}]{2}|\p{Sc}/u.test(text) && style.visibility === 'visible' && style.opacity > 0 ? text : ''
  }

  const childrenOf = (node) => {
    const slotted = node.localName === 'slot' ? node.assignedNodes?.() : undefined
    return slotted?.length ? slotted : (shadowOf(node) ?? node).childNodes
  }

  const whole = (node) => {
    const made = inert.importNode(node, false)
    for (const child of childrenOf(node)) if (child.localName !== 'noscript') made.appendChild(whole(child))
    return made
  }

  // A frame that a script filled is copied. Any other was not loaded, so it gives its address.
  const framed = (frame) => {
    const made = inert.createElement('div'), body = frame.contentDocument?.body
    if (frame.offsetWidth < 200 || frame.offsetHeight < 100) return made
    if (body?.hasChildNodes()) {
      copyChildren(body, made, getComputedStyle(body), false)
    } else if (/^https?:/.test(frame.src)) {
      made.append(Object.assign(inert.createElement('a'), { href: frame.src, textContent: frame.title || frame.src }))
    }
    return made
  }

  // `revealed` is true inside what scrolling will make visible.
  const copyChildren = (element, made, style, revealed) => {
    const showsText = (revealed || style.visibility === 'visible') && paintsText(element, style, revealed)
    if (showsText) made.append(generated(element, '::before'))
    for (const child of childrenOf(element)) {
      if (child.nodeType === 1) made.append(...shown(child, style, revealed))
      else if (showsText && (child.nodeType === 3 || child.nodeType === 4)) made.append(child.data)
    }
    if (showsText) made.append(generated(element, '::after'))
  }

  const shown = (element, outer, revealed) => {
    if (element.matches('noscript, style, template')) return []
    if (element.matches('head, script, meta, input[type=hidden]')) return [whole(element)]
    const style = getComputedStyle(element), isInvisible = style.visibility !== 'visible'
    const isGone = style.display === 'none' || isOutOfSight(element, style)
    if ((isGone || isInvisible) && (isFolded(element) || element.matches('math, :has(> math:only-child)'))) {
      return [whole(element)]
    }
    if (style.display === 'none' || (isGone && !element.matches('td, th'))) return []
    if (element.matches('iframe')) return isInvisible ? [] : [whole(element), framed(element)]
    revealed ||= isInvisible && outer.visibility === 'visible' && fadesIn(element, style)
    if (element.matches('img, input, select, svg, math')) return isInvisible && !revealed ? [] : [unhidden(whole(element))]
    const made = unhidden(inert.importNode(element, false))
    if (!isGone) copyChildren(element, made, style, revealed)
    if (style.whiteSpace !== outer.whiteSpace && /^pre|^break/.test(style.whiteSpace) && !element.closest('pre, code')) {
      made.setAttribute('style', `white-space:${style.whiteSpace}`)
    } else if (style.textDecorationLine === 'line-through' || /^su[bp]/.test(style.verticalAlign)) {
      made.setAttribute('style', `text-decoration:${style.textDecorationLine};vertical-align:${style.verticalAlign}`)
    }
    // A style sheet can set an inline element apart, and its words would then run into their neighbours'.
    const isApart = /^(block|flex|grid)$/.test(style.display) && element.matches('span, a, b, strong, small, label, time')
    return isApart && !element.closest('pre, code') ? [' ', made, ' '] : [made]
  }

  // Without the marks from which conversion would guess that it is hidden.
  const unhidden = (made) => {
    for (const name of ['style', 'hidden', 'popover']) made.removeAttribute(name)
    if (made.hasAttribute('class')) made.classList.remove('hidden', 'd-none')
    return made
  }

  if (!asShown) return whole(root)
  // Some sites hide everything until a picture, a font or a tracker has loaded.
  for (const element of [root, document.body]) {
    const { display } = getComputedStyle(element ?? root)
    const showing = { display: display === 'none' ? 'block' : display, visibility: 'visible', opacity: 1, overflow: 'visible' }
    for (const name in showing) element?.style?.setProperty(name, showing[name], 'important')
  }
  return shown(root, getComputedStyle(root), false)[0]
}

// Lets a test open a bundle's page, as the sidebar would.

window.__ModuleLoader__.load({
  id: 'probe',
  factory: () => ({
    inject: ['pluginNavigation'],
    apply(ctx) {
      window.openBundle = (name) => ctx.pluginNavigation.openBundle(name)
    },
  }),
})

- insert:
    - { id: outrider, name: dsh-outrider }

- id: web
  config: { searchProvider: outrider, fetchProvider: outrider }

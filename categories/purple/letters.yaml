- name: Spelled with the notes A to G
  rule: {made-of: ABCDEFG}
  words: [ADAGE, BADGE, BAG, BAGGAGE, BEAD, BED, BEEF, CABBAGE, CAFE, CAGE, DEAD, DECADE, DEED, EDGE, EGG, FACADE, FACE, FADE, FEED]

- name: Made of Roman numerals
  rule: {made-of: IVXLCDM}
  words: [CIVIC, CIVIL, DILL, DIM, ILL, LID, LIVID, MILD, MILL, MIMIC, MIX, VIVID]

- name: Typed on a keyboard's top letter row
  rule: {made-of: QWERTYUIOP}
  words: [ETIQUETTE, OTTER, PEPPER, PEWTER, PIROUETTE, POETRY, POTTERY, POWER, PROPERTY, PUPPET, QUEUE, QUOTE, ROUTE, TERRIER, TIPTOE, TORQUE, TOWER, TROUT, TURRET]

- name: Typed on a keyboard's middle row
  rule: {made-of: ASDFGHJKL}
  words: [DASH, FALL, FLAG, FLASH, FLASK, GALA, GLAD, GLASS, HALF, HALL, HASH, LASH, SAGA, SALAD, SALSA, SASH]

- name: In the refrain of Macbeth's witches
  words: [BUBBLE, BURN, CAULDRON, DOUBLE, TOIL, TROUBLE]
  also: [BOIL, FAIR, FIRE, FOUL, HAIL]

- name: Places in a courtroom
  words: [BAR, BENCH, DOCK, GALLERY, STAND]
  also: [AISLE, BOX, CELL, CHAIR, CHAMBER, CHAMBERS, DESK, FLOOR, JURY, LECTERN, PODIUM, RAIL, SEAT, SIDEBAR, TABLE, WELL, WITNESS]

- name: A day of the week is named after it
  words: [MOON, ODIN, SATURN, SUN, THOR]
  also: [FREYA, FRIGG, JUPITER, MARS, MERCURY, TIW, TYR, VENUS, WODEN]

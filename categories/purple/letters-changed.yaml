- name: Compass points with a new first letter
  rule: {changes-first: [EAST, NORTH, SOUTH, WEST]}
  words: [BEST, FAST, FORTH, LAST, MOUTH, NEST, WORTH]
  also: [ZEST]

- name: "Clue (Cluedo) suspects with one letter changed"
  rule: {changes-letter: [GREEN, MUSTARD, ORCHID, PEACOCK, PLUM, SCARLET, SCARLETT, WHITE]}
  words: [CUSTARD, GLUM, GREED, GREEK, STARLET, WHINE]
  also: [PLUS]

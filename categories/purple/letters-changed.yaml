- name: Units of money with a new first letter
  rule: {changes-first: [CENT, DIME, DOLLAR, EURO, FRANC, NICKEL, PENCE, PENNY, PESO, POUND, QUARTER, RUPEE, SHILLING]}
  words: [COLLAR, FENCE, GENT, HOUND, JENNY, LIME, ROUND, SENT, TENT]

- name: Compass points with a new first letter
  rule: {changes-first: [EAST, NORTH, SOUTH, WEST]}
  words: [BEST, FAST, FORTH, MOUTH, NEST, WORTH, ZEST]

- name: Seasons with one letter changed
  rule: {changes-letter: [AUTUMN, FALL, SPRING, SUMMER, WINTER]}
  words: [FAIL, SIMMER, SPRINT, STRING, WINNER]

- name: "Clue (Cluedo) suspects with one letter changed"
  rule: {changes-letter: [GREEN, MUSTARD, ORCHID, PEACOCK, PLUM, SCARLET, SCARLETT, WHITE]}
  words: [CUSTARD, GLUM, GREED, GREEK, PLUS, STARLET, WHINE]

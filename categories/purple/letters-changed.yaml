- name: "Clue (Cluedo) suspects with one letter changed"
  rule: {changes-letter: [GREEN, MUSTARD, ORCHID, PEACOCK, PLUM, SCARLET, SCARLETT, WHITE]}
  words: [CUSTARD, GLUM, GREED, GREEK, PLUG, STARLET, WHINE]
  also: [PLUS]

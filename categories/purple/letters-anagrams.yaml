- name: "North, south, east and west, scrambled"
  rule: {anagram-of: [AFT, BACK, DOWN, EAST, FORE, LEFT, NORTH, OVER, PORT, RIGHT, SOUTH, UNDER, WEST]}
  words: [SEAT, SHOUT, STEW, TEAS, THORN]
  also: [FELT, GIRTH]

- name: Sound the same with a W in front
  rule: {sounds-like: {HOLE: WHOLE, HOLY: WHOLLY, RACK: WRACK, RAP: WRAP, RAPPER: WRAPPER, RAPT: WRAPT, REST: WREST, RETCH: WRETCH, RIGHT: WRIGHT, RING: WRING, RINGER: WRINGER, RINGS: WRINGS, RITE: WRITE, ROTE: WROTE, RUNG: WRUNG}}
  words: [HOLE, RACK, RAP, REST, RING, RITE, RUNG]
  also: [ROTE]

- name: Starting with a conjunction
  rule: {starts-with: [AND, BUT, FOR, IF, NOR, OR, SO, YET]}
  words: [ANDROID, BUTCHER, BUTTERFLY, BUTTON, FORTUNE, NORWAY, YETI]
  also: [FORD, ORCHID]

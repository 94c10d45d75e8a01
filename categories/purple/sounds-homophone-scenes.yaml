- name: Sound like nationalities
  favourite: yes
  rule: {sounds-like: {CHECK: CZECH, DEIGN: DANE, FIN: FINN, POLL: POLE, SUEDE: SWEDE, TIE: THAI, FINISH: FINNISH}}
  words: [CHECK, FINISH, POLL, SUEDE, TIE]
  also: [BASK, CHEQUE, CURD, DEIGN, FIN, LAP, RUSHING]

- name: Sound like words from a bakery
  rule: {sounds-like: {BRED: BREAD, DOE: DOUGH, FLOWER: FLOUR, NEED: KNEAD, ROLE: ROLL, TORT: TORTE, WRY: RYE}}
  words: [BRED, DOE, FLOWER, NEED, ROLE, WRY]
  also: [MAZE, MOOSE, NONE, NUN, PETER, PI, RAYS, TORT, WAY, WHEY]

- name: Sound like numbers
  rule: {sounds-like: {ATE: EIGHT, FORE: FOUR, FORTH: FOURTH, TOO: TWO, WON: ONE}}
  words: [ATE, FORE, FORTH, TOO, WON]
  also: [FORTE, NUN, SICKS, TENSE]

- name: Sound like words about time
  rule: {sounds-like: {DAZE: DAYS, EAVE: EVE, KNIGHT: NIGHT, MOURNING: MORNING, SUNDAE: SUNDAY, WEAK: WEEK, OUR: HOUR, THYME: TIME}}
  words: [DAZE, MOURNING, OUR, SUNDAE, THYME, WEAK]
  also: [DUNE, EAVE, KNIGHT, PASSED]

- name: Sound like letters of the Greek alphabet
  favourite: yes
  rule: {sounds-like: {MEW: MU, NEW: NU, PIE: PI, ROE: RHO, SIGH: PSI}}
  words: [MEW, NEW, PIE, ROE, SIGH]
  also: [BEATER, CAPPER, EATER, FEE, FIE, GNU, KNEW, MOO, ROW, TOW]

- name: Sound like trees
  rule: {sounds-like: {BEACH: BEECH, CYPRUS: CYPRESS, EWE: YEW, FUR: FIR, PAIR: PEAR, PLAIN: PLANE}}
  words: [BEACH, EWE, FUR, PAIR, PLAIN]
  also: [CYPRUS, PLUMB, POPULAR, TEE, WOULD]

- name: Sound like weather words
  rule: {sounds-like: {CHILE: CHILLY, DUE: DEW, HALE: HAIL, MISSED: MIST, REIGN: RAIN, SON: SUN}}
  words: [DUE, HALE, MISSED, REIGN, SON]
  also: [CHILE, DO, FARE, HEIR, HI, LIGHTENING, RAISE, REIN]

- name: Sound like something to drink
  rule: {sounds-like: {AIL: ALE, BOOS: BOOZE, COCO: COCOA, TEE: TEA, WHINE: WINE, WRY: RYE}}
  words: [AIL, BOOS, TEE, WHINE, WRY]
  also: [BRUISE, COCO, DEUCE, LOGGER]

- name: Sound like words to do with horses
  rule: {sounds-like: {BRIDAL: BRIDLE, GATE: GAIT, MAIN: MANE, NAY: NEIGH, RAIN: REIN, WOE: WHOA}}
  words: [BRIDAL, GATE, MAIN, NAY, RAIN]
  also: [BAIL, HEY, HO, HOARSE, HOE, MAINE, MAYOR, REIGN, ROAD, SHOO, TALE, WOE]

- name: Sound like things in a church
  rule: {sounds-like: {ALTER: ALTAR, HIM: HYMN, ISLE: AISLE, KNAVE: NAVE, NONE: NUN, PREY: PRAY, RIGHT: RITE, BELLE: BELL}}
  words: [ALTER, HIM, ISLE, NONE, PREY, RIGHT]
  also: [BELLE, CANNON, KNAVE, PEEL, PROFIT, SENSOR, SEOUL, SOLE, WHINE]

- name: Sound like golf words
  rule: {sounds-like: {COARSE: COURSE, FOUR: FORE, LYNX: LINKS, RUFF: ROUGH, TEA: TEE, WHOLE: HOLE}}
  words: [COARSE, FOUR, LYNX, TEA, WHOLE]
  also: [BAWL, RUFF, TEASE, WOULD]

- name: Sound like units of measurement
  favourite: yes
  rule: {sounds-like: {BITE: BYTE, CARROT: CARAT, FEAT: FEET, HURTS: HERTZ, JEWEL: JOULE, NOT: KNOT}}
  words: [BITE, CARROT, FEAT, HURTS, JEWEL]
  also: [CHORD, DAZE, DUAL, DUEL, LEADER, METER, NOT, OUR, WEAK, WHAT]

- name: Sound like nationalities
  favourite: yes
  rule: {sounds-like: {CHECK: CZECH, DEIGN: DANE, FIN: FINN, POLL: POLE, SUEDE: SWEDE, TIE: THAI, FINISH: FINNISH}}
  words: [CHECK, FIN, FINISH, POLL, SUEDE, TIE]
  also: [BASK, CHEQUE, CURD, DEIGN, LAP, RUSHING]

- name: Sound like words from a bakery
  favourite: yes
  rule: {sounds-like: {BRED: BREAD, DOE: DOUGH, FLOWER: FLOUR, NEED: KNEAD, ROLE: ROLL, TORT: TORTE, WRY: RYE}}
  words: [BRED, DOE, FLOWER, NEED, ROLE, WRY]
  also: [MAZE, MOOSE, NONE, NUN, PETER, PI, RAYS, TORT, WAY, WHEY]

- name: Sound like numbers
  favourite: yes
  rule: {sounds-like: {ATE: EIGHT, FORE: FOUR, FORTH: FOURTH, TOO: TWO, WON: ONE}}
  words: [ATE, FORE, FORTH, TOO, WON]
  also: [FORTE, NUN, SICKS, TENSE]

- name: Sound like words about time
  favourite: yes
  rule: {sounds-like: {DAZE: DAYS, EAVE: EVE, KNIGHT: NIGHT, MOURNING: MORNING, SUNDAE: SUNDAY, WEAK: WEEK, OUR: HOUR, THYME: TIME}}
  words: [DAZE, KNIGHT, MOURNING, OUR, SUNDAE, THYME, WEAK]
  also: [DUNE, EAVE, PASSED]

- name: Sound like letters of the Greek alphabet
  favourite: yes
  rule: {sounds-like: {MEW: MU, NEW: NU, PIE: PI, ROE: RHO, SIGH: PSI}}
  words: [MEW, NEW, PIE, ROE, SIGH]
  also: [BEATER, CAPPER, EATER, FEE, FIE, GNU, KNEW, MOO, ROW, TOW]

- name: Sound like trees
  rule: {sounds-like: {BEACH: BEECH, CYPRUS: CYPRESS, EWE: YEW, FUR: FIR, PAIR: PEAR, PLAIN: PLANE}}
  words: [BEACH, EWE, FUR, PAIR, PLAIN]
  also: [CYPRUS, PLUMB, POPULAR, TEE, WOULD]

- name: Sound like birds
  favourite: yes
  rule: {sounds-like: {CROWE: CROW, FOUL: FOWL, MINOR: MYNAH, SIGNET: CYGNET, TURN: TERN, TWO CAN: TOUCAN, PETROL: PETREL}}
  words: [CROWE, FOUL, MINOR, SIGNET, TURN]
  also: [CHIC, MINER, PETROL, PUFFING, ROCK, ROUGH]

- name: Sound like weather words
  favourite: yes
  rule: {sounds-like: {CHILE: CHILLY, DUE: DEW, HALE: HAIL, MISSED: MIST, REIGN: RAIN, SON: SUN}}
  words: [DUE, HALE, MISSED, REIGN, SON]
  also: [CHILE, DO, FARE, HEIR, HI, LIGHTENING, RAISE, REIN]

- name: Sound like something to drink
  rule: {sounds-like: {AIL: ALE, BOOS: BOOZE, COCO: COCOA, TEE: TEA, WHINE: WINE, WRY: RYE}}
  words: [AIL, BOOS, TEE, WHINE, WRY]
  also: [BRUISE, COCO, DEUCE, LOGGER]

- name: Sound like words to do with horses
  favourite: yes
  rule: {sounds-like: {BRIDAL: BRIDLE, GATE: GAIT, MAIN: MANE, NAY: NEIGH, RAIN: REIN, WOE: WHOA}}
  words: [BRIDAL, GATE, MAIN, NAY, RAIN]
  also: [BAIL, HEY, HO, HOARSE, HOE, MAINE, MAYOR, REIGN, ROAD, SHOO, TALE, WOE]

- name: Sound like things in a church
  favourite: yes
  rule: {sounds-like: {ALTER: ALTAR, HIM: HYMN, ISLE: AISLE, KNAVE: NAVE, NONE: NUN, PREY: PRAY, RIGHT: RITE}}
  words: [ALTER, HIM, ISLE, NONE, PREY, RIGHT]
  also: [BELLE, CANNON, KNAVE, PEEL, PROFIT, SENSOR, SEOUL, SOLE, WHINE]

- name: Sound like things to ride in
  rule: {sounds-like: {CREWS: CRUISE, FAIRY: FERRY, HANDSOME: HANSOM, PLAIN: PLANE, SALE: SAIL, SLAY: SLEIGH, ARC: ARK}}
  words: [ARC, FAIRY, HANDSOME, PLAIN, SLAY]
  also: [CREWS, FLU, FLUE, HEIR, HOARSE, PEDDLE, RHO, ROE, ROME, SALE, SEE]

- name: Sound like golf words
  rule: {sounds-like: {COARSE: COURSE, FOUR: FORE, LYNX: LINKS, RUFF: ROUGH, TEA: TEE, WHOLE: HOLE}}
  words: [COARSE, FOUR, LYNX, TEA, WHOLE]
  also: [BAWL, RUFF, TEASE, WOULD]

- name: Sound like words heard at a trial
  favourite: yes
  rule: {sounds-like: {BALE: BAIL, COUNCIL: COUNSEL, FIND: FINED, GILT: GUILT, PLEASE: PLEAS, SELL: CELL}}
  words: [COUNCIL, FIND, GILT, PLEASE, SELL]
  also: [BALE, CAUGHT, LEAN, LORE, QUART, STEEL]

- name: Sound like units of measurement
  rule: {sounds-like: {BITE: BYTE, CARROT: CARAT, FEAT: FEET, HURTS: HERTZ, JEWEL: JOULE, NOT: KNOT}}
  words: [BITE, CARROT, FEAT, HURTS, JEWEL]
  also: [CHORD, DAZE, DUAL, DUEL, LEADER, METER, NOT, OUR, WEAK, WHAT]

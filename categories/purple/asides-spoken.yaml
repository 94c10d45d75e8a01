- name: Abbreviations on a calendar
  favourite: yes
  rule: {short-for: {JAN: JANUARY, MAR: MARCH, SAT: SATURDAY, SUN: SUNDAY, WED: WEDNESDAY}}
  words: [JAN, MAR, SAT, SUN, WED]
  also: [APR, AUG, DEC, FEB, FRI, JUL, JUN, MAY, MON, NOV, OCT, SEP, SEPT, THU, TUE]

- name: A different word with an accent on the E
  favourite: yes
  rule: {said-two-ways: {EXPOSE: "ex-poze / ex-po-zay", LAME: "laym / la-may", PATE: "payt / pa-tay", RESUME: "re-zoom / rez-oo-may", ROSE: "roze / ro-zay"}}
  words: [EXPOSE, LAME, PATE, RESUME, ROSE]
  also: [ATTACHE, CAFE, CHARGE, COUPE, CURE, DIVORCE, FRAPPE, GLACE, MATE, OLE, PASSE, PAVE, PIQUE, SAKE, SAUTE]

- name: Last words of two-word rock bands
  favourite: yes
  rule: {last-word-of: [IRON MAIDEN, ROLLING STONES, DEEP PURPLE, PEARL JAM, GREEN DAY, FLEETWOOD MAC, ARCTIC MONKEYS]}
  words: [JAM, MAC, MAIDEN, MONKEYS, PURPLE, STONES]
  also: [BOYS, CHILDREN, DAY, DIVISION, DRAGONS, FIGHTERS, FIRE, FLOYD, HEADS, HOUSE, KEYS, MINDS, MUSIC, OIL, ORDER, PARK, PATROL, PISTOLS, PRIEST, PUMPKINS, QUO, ROSES, SABBATH, SISTER, STRAITS, STRIPES, TOP, TRICK, ZEPPELIN]

- name: "Starting with a word for \"eat\""
  rule: {starts-with: [EAT, GORGE, MUNCH, CHEW, WOLF, SCARF, CHOMP, DINE, GOBBLE, NIBBLE, SCOFF, BITE, GNAW, FEAST, FEED, GRAZE, SNACK, DEVOUR, SWALLOW, CHOW, NOSH, GULP, BOLT, PECK]}
  words: [CHEWBACCA, GORGEOUS, MUNCHKIN, SCARFACE, WOLFGANG]
  also: [CHAMPAGNE, CHAMPION, CRAMP, FEEDBACK, SUPERMAN, SUPERMARKET, SUPPER, SUPPORT]

- name: Starts of holidays
  rule: {start-of: [EASTER, HALLOWEEN, THANKSGIVING, PASSOVER, CHRISTMAS, RAMADAN, HANUKKAH, DIWALI, PENTECOST, VALENTINE, CARNIVAL, KWANZAA]}
  words: [CHRIS, EAST, HALL, PASS, THANKS]
  also: [RAM]

- name: Starts of coins' names
  rule: {start-of: [DIME, NICKEL, QUARTER, PENNY, SHILLING, FARTHING, DOLLAR, DOUBLOON, SOVEREIGN, GUINEA, SIXPENCE, FLORIN, CROWN, POUND, CENT, EURO]}
  words: [DIM, NICK, PEN, QUART, SHILL]
  also: [DOLL]

- name: "Said another way, it's on the menu"
  favourite: yes
  rule: {said-two-ways: {SAKE: sayk / sahkee, MOLE: mohl / mohlay, PATE: payt / patay, ROSE: rohz / rohzay, BASS: base / bass, BUFFET: buffit / buffay}}
  words: [BASS, MOLE, PATE, ROSE, SAKE]
  also: [BUFFET, CHILE, DESERT, LIMA, MATE, PRODUCE, RAGOUT]

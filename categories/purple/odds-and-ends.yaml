- name: Starting with how a match may end
  rule: {starts-with: [DEFEAT, DRAW, LOSS, ROUT, STALEMATE, TIE, UPSET, VICTORY, WIN]}
  words: [DRAWL, ROUTINE, TIER, WINDOW, WINTER]

- name: Starting with a word from arithmetic
  rule: {starts-with: [ADD, CARRY, COUNT, CUBE, DIVIDE, EQUAL, FACTOR, HALF, MEAN, MINUS, MULTIPLY, PLUS, PRODUCT, RATIO, ROOT, SQUARE, SUBTRACT, SUM, TIMES, TOTAL]}
  words: [ADDER, ADDRESS, FACTORY, MEANDER, MINUSCULE, PLUSH, SUMMER]

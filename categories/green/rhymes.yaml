- name: "In \"Hey Diddle Diddle\""
  words: [COW, DISH, DOG, FIDDLE, MOON, SPOON]
  also: [CAT, FUN, JUMP, LAUGH, LITTLE, OVER, PLATE, SPORT, VIOLIN]

- name: In the nursery rhyme played on a baby's toes
  words: [HOME, MARKET, NONE, PIGGY, WEE]
  also: [BEEF, CRY, LITTLE, PIG, PIGLET, ROAST, STAY, TICKLE, TOE]

- name: They take a tumble in a nursery rhyme
  words: [BABY, CRADLE, HUMPTY, JACK, JILL]
  also: [BOUGH, BRIDGE, EGG, LONDON, MONKEY, RAIN, SPIDER, TEDDY]

- name: What little girls and boys are made of
  words: [SLUGS, SNAILS, SPICE, SUGAR, TAILS]
  also: [FROG, FROGS, NICE, PUPPY, SLUG, SNAIL, SNIPS, TAIL]

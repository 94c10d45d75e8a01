- name: The early bird catches the worm
  words: [BIRD, CATCH, EARLY, WORM]
  also: [CATCHES, GETS]

- name: Lock, Stock and Two Smoking Barrels
  favourite: yes
  words: [BARREL, LOCK, SMOKING, STOCK]
  also: [BARRELS, TWO]

- name: A stitch in time saves nine
  words: [NINE, SAVE, STITCH, TIME]
  also: [SAVES]

- name: Birds of a feather flock together
  words: [BIRD, FEATHER, FLOCK, TOGETHER]
  also: [BIRDS]

- name: Kill two birds with one stone
  words: [BIRDS, KILL, STONE, TWO]
  also: [BIRD, ONE]

- name: Make hay while the sun shines
  words: [HAY, MAKE, SHINE, SUN]
  also: [SHINES, WHILE]

- name: You can't teach an old dog new tricks
  words: [DOG, NEW, OLD, TRICK]
  also: [TEACH, TRICKS]

- name: You can lead a horse to water, but you can't make it drink
  words: [DRINK, HORSE, LEAD, WATER]
  also: [MAKE]

- name: An apple a day keeps the doctor away
  favourite: yes
  words: [APPLE, AWAY, DAY, DOCTOR]
  also: [KEEP, KEEPS]

- name: A square peg in a round hole
  words: [HOLE, PEG, ROUND, SQUARE]

- name: The straw that broke the camel's back
  words: [BACK, BROKE, CAMEL, STRAW]
  also: [BREAK, FINAL, LAST]

- name: The quick brown fox jumps over the lazy dog
  favourite: yes
  words: [BROWN, FOX, JUMP, QUICK]
  also: [DOG, DOGS, JUMPS, LAZY, OVER]

- name: Jack and Jill went up the hill to fetch a pail of water
  words: [CROWN, HILL, JACK, JILL, PAIL, WATER]
  also: [BUCKET, FETCH, UP]

- name: The cat and the fiddle, the cow jumped over the moon
  favourite: yes
  words: [CAT, COW, FIDDLE, MOON]
  also: [DIDDLE, DISH, DOG, HEY, JUMP, JUMPED, OVER, SPOON]

- name: One, two, buckle my shoe
  favourite: yes
  words: [BUCKLE, ONE, SHOE, TWO]
  also: [DOOR, FOUR, THREE]

- name: One Flew Over the Cuckoo's Nest
  favourite: yes
  words: [CUCKOO, FLEW, NEST, OVER]
  also: [ONE]

- name: "Sgt. Pepper's Lonely Hearts Club Band"
  words: [BAND, CLUB, HEARTS, LONELY, PEPPER, SERGEANT]
  also: [HEART]

- name: Follow the yellow brick road
  favourite: yes
  words: [BRICK, FOLLOW, ROAD, YELLOW]

- name: Float like a butterfly, sting like a bee
  favourite: yes
  words: [BEE, BUTTERFLY, FLOAT, STING]
  also: [LIKE]

- name: The witches' chant in Macbeth
  favourite: yes
  words: [BUBBLE, CAULDRON, DOUBLE, TOIL, TROUBLE]
  also: [BURN, FIRE]

- name: Sticks and stones may break my bones
  favourite: yes
  words: [BONES, BREAK, STICKS, STONES, WORDS]
  also: [BONE, HURT, MAY, NAMES, STICK, STONE, WORD]

- name: Peter Piper picked a peck of pickled peppers
  favourite: yes
  words: [PECK, PEPPER, PETER, PICKLED, PIPER]
  also: [PEPPERS, PICK, PICKED, PICKLE]

- name: How now, brown cow
  favourite: yes
  words: [BROWN, COW, HOW, NOW]

- name: People in glass houses shouldn't throw stones
  words: [GLASS, HOUSE, STONE, THROW]
  also: [HOUSES, LIVE, PEOPLE, STONES]

- name: Jack of all trades, master of none
  words: [JACK, MASTER, NONE, TRADE]
  also: [ALL, TRADES]

- name: Penny wise, pound foolish
  words: [FOOLISH, PENNY, POUND, WISE]
  also: [FOOL]

- name: Between the devil and the deep blue sea
  words: [BLUE, DEEP, DEVIL, SEA]
  also: [BETWEEN]

- name: Don't throw the baby out with the bath water
  words: [BABY, BATH, THROW, WATER]
  also: [BATHWATER, OUT]

- name: A one-horse open sleigh
  words: [BELL, HORSE, JINGLE, ONE, OPEN, SLEIGH]
  also: [BELLS]

- name: A tall, dark, handsome stranger
  favourite: yes
  words: [DARK, HANDSOME, STRANGER, TALL]

- name: I'll huff and I'll puff and I'll blow your house down
  favourite: yes
  words: [BLOW, HOUSE, HUFF, PUFF]
  also: [DOWN, IN, PIG, WOLF]

- name: Starting a race
  favourite: yes
  words: [GO, MARK, READY, SET]
  also: [GET, MARKS, STEADY]

- name: Twinkle, twinkle, little star, how I wonder what you are
  favourite: yes
  words: [LITTLE, STAR, TWINKLE, WONDER]
  also: [DIAMOND, HOW, SKY]

- name: Tinker, tailor, soldier, spy
  favourite: yes
  words: [SOLDIER, SPY, TAILOR, TINKER]
  also: [BEGGAR, SAILOR, THIEF]

- name: Head, shoulders, knees and toes
  favourite: yes
  words: [HEAD, KNEE, SHOULDER, TOE]
  also: [ANKLE, ARM, BACK, CALF, CHEST, CHIN, EAR, EARS, ELBOW, EYE, EYES, FACE, FINGER, FOOT, HAND, HEEL, HIP, KNEES, LEG, MOUTH, NECK, NOSE, SHIN, SHOULDERS, THIGH, THUMB, TOES, WRIST]

- name: The early bird catches the worm
  favourite: yes
  words: [BIRD, CATCH, EARLY, WORM]
  also: [CATCHES, GETS]

- name: Lock, Stock and Two Smoking Barrels
  favourite: yes
  words: [BARREL, LOCK, SMOKING, STOCK]
  also: [BARRELS, TWO]

- name: A rolling stone gathers no moss
  favourite: yes
  words: [GATHER, MOSS, ROLLING, STONE]
  also: [GATHERS]

- name: A stitch in time saves nine
  words: [NINE, SAVE, STITCH, TIME]
  also: [SAVES]

- name: Birds of a feather flock together
  words: [BIRD, FEATHER, FLOCK, TOGETHER]
  also: [BIRDS]

- name: Kill two birds with one stone
  favourite: yes
  words: [BIRDS, KILL, STONE, TWO]
  also: [BIRD, ONE]

- name: Make hay while the sun shines
  words: [HAY, MAKE, SHINE, SUN]
  also: [SHINES, WHILE]

- name: You can't teach an old dog new tricks
  favourite: yes
  words: [DOG, NEW, OLD, TRICK]
  also: [TEACH, TRICKS]

- name: Don't look a gift horse in the mouth
  words: [GIFT, HORSE, LOOK, MOUTH]
  also: [NEVER]

- name: You can lead a horse to water, but you can't make it drink
  words: [DRINK, HORSE, LEAD, WATER]
  also: [MAKE]

- name: An apple a day keeps the doctor away
  favourite: yes
  words: [APPLE, AWAY, DAY, DOCTOR]
  also: [KEEP, KEEPS]

- name: The pot calling the kettle black
  favourite: yes
  words: [BLACK, CALLING, KETTLE, POT]
  also: [CALL]

- name: A square peg in a round hole
  favourite: yes
  words: [HOLE, PEG, ROUND, SQUARE]

- name: A big fish in a small pond
  favourite: yes
  words: [BIG, FISH, POND, SMALL]
  also: [LITTLE]

- name: The straw that broke the camel's back
  favourite: yes
  words: [BACK, BROKE, CAMEL, STRAW]
  also: [BREAK, FINAL, LAST]

- name: The quick brown fox jumps over the lazy dog
  favourite: yes
  words: [BROWN, FOX, JUMP, QUICK]
  also: [DOG, DOGS, JUMPS, LAZY, OVER]

- name: The grass is always greener on the other side
  words: [GRASS, GREENER, OTHER, SIDE]
  also: [ALWAYS, FENCE, GREEN]

- name: Jack and Jill went up the hill to fetch a pail of water
  words: [CROWN, HILL, JACK, JILL, PAIL, WATER]
  also: [BUCKET, FETCH, UP]

- name: Hickory dickory dock, the mouse ran up the clock
  favourite: yes
  words: [CLOCK, DOCK, HICKORY, MOUSE]
  also: [DICKORY, ONE, RAN, STRUCK, UP]

- name: The cat and the fiddle, the cow jumped over the moon
  favourite: yes
  words: [CAT, COW, FIDDLE, MOON]
  also: [DIDDLE, DISH, DOG, HEY, JUMP, JUMPED, OVER, SPOON]

- name: One, two, buckle my shoe
  favourite: yes
  words: [BUCKLE, ONE, SHOE, TWO]
  also: [DOOR, FOUR, THREE]

- name: The butcher, the baker, the candlestick maker
  favourite: yes
  words: [BAKER, BUTCHER, CANDLESTICK, MAKER]
  also: [CANDLE, RUB, TUB]

- name: Crouching Tiger, Hidden Dragon
  favourite: yes
  words: [CROUCHING, DRAGON, HIDDEN, TIGER]
  also: [CROUCH]

- name: One Flew Over the Cuckoo's Nest
  favourite: yes
  words: [CUCKOO, FLEW, NEST, OVER]
  also: [ONE]

- name: Cat on a Hot Tin Roof
  favourite: yes
  words: [CAT, HOT, ROOF, TIN]

- name: My Big Fat Greek Wedding
  favourite: yes
  words: [BIG, FAT, GREEK, WEDDING]
  also: [MY]

- name: Snow White and the Seven Dwarfs
  favourite: yes
  words: [DWARF, SEVEN, SNOW, WHITE]
  also: [DWARFS, DWARVES]

- name: "Sgt. Pepper's Lonely Hearts Club Band"
  words: [BAND, CLUB, HEARTS, LONELY, PEPPER, SERGEANT]
  also: [HEART]

- name: Bridge Over Troubled Water
  favourite: yes
  words: [BRIDGE, OVER, TROUBLED, WATER]
  also: [TROUBLE, WATERS]

- name: Follow the yellow brick road
  favourite: yes
  words: [BRICK, FOLLOW, ROAD, YELLOW]

- name: Float like a butterfly, sting like a bee
  favourite: yes
  words: [BEE, BUTTERFLY, FLOAT, STING]
  also: [LIKE]

- name: One small step for man, one giant leap for mankind
  words: [GIANT, LEAP, SMALL, STEP]
  also: [MAN, MANKIND, ONE]

- name: The witches' chant in Macbeth
  favourite: yes
  words: [BUBBLE, CAULDRON, DOUBLE, TOIL, TROUBLE]
  also: [BURN, FIRE]

- name: April showers bring May flowers
  words: [APRIL, FLOWER, MAY, SHOWER]
  also: [BRING, FLOWERS, SHOWERS]

- name: Sticks and stones may break my bones
  favourite: yes
  words: [BONES, BREAK, STICKS, STONES, WORDS]
  also: [BONE, HURT, MAY, NAMES, STICK, STONE, WORD]

- name: Roses are red, violets are blue
  favourite: yes
  words: [BLUE, RED, ROSE, VIOLET]
  also: [ROSES, SUGAR, SWEET, VIOLETS]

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

- name: When the cat's away, the mice will play
  words: [AWAY, CAT, MICE, PLAY]
  also: [MOUSE, WHEN, WILL]

- name: Jack of all trades, master of none
  words: [JACK, MASTER, NONE, TRADE]
  also: [ALL, TRADES]

- name: Penny wise, pound foolish
  favourite: yes
  words: [FOOLISH, PENNY, POUND, WISE]
  also: [FOOL]

- name: Slow and steady wins the race
  words: [RACE, SLOW, STEADY, WIN]
  also: [WINS]

- name: Between a rock and a hard place
  words: [BETWEEN, HARD, PLACE, ROCK]
  also: [CAUGHT, STUCK]

- name: Between the devil and the deep blue sea
  favourite: yes
  words: [BLUE, DEEP, DEVIL, SEA]
  also: [BETWEEN]

- name: Spare the rod and spoil the child
  words: [CHILD, ROD, SPARE, SPOIL]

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

- name: Blood, toil, tears and sweat
  favourite: yes
  words: [BLOOD, SWEAT, TEARS, TOIL]
  also: [TEAR]

- name: The best thing since sliced bread
  words: [BEST, BREAD, SLICED, THING]
  also: [GREATEST, SINCE, SLICE]

- name: Many hands make light work
  words: [HANDS, LIGHT, MAKE, MANY, WORK]
  also: [HAND]

- name: Starting a race
  words: [GO, MARK, READY, SET]
  also: [GET, MARKS, STEADY]

- name: Twinkle, twinkle, little star, how I wonder what you are
  favourite: yes
  words: [LITTLE, STAR, TWINKLE, WONDER]
  also: [DIAMOND, HOW, SKY]

- name: "Tinker, tailor, soldier, spy"
  words: [TINKER, TAILOR, SOLDIER, SPY]
  also: [SAILOR, THIEF, BEGGAR]

- name: "Head, shoulders, knees and toes"
  words: [HEAD, SHOULDER, KNEE, TOE]
  also: [SHOULDERS, KNEES, TOES, EYE, EYES, EAR, EARS, MOUTH, NOSE, ARM, LEG, FOOT, HAND, FINGER, THUMB, ELBOW, HIP, NECK, BACK, CHEST, SHIN, CALF, HEEL, ANKLE, WRIST, THIGH, CHIN, FACE]

- name: The early bird catches the worm
  words: [EARLY, BIRD, CATCH, WORM]
  also: [CATCHES, GETS]

- name: "Lock, Stock and Two Smoking Barrels"
  words: [LOCK, STOCK, SMOKING, BARREL]
  also: [TWO, BARRELS]

- name: A rolling stone gathers no moss
  words: [ROLLING, STONE, GATHER, MOSS]
  also: [GATHERS]

- name: A stitch in time saves nine
  words: [STITCH, TIME, SAVE, NINE]
  also: [SAVES]

- name: Birds of a feather flock together
  words: [BIRD, FEATHER, FLOCK, TOGETHER]
  also: [BIRDS]

- name: Kill two birds with one stone
  words: [KILL, TWO, BIRDS, STONE]
  also: [ONE, BIRD]

- name: Make hay while the sun shines
  words: [MAKE, HAY, SUN, SHINE]
  also: [WHILE, SHINES]

- name: "You can't teach an old dog new tricks"
  words: [OLD, DOG, NEW, TRICK]
  also: [TEACH, TRICKS]

- name: "Don't look a gift horse in the mouth"
  words: [LOOK, GIFT, HORSE, MOUTH]
  also: [NEVER]

- name: "You can lead a horse to water, but you can't make it drink"
  words: [LEAD, HORSE, WATER, DRINK]
  also: [MAKE]

- name: An apple a day keeps the doctor away
  words: [APPLE, DAY, DOCTOR, AWAY]
  also: [KEEP, KEEPS]

- name: The pot calling the kettle black
  words: [POT, CALLING, KETTLE, BLACK]
  also: [CALL]

- name: A square peg in a round hole
  words: [SQUARE, PEG, ROUND, HOLE]

- name: A big fish in a small pond
  words: [BIG, FISH, SMALL, POND]
  also: [LITTLE]

- name: "The straw that broke the camel's back"
  words: [STRAW, BROKE, CAMEL, BACK]
  also: [LAST, FINAL, BREAK]

- name: The quick brown fox jumps over the lazy dog
  words: [QUICK, BROWN, FOX, JUMP]
  also: [JUMPS, OVER, LAZY, DOG]

- name: The grass is always greener on the other side
  words: [GRASS, GREENER, OTHER, SIDE]
  also: [ALWAYS, GREEN, FENCE]

- name: Jack and Jill went up the hill to fetch a pail of water
  words: [JACK, JILL, HILL, PAIL]
  also: [FETCH, WATER, CROWN, UP, BUCKET]

- name: "Hickory dickory dock, the mouse ran up the clock"
  words: [HICKORY, DOCK, MOUSE, CLOCK]
  also: [DICKORY, RAN, UP, ONE, STRUCK]

- name: "The cat and the fiddle, the cow jumped over the moon"
  words: [CAT, FIDDLE, COW, MOON]
  also: [DISH, SPOON, DOG, DIDDLE, HEY, JUMP, JUMPED, OVER]

- name: "Row, row, row your boat, gently down the stream"
  words: [ROW, BOAT, DOWN, STREAM]
  also: [GENTLY, MERRILY, DREAM, LIFE]

- name: "One, two, buckle my shoe"
  words: [ONE, TWO, BUCKLE, SHOE]
  also: [THREE, FOUR]

- name: "The butcher, the baker, the candlestick maker"
  words: [BUTCHER, BAKER, CANDLESTICK, MAKER]
  also: [TUB, RUB, CANDLE]

- name: "Crouching Tiger, Hidden Dragon"
  words: [CROUCHING, TIGER, HIDDEN, DRAGON]
  also: [CROUCH]

- name: "One Flew Over the Cuckoo's Nest"
  words: [FLEW, OVER, CUCKOO, NEST]
  also: [ONE]

- name: Cat on a Hot Tin Roof
  words: [CAT, HOT, TIN, ROOF]

- name: My Big Fat Greek Wedding
  words: [BIG, FAT, GREEK, WEDDING]
  also: [MY]

- name: Snow White and the Seven Dwarfs
  words: [SNOW, WHITE, SEVEN, DWARF]
  also: [DWARFS, DWARVES]

- name: "Sergeant Pepper's Lonely Hearts Club Band"
  words: [LONELY, HEARTS, CLUB, BAND]
  also: [SERGEANT, PEPPER, HEART]

- name: Bridge Over Troubled Water
  words: [BRIDGE, OVER, TROUBLED, WATER]
  also: [TROUBLE, WATERS]

- name: Follow the yellow brick road
  words: [FOLLOW, YELLOW, BRICK, ROAD]

- name: "Float like a butterfly, sting like a bee"
  words: [FLOAT, BUTTERFLY, STING, BEE]
  also: [LIKE]

- name: "One small step for man, one giant leap for mankind"
  words: [SMALL, STEP, GIANT, LEAP]
  also: [ONE, MAN, MANKIND]

- name: "Double, double, toil and trouble; fire burn and cauldron bubble"
  words: [DOUBLE, TOIL, TROUBLE, BUBBLE]
  also: [FIRE, BURN, CAULDRON]

- name: April showers bring May flowers
  words: [APRIL, SHOWER, MAY, FLOWER]
  also: [SHOWERS, FLOWERS, BRING]

- name: Sticks and stones may break my bones
  words: [STICKS, STONES, BREAK, BONES]
  also: [STICK, STONE, BONE, MAY, WORDS, NAMES, HURT]

- name: "Roses are red, violets are blue"
  words: [ROSE, RED, VIOLET, BLUE]
  also: [ROSES, VIOLETS, SUGAR, SWEET]

- name: Peter Piper picked a peck of pickled peppers
  words: [PETER, PIPER, PECK, PICKLED, PEPPER]
  also: [PICK, PICKED, PICKLE, PEPPERS]

- name: "How now, brown cow"
  words: [HOW, NOW, BROWN, COW]

- name: "People in glass houses shouldn't throw stones"
  words: [GLASS, HOUSE, THROW, STONE]
  also: [PEOPLE, HOUSES, STONES, LIVE]

- name: "When the cat's away, the mice will play"
  words: [CAT, AWAY, MICE, PLAY]
  also: [MOUSE, WILL, WHEN]

- name: "Jack of all trades, master of none"
  words: [JACK, TRADE, MASTER, NONE]
  also: [ALL, TRADES]

- name: All work and no play makes Jack a dull boy
  words: [WORK, PLAY, JACK, DULL, BOY]
  also: [ALL, MAKE, MAKES]

- name: "Penny wise, pound foolish"
  words: [PENNY, WISE, POUND, FOOLISH]
  also: [FOOL]

- name: Slow and steady wins the race
  words: [SLOW, STEADY, WIN, RACE]
  also: [WINS]

- name: Between a rock and a hard place
  words: [BETWEEN, ROCK, HARD, PLACE]
  also: [STUCK, CAUGHT]

- name: Between the devil and the deep blue sea
  words: [DEVIL, DEEP, BLUE, SEA]
  also: [BETWEEN]

- name: Spare the rod and spoil the child
  words: [SPARE, ROD, SPOIL, CHILD]

- name: "Don't throw the baby out with the bath water"
  words: [THROW, BABY, BATH, WATER]
  also: [OUT, BATHWATER]

- name: "Jingle bells, in a one-horse open sleigh"
  words: [ONE, HORSE, OPEN, SLEIGH]
  also: [JINGLE, BELL, BELLS]

- name: "A tall, dark, handsome stranger"
  words: [TALL, DARK, HANDSOME, STRANGER]

- name: "I'll huff and I'll puff and I'll blow your house down"
  words: [HUFF, PUFF, BLOW, HOUSE]
  also: [DOWN, IN, WOLF, PIG]

- name: The Grand Old Duke of York
  words: [GRAND, OLD, DUKE, YORK]

- name: "Blood, toil, tears and sweat"
  words: [BLOOD, TOIL, TEARS, SWEAT]
  also: [TEAR]

- name: The best thing since sliced bread
  words: [BEST, THING, SLICED, BREAD]
  also: [SINCE, GREATEST, SLICE]

- name: Many hands make light work
  words: [MANY, HANDS, LIGHT, WORK]
  also: [MAKE, HAND]

- name: "On your mark, get ready, get set, go"
  words: [MARK, READY, SET, GO]
  also: [MARKS, GET, STEADY]

- name: "Twinkle, twinkle, little star, how I wonder what you are"
  words: [TWINKLE, LITTLE, STAR, WONDER]
  also: [DIAMOND, SKY, HOW]

### Colours, pieces, goals and moves: the words that other messages take as arguments.

list-comma = { ", " }
list-and = { " and " }
list-or = { " or " }
list-sentences = { " " }
cell = { $x }, { $y }

colour-red = red
colour-green = green
colour-blue = blue
colour-yellow = yellow
colour-purple = purple
colour-orange = orange
colour-cyan = cyan
colour-magenta = magenta
colour-lime = lime
colour-teal = teal
colour-white = white
colour-brown = brown

piece-garbage = garbage
piece-hard-garbage = hard garbage
piece-iron = iron
layer-pin = pins
layer-ice = ice
layer-tile = tiles
piece-wall = wall
piece-random = random
piece-flat-stripe = flat { $colour } stripe
piece-upright-stripe = upright { $colour } stripe
piece-wrapped = wrapped { $colour }
piece-bomb = colour bomb
piece-charge = lit wrapper
piece-blocker = { piece-blocker-kind }{ $hits ->
        [one] { "" }
       *[other] { " " }of { $hits } hits
    }
piece-blocker-kind =
    { $falls ->
        [yes] falling block
       *[no] block
    }
piece-ingredient = ingredient
layer-jam = jam
layer-hole = holes
layer-spawner = spawners
layer-dispenser = dispensers
layer-exit = exits
layer-portal-in = portal entrances
layer-portal-out = portal exits
frame-random = random pieces are dealt
frame-shuffle = shuffle

game-puyo = Puyo
game-mayan = Mayan
game-tsu = Tsu
game-vexed = Vexed
game-panel = Panel
game-same-game = SameGame
game-match3 = Match3
game-casual = Casual
game-custom = Custom

matching-groups = groups of { $least }
matching-lines = lines of { $least }

# $digit times ten to the $power, which is at least 6.
number-approximate =
    { $power ->
        [6] { $digit } million
        [7] { $digit }0 million
        [8] { $digit }00 million
        [9] { $digit } billion
        [10] { $digit }0 billion
        [11] { $digit }00 billion
        [12] { $digit } trillion
       *[other] { $digit } × 10^{ $power }
    }
count-links =
    { $count ->
        [one] { $count } link
       *[other] { $count } links
    }
count-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }

move-limit-exactly =
    { $moves ->
        [one] exactly { $moves } move
       *[other] exactly { $moves } moves
    }
move-limit-at-most =
    { $moves ->
        [one] at most { $moves } move
       *[other] at most { $moves } moves
    }
move-limit-any = any number of moves

occasion-start = Start
occasion-link = Link { $link }
occasion-move = Move { $moves }
occasion-move-link = Move { $moves }, link { $link }

## A goal is an instruction. $exact is yes or no, and $target is none, a colour or a target.

target-colour = { $colour }
target-colours = coloured
target-garbage = garbage
target-blockers = blocks
target-ingredients = ingredients
target-stripes = stripes
target-wrapped = wrapped pieces
target-bombs = colour bombs
goal-collect =
    { $count ->
        [one] collect { goal-number } of the { $target }
       *[other] collect { goal-number } { $target }
    }
goal-number =
    { $exact ->
        [yes] exactly { $count }
       *[no] at least { $count }
    }
goal-kind =
    { $target ->
        [none] { goal-number }
       *[other] { goal-number } { $target }
    }
goal-pieces =
    { $count ->
        [one] { goal-kind } { -piece }
       *[other] { goal-kind } { -pieces }
    }
goal-colours =
    { $count ->
        [one] { goal-number } colour
       *[other] { goal-number } colours
    }
goal-links =
    { $count ->
        [one] { goal-number } link
       *[other] { goal-number } links
    }
goal-clear =
    { $target ->
        [none] clear the board
       *[other] clear all { $target } { -pieces }
    }
goal-free = play freely
goal-score =
    { $count ->
        [one] score { goal-number } point
       *[other] score { goal-number } points
    }
goal-clear-layer = clear all { $layer }
goal-chain = make a chain of { goal-links }
goal-chain-clear = { goal-chain } and { goal-clear }
goal-colours-at-once = pop { goal-colours } at once
goal-count-at-once = pop { goal-pieces } at once
goal-groups-at-once =
    { $count ->
        [one] pop { goal-kind } group at once
       *[other] pop { goal-kind } groups at once
    }
goal-group-size = pop a group of { goal-pieces }
goal-colours-total = pop { goal-colours } in all
goal-count-total = pop { goal-pieces } in all

## A clause as a label, and as a sentence.

capitalised = { CAP($text) }
sentence = { CAP($text) }.

## Directions and formats.

side-up = up
side-right = right
side-down = down
side-left = left
format-ron = Rensa level file
format-text = Plain rows
format-puyo = Puyo contest input
format-mayan = Mayan contest input
format-vexed = Vexed pack (.{ $extension })
format-panel = Panel Attack puzzles
format-json = JSON, for any engine
format-tiled = Tiled maps
format-csv = CSV grids
format-tatham = Tatham's Same Game ID
format-link = { $site } link
goals-and = { " and " }

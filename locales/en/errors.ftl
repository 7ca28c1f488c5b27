### Why a move or a level is refused. Each is a clause, with no full stop.

move-unplayable = move { $number }, { $played }, cannot be played: { $cause }
move-goal-met = the goal has already been met
move-lost = the game is already lost
move-none-left = no moves are left
move-wrong-kind = this game has no such move
move-off-board = it leaves the board
move-empty = there is no { -piece } at { $cell }
move-wall = there is a wall at { $cell }
move-filled = { -pieces } only slide into empty cells, and { $cell } is filled
move-locked = the { -piece } at { $cell } is held by a pin or by ice
move-no-match = a move has to make a match, and this one makes none
move-no-group = the { -piece } at { $cell } is in no group that can be tapped
move-idle = this level forbids swapping two equal { -pieces }
move-unreachable = the pair cannot get there

limit-moves = { $count } moves are past the limit of { $limit }
limit-pairs = { $count } pairs are past the limit of { $limit }
limit-drops = { $count } garbage drops are past the limit of { $limit }
limit-match-size = a match takes from 2 to { $limit } pieces, not { $count }
conflict-lone-match = a match of one piece has to wait for a tap
limit-hidden-rows = hidden rows must be fewer than { $limit }, not { $count }
limit-garbage-counts = queue step { $step } needs one count from 0 to { $limit } for each of { $width } columns
limit-tags = { $count } tags are past the limit of { $limit }
limit-properties = { $count } properties are past the limit of { $limit }
limit-goals = { $count } goals are past the limit of { $limit }
limit-more-goals = more goals need a first `goal`, and none of them can be Free
limit-refill-width = the refill has { $columns } columns, but the board has { $width }
limit-dispensers = { $count } dispensers are past the limit of { $limit }
limit-dispenser = a dispenser gives one of $ & @ * H X, and `Every` takes 1 or more
limit-refill-height = a refill of { $count } pieces in one column is past the limit of { $limit }
limit-refill-wall = a wall cannot be in the refill, as it never moves
limit-of = { $count } { $what } are past the limit of { $limit }
    .variations = variations
    .annotations = annotations
    .moves = moves
    .caption = letters in a caption
    .marks = marks on a frame
    .label = letters in a label
limit-repeated-annotation = two annotations are on the same frame; put their marks in one

## Pictures that cannot be read.

bitmap-unknown-format = it is no PNG, JPEG, WebP, GIF or BMP
bitmap-too-large = { $width } × { $height } pixels are past the limit of { $millions } million
bitmap-damaged = the picture is damaged or cut short: { $cause }

sheet-missing = the sprite sheet { $path } is missing, so the pieces are drawn without it
sheet-absolute = the sprite sheet { $path } is not used: its path must start from the level file's folder
sheet-unreadable = the sprite sheet { $path } cannot be read: { $cause }
sheet-no-such-sprite = { $piece } has sprite { $sprite }, but the sheet has { $count }, counted from 0
sheet-no-sheet = pieces have sprites, but the pack names no sprite sheet

## Rules that make no sense together.

conflict-diagonal-groups = only lines can be diagonal, and these rules match groups
conflict-waiting-without-taps = matches wait to be tapped, but the moves are not taps, so nothing could ever clear
conflict-nothing-to-tap = groups of 2 clear by themselves, so nothing would be left to tap
conflict-must-match-without-swaps = only a swap or a slide can be required to match

## Pictures that cannot be made, and screenshots that cannot be read.

picture-no-such-frame = there is no frame { $asked }; the frames of this line are 0 to { $last }
picture-no-levels = there are no levels to draw
picture-too-large = { $width } × { $height } pixels are too many; choose a smaller scale, or fewer levels
picture-too-many-cells = the boards are past the limit of { $limit } cells in all; choose fewer levels
picture-cancelled = the export was cancelled

picture-no-board = no board was found in the picture
picture-outside = the rectangle reaches outside the picture, which has { $width } × { $height } pixels
picture-cells-too-small = the cells would be less than { $least } pixels across

## Files of attempts.

bad-attempts-other-file = it is not an attempts file, as a playtest saves them
bad-attempts-newer = version { $version } needs a newer Rensa; this one reads version { $newest }
bad-attempts-out-of-range = level { $level } has an impossible time, or a line past the limit of { $limit } moves

## Sequences and queues that were typed.

bad-sequence-empty = give a number, opening colours such as RRGB, or a pattern such as AABC
bad-sequence-number = sequences are numbered from 1 to { $last }
bad-sequence-colour = { $letter } is none of the colours R G B Y P; a pattern has an A, as in AABC
bad-sequence-pattern-letter = a sequence has four colours, so a pattern uses A, B, C and D, not { $letter }
bad-sequence-length = an opening is from 1 to { $most } whole pairs

bad-queue-letter = step { $step } has { $letter }, which is neither a colour nor ?
bad-queue-half-pair = step { $step } is half a pair
bad-queue-drop = step { $step } is no garbage drop: { $cause }
bad-queue-too-long = a queue has at most { $limit } pairs and as many garbage drops

bad-step = a queue step is a pair of colours such as "RG", or a garbage drop such as "* 0 1 0 0 0 1" with a count from 0 to { $limit } for each column

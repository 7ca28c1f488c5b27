### Why a file or a link cannot be read or written, and what was assumed or left out. Each is a clause,
### with no full stop. What a format cannot hold follows its name: "ips has no such goal".

read-of = { $name }: { $cause }
read-at = line { $line }, column { $column }: { $cause }
read-level =
    { $title ->
        [none] level { $number }
       *[other] level { $number } { $title }
    }
read-too-large = it is larger than the limit of { $limit } MB
read-not-text = it is not a text file, or is UTF-16 with no byte order mark
read-picture = it is a picture; `rensa convert` and the window read a board from a PNG, JPEG, WebP, GIF or BMP
read-foreign-json = it is JSON, but no level file, Tiled map or Panel Attack file; to read rows out of it, name them with --lines
read-foreign-markup = it is XML or HTML, and holds no map or link that Rensa reads
read-foreign-script = it looks like a script or source code, and has no rows of pieces
read-json-comment = JSON has no comments; take this one out
read-in-encoding = { $encoding }, which may be the wrong encoding, so save it as UTF-8: { $cause }
read-empty = it is empty
read-bad-bytes = some bytes are not valid { $name }, and were replaced
read-not-unicode = the text is not Unicode; read as { $name }
read-no-maps = it is a folder, with no Tiled maps (.tmx or .tmj)
read-inner-maps = the maps in the folder { $name } were left out; open that folder by itself
read-bad-solution = { $name }: in the stored solution, { $error }
read-too-many-levels = past the limit of { $limit } levels
read-left-out = left out, as { $cause }

## Level files.

read-expected-name = expected a name here, as in `rules: Mayan` or `moves: Exactly(3)`
read-field-missing = the field `{ $field }` is missing
read-field-repeated = the field `{ $field }` is repeated
read-trailing = more follows the end; a file holds one Level(…) or one Pack(…)
read-blank-in-row = { $name }: a blank in row { $row } is no cell, so the board is { $width } wide; write . for an empty cell
read-mark-off-board = { $name }: the mark at { $cell } is off the board, and is not drawn
read-idle-layer = { $name }: `{ $layer }` marks cell { $cell }, which is empty or a wall, so that does nothing
read-size-differs = the size is { $size }, but the rows are { $rows }
read-no-rows = the board has no rows
read-wide-drop = this garbage drop is past the limit of { $limit } columns
read-long-list = past the limit of { $limit } { $noun }
read-key-repeated = { $key } is repeated
read-version-zero = there is no version 0
read-version-newer = version { $version } needs a newer Rensa; this one reads up to version { $newest }
read-no-piece = { $letter } is no piece; use . # * H X ? @ % & $ or one of the colours R G B Y P O C M L T W N
read-too-wide = the board is past the limit of { $limit } columns
read-too-tall = the board is past the limit of { $limit } rows
read-empty-row = this row has no cells
read-no-cells = there are no cells
read-ragged = this row is { $width } wide, but the first row is { $expected } wide
read-layer-too-tall = `{ $name }` has { $rows } rows, but the board is { $size }
read-layer-ragged = a row of `{ $name }` is { $width } wide, but the board is { $size }
read-two-locks = cell { $cell } has both a pin and ice; it can have only one
read-layer-letter = { $letter } is neither # for a cell with this layer nor . for one without
read-layer-hits = `{ $name }` has a digit at { $cell }, but only ice, jam and tiles take several hits
read-detail-letter = { $letter } is none of - | + for a special, a digit for hits, or . for neither
read-detail-misplaced = `{ $name }` has { $letter } at { $cell }; a special needs a coloured piece there, and a digit needs % or &
read-spawn-letter = { $letter } is no colour; `spawn` takes R G B Y P O C M L T W N, each as often as its weight
read-refill-lists = `refill` needs one list for each of the { $width } columns, not { $lists }; write "" for none
read-refill-letter = { $letter } is no piece of a refill; use * H X or one of the colours R G B Y P O C M L T W N
read-many-letters = this is past the limit of { $limit } letters
read-ghost = a ghost is one letter of the board, such as "R"
read-tile-side = a tile's side is from 1 to { $limit } pixels, not { $pixels }
read-piece-key = { $text } is no piece; use its letter on the board, such as "R"
read-hex-colour = { $text } is no colour; write six digits, as "#ff8800"
read-size = a board of { $width } × { $height } is outside the limits of 1 × 1 to { $limit } × { $limit }
read-rows-letter = row { $row } has { $letter } in place { $column }, which is no piece; use . # * H X or one of the colours R G B Y P O C M L T W N
read-rows-ragged = row { $row } has { $width } cells, but the first row has { $expected }

## Typed boards.

read-game-guessed = plain rows name no game; opened as { $game }
read-typed-too-large = { $cause }; typed boards have a limit of { $limit } MB
read-unknown-symbol = { $letter } is no piece; use . # * H X or one of the colours R G B Y P O C M L T W N, or give it a meaning with --legend
read-unknown = { $start } begins no level file, pack, share link or rows of pieces that Rensa reads
read-guess = { $symbol } as { $meaning }
read-guesses = read { $list }; that is a guess, which --legend can change
read-blank = a blank
read-margin = the margin of the rows
read-either = { $symbol } could be { $one } or { $other }
read-row-or-text = { $line } could be a row, or text beside the board
read-needs-legend = { $cause }; say which with --legend '{ $one }' or --legend '{ $other }'
read-needs-lines = { $cause }; name the lines that are rows with --lines, as in --lines 2-5
read-uneven = this row is { $width } wide, but others are { $expected } wide; if it is no row, name those that are with --lines
read-long-cell = { $text } is no piece; a cell is one symbol, or a number from -9 to 99
read-emoji =
    { $colour ->
        [orange] an { $colour } { $shape }
       *[other] a { $colour } { $shape }
    }
read-means-empty = empty
read-means-skip = no cell
read-text-left-out = the text beside the board was left out: { $line }
read-several-boards = a gap between rows was read as the start of another board
read-rows-apart = rows that stand apart were read as one board

## Contests, and Tatham's game IDs.

read-contest-size = the contest's board is { $expected }, and this one is { $size }
read-contest-piece = the contest has only R G B Y P, and cell { $cell } is { $letter }
read-missing = { $wanted } is missing
read-expected = expected { $wanted }, not { $word }
    .moves = the number of moves
    .colour = a colour or the 0 that ends column { $x }
read-contest-colour = colour { $number } is past the limit of { $most }
read-contest-column = a column holds { $count } pieces, then ends with 0
read-after-last-column = { $word } comes after the last column
read-id-start = a game ID starts with a size, as in 15x10c3s2:
read-other-save = this is a saved game of Simon Tatham's { $game }; Rensa reads those of Same Game, and its game IDs
read-saved-moves = the saved moves were left out, so this is the board at the start
read-id-seed = this has no cells; a random seed will not do, so copy the game ID
read-id-gaps = this board has gaps that Tatham's game closes only after the first move, so Rensa would play another puzzle
read-id-short = a board of { $size } has { $cells } cells, not { $found }
read-id-number = expected a number from 0 to { $most }, not { $word }
read-after-last-cell = { $word } comes after the last cell

## Vexed packs.

read-android-line = expected title;rows;par
read-android-par = par is a whole number of moves
read-android-ragged = this row is not { $width } wide like the first
read-android-letter = { $letter } is no block from a to h, X or .
read-ini-repeated = this level has a second { $name }
read-ini-no-board = this level has no board
read-ini-line = expected [Level] or key=value, not { $line }
read-ini-no-level = the pack has no [Level] section
read-ini-keys = unknown keys were left out, the first being { $key }
read-vexed-solution = { $name }: the solution was left out, as { $cause }
read-vexed-rows = a Vexed board has { $rows } rows, split by /
read-vexed-width = this row does not add up to { $width } cells
read-vexed-letter = { $letter } is no block from a to h, ~ or number of walls
read-vexed-move = move { $number }, { $text }, is no cell with one capital
read-vxl-shorter = the shorter solutions in the fifth field are not read ({ $count } in all)
read-vxl-line = expected number;title;board;solution

## Panel Attack.

read-panel-values = the file has too many values: it is { $limit }
read-panel-none =
    { $why ->
        [none] there is no puzzle that Rensa can play
       *[other] there is no puzzle that Rensa can play; { $why }
    }
read-panel-puzzle = { $set }, puzzle { $number }
read-panel-descriptions = a pack has no place for the descriptions of inner sets ({ $count } in all)
read-panel-floats = { $name }: a panel starts in mid-air, and the game may not drop it
read-panel-kind = Rensa cannot play { $kind } puzzles
read-panel-garbage = Rensa cannot play garbage blocks
read-panel-moves = it needs "Moves" of 1 or more
read-panel-digit = { $digit } in its stack is no panel
read-panel-tall = its stack has panels above the board of { $size }
read-panel-version = version { $version } is newer than { $newest }, the last that Rensa reads

## Tiled maps.

read-tiled-pack = the property { $prefix }{ $field } is no JSON object
read-tiled-rules = the map needs a property { $prefix }rules, such as Mayan
read-tiled-properties = in the map's properties: { $cause }
read-tiled-property = in the property { $name }: { $cause }
read-tiled-infinite = the map is infinite; untick Infinite in its properties
read-tiled-orientation = the map's orientation is { $name }, and Rensa plays only orthogonal maps
read-tiled-offset = the layer { $name } has an offset; set it to 0, and move the tiles instead
read-tiled-compression = Rensa cannot unpack tiles that are compressed as { $name }
read-tiled-xml = the XML is faulty: { $cause }
read-tiled-attribute = { $name } cannot be { $text }
read-tiled-depth = the groups are nested past the limit of { $limit }
read-tiled-count = the layer { $name } does not hold { $width } × { $height } tile numbers
read-tiled-board = the map needs exactly one visible tile layer named { $name }
read-tiled-layer = the layer { $name } was left out; if that is meant, hide it or give it the property { $property }
read-tiled-value = the property { $name } is no plain value, and was left out
read-tiled-tile = in the layer { $name }, the tile at { $x }, { $y } { $cause }
    .no-set = is in no tile set
    .external = is from { $file }, which cannot be read: { $cause }
    .missing = there is no such file beside the map
    .no-letter = needs a property { $name } with a letter, such as R
    .stray = is a piece, which belongs in the board's layer

## Share links.

read-link-short = this short link does not hold the puzzle itself, and Rensa fetches nothing from the network; open it in a browser and copy the simulator's full link
read-link-unknown = Rensa knows no puzzle link of this form, and fetches nothing from the network; if the page shows a puzzle, look there for a link to a simulator
read-link-numbered = link { $number }: { $cause }
read-link-entry = entry { $number }: { $cause }
read-link-entries = it is { $limit }
read-link-no-query = it has no query with a field
read-link-long = the link is past the limit of { $limit } characters
read-link-repeated = the link has more than one { $key }
read-link-letter = { $letter } in the field is no piece
read-link-cells = the field has { $cells } cells, too many for { $size }
read-link-digit = { $digit } has no meaning in this link
read-link-cut-short = the last step is cut short
read-link-two-cells = { $digit } in the field is no pair of cells
read-link-sum = the field does not add up to { $count } cells
read-link-joined-goal = Rensa cannot play a goal that joins clearing with anything but a chain
read-link-garbage-goal = the goal is about groups of garbage, which forms none
read-link-goal = { $text } is no goal that Rensa knows
read-link-after-goal = { $text } comes after the goal
read-link-third-part = the link's third part, { $text }, was left out
read-link-stray = { $text } after the goal was left out
read-link-point-pieces = point and sun pieces became garbage, which clears alike but scores nothing
read-link-spinning = Rensa cannot play a spinning field
read-link-water = Rensa cannot play a field under water
read-link-not-tsu = the field does not start with 0_ or t_, as those of Tsu do
read-link-step = step { $number }, at { $text }, is no pair, placement or garbage drop
read-link-step-off = step { $number } is placed off the board
read-link-step-colours = step { $number } is no pair of colours
read-link-step-gap = step { $number } is placed at { $played }, but a pair before it is not placed; the placements from there on were left out
read-link-no-goal = the link states no goal, so the goal is to clear the board

## What a format cannot hold.

unfit-only-read = this format is only read
unfit-no-levels = there are no levels
unfit-some-levels = cannot hold every one of these levels
unfit-games = for { $games } levels only
unfit-size = needs a board of { $size }
unfit-size-within = needs a board within { $size }
unfit-nexus-size = needs 3 to 16 columns and at most 26 visible rows
unfit-move-count = needs a number of moves
unfit-piece = has no { $piece } pieces
unfit-floating = has no floating pieces
unfit-colours = has only { $count } colours
unfit-one-level = holds one level, not { $count }
unfit-many-levels = holds at most { $limit } levels
unfit-in-level = { $cause } (level { $number })
unfit-property-name = keeps the property name { $name } for its own use
unfit-garbage-goal = has no goal about groups of garbage
unfit-this-goal = has no goal to { $goal }
unfit-goal = has no such goal
unfit-high-goal = has goals up to 63 only
unfit-drops = has no garbage drops
unfit-hard-drops = has no drops of hard garbage
unfit-uneven-drops = has only even garbage drops of up to five rows
unfit-clears-itself = cannot start with a board that clears by itself
unfit-settled =
    { $floating ->
        [yes] the game would not settle floating pieces, so the board is written as it comes to rest
       *[no] the game would not settle a ready match, so the board is written as it comes to rest
    }
unfit-closed-up = the game closes empty columns only after a move, so the board is written closed up
unfit-walled-in = the board is moved away from the edge, and walled in
unfit-hazard = { $hazard }, and there is no room for a wall
    .bottom = hangs on a match in the bottom row
    .left = lets nothing fall in the left column
    .top = lets nothing fall from the top row
unfit-timing = move { $number } may end otherwise in the real Panel Attack, where panels that land sooner match first

## What an export leaves out. $field is a field of the level file.

loss-field =
    { $field ->
        [title] title
        [author] author
        [notes] notes
        [rules] rules
        [size] board size
        [board] cells
        [goal] goal
        [moves] move limit
        [idle_swaps] ban on idle swaps
        [queue] queue
        [solution] solution
        [pieces] piece styles
        [colours] choice of colours
        [id] id
        [tags] tags
        [properties] properties
        [sprites] sprites
        [variations] variations
        [annotations] annotations
        [more_goals] further goals
        [pins] pins
        [ice] ice
        [tiles] tiles
        [refill] refill
       *[other] { $field }
    }
loss-of-pack = the pack's { loss-field }
loss-of-level = the { loss-field }
    .all = the { loss-field } of every level
    .one = the { loss-field } of level { $first }
    .two = the { loss-field } of levels { $first } and { $second }
    .many = the { loss-field } of levels { $first }, { $second } and { $more } more

## What a level file would lose if an export took its place.

export-would-lose = { $count } of its levels would be lost
    .comments = its comments would be lost
    .unread = it cannot be read, so its levels may be lost
read-merge-conflict = a merge conflict starts here and is not resolved

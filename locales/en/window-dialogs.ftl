
## Commands, shortcuts, history and About

help-command-hint = Type a command
help-command = Command
help-mouse = Mouse
help-erase = Erase
help-right-button = Right button
help-follow = Follow a piece
help-ctrl-click = Ctrl+click
help-pick = Pick a colour
help-alt-click = Alt+click
help-zoom = Zoom
help-ctrl-wheel = Ctrl+wheel
help-pan = Pan
help-middle-button = Middle button
help-as-opened = As opened
help-history-tip = Click a step to go back or forward to it.
help-history-step = Step { $number }: { $name }
help-description = Level editor, solver and chain debugger for falling-block puzzles.
help-version = Version
help-licence = Licence
help-typeface = Typeface
help-inter = Inter, under the SIL Open Font License

## A typed board

legend-refused = The rows would not line up that way.
legend-first = The first of { $count } boards
legend-is-row = Line { $number } is a row
legend-meaning = Meaning of { $symbol }
legend-choose = Choose…
legend-guess = a guess
legend-unknown = unknown

## Reading a screenshot

shot-title = Read a board from a picture
shot-grid = Grid over the picture
shot-game = Game
shot-game-choice = Game of the picture
shot-columns = Columns
shot-rows = Rows
shot-field = Field
shot-empty-cell = empty
shot-cell = Read { $pos }: { $piece }
shot-cell-doubtful = Read { $pos }: { $piece }, doubtful
shot-click-sets = A click on the board sets
shot-empty = Empty
shot-set = Set { $piece }
shot-alike = and all that look alike
shot-alike-tip = Or Shift+click
shot-make = Make a level
shot-make-all = Make { $count } levels
shot-looking = Looking for a board…
shot-not-found = No board was found. Drag the grid onto one.
shot-poor = The reading is poor as a whole. Check the grid and the game.
shot-sure = No cell is in doubt.
shot-doubts =
    { $count ->
        [one] { $count } cell is in doubt.
       *[other] { $count } cells are in doubt.
    }

## Choosing a file

path-waiting = Choose a file in the dialog.
path-ok = OK
path-type = Type a path instead
path-no-dialog = No file dialog could be shown. It needs a working xdg-desktop-portal or zenity. Until then, type the path here.
path-name = Path

## Export

export-files = Files and links
export-selected = The { $count } selected
export-level = This level
export-pack = The whole pack
export-trying = Trying each format…
export-answers = Put the answer in links
export-no-answer = Leave out the answer
    .note = No lines, marks, captions or notes in any file, picture or page
export-outside-sheet = Show the sprite sheet { $path }, which is outside the pack's folder
export-keeps-rest = Keeps all but the answer
export-misfits = Formats that cannot hold it ({ $count })
export-failing = The stored solution of level { $first } does not win.
export-failing-more = The stored solutions of level { $first } and { $more } more do not win.
export-store = Store the line that wins
export-save = Save…
export-copy = Copy
export-keeps-puzzle = Keeps the puzzle
export-keeps-all = Keeps everything
export-loses = Loses { $parts }
export-pictures = Pictures
export-preview = Preview, { $width } × { $height } pixels
export-of = Of
export-subject = Picture of
export-frame = this frame
export-line = every frame
export-levels = every level
export-as = As
export-kind = Kind of picture
export-animated = animated { $format }
export-sheet = { $format } contact sheet
export-scale = Scale
export-cell-size = { $pixels } px a cell
export-theme = Theme
export-theme-choice = Picture theme
export-dark = dark
export-light = light
export-numbers = Order of clearing
export-arrows = Moves as arrows
export-trim = Crop empty rows
export-captions = Title and captions
export-clear = Transparent background
export-save-picture = Save picture…
export-copy-picture = Copy picture
export-png-only = The clipboard takes a PNG
export-save-page = Save web page…
export-page-tip = One file with a scrubber, the solution hidden until asked for
export-running = Exporting { $name }

## Generating levels

generate-about = { $game } levels of { $size }, like the one that is shown. The same seed gives the same levels.
generate-density = Density
generate-sparse = sparse
generate-usual = usual
generate-dense = dense
generate-colours = Colours
generate-levels = Levels
generate-count = Number of levels
generate-from-seed = from seed
generate-seed = Seed
generate-start = Generate
generate-next-seed = Next seed
generate-keep = Keep
generate-keep-choice = What to keep
generate-nothing = nothing
generate-painted = the painted cells, and fill in
generate-selected = the selected cells, and fill in
generate-solution = this solution, and extend it
generate-chain = this chain, and extend it
generate-pairs = Pairs
generate-one-more = one more
generate-unique = Only one solution
generate-links = Links
generate-or-more = or more, in the last chain
generate-most = Longest
generate-curve = rising
    .first = Difficulty of the first level
    .last = Difficulty of the last level
generate-fit-goals = Fit the goal’s number to the moves
generate-rated = { $moves } · rated { $score }
generate-found = Found { $count }. { $advice }
gallery-about =
    { $score ->
        [none] Variations as long as this level, and unique if it is.
       *[other] Variations as long as this level, and unique if it is. It is rated { $score }.
    }
gallery-none = No variation was found. A level with more pieces or fewer moves has more.
gallery-others = Find others
gallery-play = Play it here
gallery-take = Take this one
gallery-add = Add as a new level
generate-add =
    { $count ->
        [one] Add { $count } level
       *[other] Add { $count } levels
    }
generate-pick = Click the ones to keep

## The table of levels

overview-curve = Difficulty of each level
overview-difficulty = difficulty { $score }
overview-unrated = not rated yet
overview-curve-tip = An estimate of how much there is to search, not a measure of players.
overview-filter = Filter the table
overview-back = Back to the level
overview-longer-tip = Gives each of the rest up to { $seconds } s
overview-longer = Search longer
overview-known = { $done } of { $count } fully known
overview-all-known = All { $count } known
overview-hidden = { $count } not listed
overview-all = All
overview-select-all = Select all that are listed
overview-reorder = Reorder by difficulty
overview-reorder-tip = Easiest first; levels with no rating go last
overview-sort = Sort by column { $column }
overview-mistake = move { $number }, { $times }×

## The pack

packform-title = Pack title
packform-author = Made by
packform-notes = About it
packform-pieces = Pieces
packform-properties = Properties for your game
packform-state-rules = State the rules ({ $game }) once in the file, not in each level
packform-duplicates = Duplicates
packform-no-duplicates = None: no level repeats another, even mirrored or recoloured.
packform-more-duplicates = …and { $count } more sets
packform-all-pieces = Also show the pieces that no level uses
packform-sprites = Sprites
packform-choose = Choose a PNG sheet…
packform-choose-name = Choose a sprite sheet
packform-save-first = Save the pack first.
packform-remove-sheet = Remove the sheet
packform-tile = Tile
packform-tile-width = Tile width
packform-tile-height = Tile height
packform-tile-tip = In pixels. Click a piece below to pick its tile.
packform-sprite-of = Sprite of { $piece }
packform-pick-sprite = Pick a sprite
packform-name-of = Name of { $piece }
packform-colour-of = Colour of { $piece }
packform-reset = Reset { $piece }
packform-sprite = Sprite { $index }
packform-no-sprite = No sprite

## A playtest

tester-board = Playtest board
tester-previous = Previous level
tester-place = Level { $number } of { $count }
tester-skip = Skip this level
tester-won = { $count } won
tester-leave = Back to the editor
tester-quit = Quit
tester-save = Save attempts…
tester-goal = In { $limit }, { $goal }.
tester-solved = Solved!
tester-early = Too soon
tester-dead = Game over
tester-no-moves = No moves left
tester-left =
    { $count ->
        [one] { $count } move left
       *[other] { $count } moves left
    }
tester-goal-left =
    { $left ->
        [0] done
       *[other] { $left } left
    }
tester-restart = Restart
tester-refused = That move cannot be played: { $cause }.
tester-help-drag = Drag a piece sideways, or move the cursor with the arrows and push with Shift.
tester-help = { $undo } takes back a move, and { $restart } restarts.
tester-next = Next level
tester-last = That was the last level. You won { $won } of { $count }.
tester-save-yours = Save your attempts…

## Rows of the shortcut sheet that stand for several keys, and the palette's last word

help-arrows = Cursor, or step frames
help-drag = Drag
help-pair-keys = { $left } and { $right } turn the pair; { $drop } or a click drops it.
help-colours = Paint a colour
help-no-command = No command has that name.
export-losing-line = This draws the line on show, which does not win ({ $outcome }). Findings lists the others.

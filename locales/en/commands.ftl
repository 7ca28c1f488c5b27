### The names of commands, in menus and in the command palette. A tip says what the name leaves unsaid.

command-group-file = File
command-group-edit = Edit
command-group-tool = Tools and pieces
command-group-cursor = Keyboard cursor
command-group-pack = Levels
command-group-timeline = Timeline
command-group-search = Search
command-group-play = Play mode
command-group-view = View

## File.

command-new = New
    .tip = An empty level of the same game, in a new tab
command-new-game = New { $game } level
    .tip = In a new tab
command-open = Open…
    .tip = A level file, another format, or a screenshot
command-open-tiled-maps = Open Tiled maps…
    .tip = A folder of them, as one pack
command-save = Save
command-save-as = Save as…
command-copy-as = Copy as { $format }
command-copy-picture = Copy picture
    .tip = Of the board that you last used
command-export-as-a-web-page = Export as a web page…
    .tip = This level, with its marks and a scrubber
command-next-tab = Next tab
command-previous-tab = Previous tab
command-close-tab = Close tab
command-quit = Quit

## Edit. $side is up, right, down or left.

command-undo = Undo
    .tip = In play mode, takes back the move
command-redo = Redo
command-cut = Cut
command-copy = Copy
    .tip = The selection or the board, as rows of letters
command-paste = Paste
    .tip = Rows become pieces; links, levels and pictures join the pack
command-erase = Erase
    .tip = The selection, or the cell under the cursor
command-select-all = Select all
command-mirror = Mirror
    .tip = The selection or the level, left to right
command-settle = Settle
    .tip = Lets every piece fall
command-shift = Shift { $side }
    .tip = The selection, or the board, which wraps around
command-shift-column = Shift column { $side }
    .tip = The column last pointed at
command-swap-with = Swap with { $colour }
    .tip = Swaps it with the colour in hand
command-pieces-drop-as-you-paint = Pieces drop as you paint

## Tools.

command-brush = Brush
    .tip = The right button erases
command-eraser = Eraser
command-line = Line
command-rectangle = Rectangle
command-fill = Fill
command-insert-piece = Insert piece
    .tip = Pushes the column up
command-remove-piece = Remove piece
    .tip = Closes the gap
command-select = Select
    .tip = Drag inside a selection to move it
command-colour-picker = Colour picker
    .tip = Or Alt+click with any tool
command-follow-a-piece = Follow a piece
    .tip = Or Ctrl+click with any tool
command-what-if = What if this pops?
    .tip = Pops the group that you click, or drops a piece in an empty column. Or Shift+click with any tool
command-annotate = Annotate
    .tip = Arrows, rings, labels, ghosts and captions
command-mark = { $kind } mark
command-paint = Paint { $piece }
    .pin = A pinned piece neither falls nor can be moved
    .ice = It holds its piece, and the first match only breaks the ice
    .tile = A tile goes when a piece is cleared on it
    .jam = Its piece cannot move or match, until a match beside it breaks the jam
    .hole = No part of the board; pieces fall through it
    .spawner = New pieces enter only here. With none painted, they enter at the top
    .dispenser = Dispensed pieces enter only here. With none painted, at any spawner
    .exit = Ingredients are collected only here. With none painted, at the bottom
    .portal = Pieces go from each entrance to the exit with the same number
command-hits = Hits to paint: { $hits }
    .tip = The hits that a painted block, tile, ice or jam takes. Click for one more

## The keyboard's cursor.

command-cursor-up = Cursor up
    .tip = Up and Down bring out the cursor. In play mode the arrows steer the pair
command-cursor-right = Cursor right, or next frame
command-cursor-down = Cursor down
command-cursor-left = Cursor left, or previous frame
command-drag = Drag { $side }
    .tip = Draws with the tool; in play mode, moves the piece
command-press = Use the tool at the cursor
command-cancel = Cancel
    .tip = A stroke, a search, the selection or the cursor

## Levels.

command-add-alike = Add level
    .tip = An empty level with this one’s rules, size, goal, limit and refill
command-add-game = Add { $game } level
command-duplicate-level = Duplicate level
command-rename-level = Rename level
command-delete-level = Delete level
command-copy-level = Copy level
    .tip = Paste it into another file
command-select-all-levels = Select all levels
    .tip = Or Shift and Ctrl in the list
command-store-solutions = Store solutions
    .tip = For the selected levels that lack one
command-give-ids = Give ids
    .tip = To the selected levels that have none
command-playtest-the-pack = Playtest the pack
    .tip = As its players will see it
command-playtest-from-this-level = Playtest from this level
command-open-attempts = Open attempts…
    .tip = What a tester saved from a playtest
command-previous-level = Previous level
command-next-level = Next level
command-move-level-up = Move level up
command-move-level-down = Move level down

## The timeline.

command-run = Run
    .tip = Solves with no time limit, then plays the result
command-play-or-pause = Play or pause
command-previous-frame = Previous frame
command-next-frame = Next frame
command-previous-link = Previous link
command-next-link = Next link
command-previous-move = Previous move
command-next-move = Next move
command-first-frame = First frame
command-last-frame = Last frame
command-slower = Slower
command-faster = Faster
command-loop = Loop
command-pin-this-run = Compare with this run
    .tip = Then edit, and see where the new run parts from it

## The search.

command-pause-the-search = Pause the search
    .tip = It goes on from there when it is resumed
command-resume-the-search = Resume the search
command-follow-live = Follow live
    .tip = Returns to the latest board of the search
command-play-the-search-lane = Play the search's boards
    .tip = One after another
command-keep-this-line = Keep this line
    .tip = Adds it to the lines under Findings
command-step-through-the-search = Step through the search
    .tip = Shows every board, and why each is cut
command-step-back = Step back
    .tip = To the board before this one
command-step-into = Step into
    .tip = To the next board
command-step-over = Step over
    .tip = Past all that follows this move, or this layer
command-step-out = Step out
    .tip = Past all that follows the move before
command-step-to-the-next-win = Step to the next win
command-step-to-cut = Step to a cut: { $reason }

## Play mode.

command-play-mode = Play mode
    .tip = Play the level by hand, on a copy
command-free-play = Free play
    .tip = Drop pairs on this board, with no goal
command-turn-the-pair-left = Turn the pair left
    .tip = While one is in hand
command-turn-the-pair-right = Turn the pair right
command-take-back = Take back
command-hint = Hint
    .tip = With no goal, the best that the pairs in view can do
command-solve-from-here = Solve from here
command-keep-as-the-solution = Keep as the solution
    .tip = Stores this line in the level; in free play, as a replay
command-keep-as-a-variation = Keep as a variation
    .tip = Stores this line with a name and a comment
command-remove-the-variation = Remove the variation
command-make-this-frame-a-level = Make this frame a level

## View.

command-zoom-out = Zoom out
command-zoom-in = Zoom in
    .tip = Or Ctrl and the wheel; the middle button pans
command-zoom-to-fit = Zoom to fit
command-show-the-other-board = Show the other board
    .tip = While only one is shown
command-both-boards = Both boards
    .tip = Off, there is one large board
command-moves-on-the-board = Moves on the board
    .tip = Always, and not only while you point at the timeline
command-link-numbers = Link numbers
command-players-notation = Players' notation
    .tip = In Puyo and Tsu, counts from 1 and writes moves as 43 and 3S
command-level-list = Level list
command-inspector = Inspector
command-timeline = Cards of the timeline
command-search-boards = Boards of the search
    .tip = In the timeline, in place of the shown line's
command-whole-refill = Whole refill
command-reduced-motion = Reduced motion
    .tip = Shows whole frames only
command-plain-pieces = Plain pieces
    .tip = Squares in place of blobs and gems, in pictures too
command-system-language = System language
# The English word stays, so that anyone can find the way back in the command palette.
command-language = Language
command-tab = { $tab } tab
command-commands = Commands
    .tip = Find any command by name
command-shortcuts = Shortcuts
command-history = History…
command-export = Export…
    .tip = Other formats, links, and pictures: PNG, SVG and GIF
command-generate-levels = Generate levels…
command-more-like-this = More like this…
    .tip = Variations of this level, to try and to take
command-pack = Whole pack
    .tip = A table of the levels, the difficulty curve, and the pack's title and pieces
command-about-rensa = About Rensa
command-best-score = Find the highest score
    .tip = Shows each better line as it comes, until you stop it

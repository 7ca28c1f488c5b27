
## The title and the tabs

window-playtest = Playtest — Rensa
window-failed = the window could not be opened: { $cause }.
    Run Rensa in a desktop session with OpenGL (over SSH, use `ssh -X`), or use a command that needs no window, such as `rensa solve FILE`; see `rensa --help`.
window-no-display = no display was found
window-edited = { $name } • edited
window-untitled-level = Level { $number }
window-close-tab = Close { $name }
window-tab = Tab { $name }

## Menus

menu-file = File
menu-edit = Edit
menu-level = Level
menu-run = Run
menu-view = View
menu-help = Help
menu-game-level = { $game } level
menu-new-of = New level of
menu-recent = Open recent
menu-no-recent = No files yet
menu-copy-as = Copy as
menu-undo-move = Undo move
menu-redo = Redo
menu-undo-step = Undo { $step }
menu-redo-step = Redo { $step }
menu-tool = Tool
menu-shift = Shift
menu-resize = Resize
menu-swap = Swap { $piece }
menu-duplicate-levels = Duplicate { $count } levels
menu-copy-levels = Copy { $count } levels
menu-delete-levels = Delete { $count } levels
menu-levels-up = Move { $count } levels up
menu-levels-down = Move { $count } levels down
menu-add-of = Add level of
menu-go-to = Go to

## The start screen

start-puyo = Build chains and see why they stop, or set Nazo puzzles.
start-chain-examples = Example chains
start-puzzle-examples = Example puzzles
start-mayan = Swap pieces into lines of three, in a few moves.
start-vexed = Slide blocks among walls until each meets its kind.
start-panel = Swap panels as in the puzzle mode of Panel de Pon.
start-samegame = Tap groups away, and save one colour for a big score.
start-match3 = Swap in four directions, with refills, ice and tiles.
start-casual = Chance, specials and blockers, rated by simulated players.
start-custom = Rules of your own.
start-opening = Opening…
start-question = What would you like to make?
start-empty-pack = This pack has no levels
start-paste = Paste a link or a board
start-drop = or drop a file here.
start-recent = Recent:
start-new = + New level

## The toolbar

toolbar-best = Best in view
toolbar-more = More pieces
toolbar-pause = Pause
toolbar-run = Run
toolbar-more-tools = More tools
toolbar-play = Play
toolbar-edit = Edit
toolbar-play-mode = Play mode
toolbar-edit-mode = Edit mode
toolbar-label = Text of the label
toolbar-mark-drag = Drag on either board. The right button wipes.
toolbar-mark-click = Click on either board. The right button wipes.
toolbar-mark-ghost = Pick a piece, then click on either board. The right button wipes.

## The list of levels

list-add = Add a level
list-selected = { $count } selected
list-filter-hint = Filter by title, tag or verdict
list-filter = Filter levels
list-no-match = No level matches.
list-not-listed =
    { $count ->
        [one] Not listed: { $count } level still undecided.
       *[other] Not listed: { $count } levels still undecided.
    }
list-none-so-far =
    { $count ->
        [one] None so far, with { $count } level still undecided.
       *[other] None so far, with { $count } levels still undecided.
    }
list-tags = Tags…
list-limit = Limit…
list-rename = Titles…
    .pattern = Pattern of the titles
    .help = Use # for the number, ## for two digits, and * for the old title.
    .apply = Rename { $count }
list-more = More…
list-solving = Solving the selected levels
list-at-most = At most
list-exactly = Exactly
list-moves = Moves for the selected levels
list-set-limit = Set { $limit }
list-fit-limit = As long as each stored solution
list-store-first = Store their solutions first
list-no-limit = No limit

## Tags and properties

data-then-enter = { $name }, then Enter
data-remove-tag = Remove the tag { $tag }
data-new-tag = New tag
data-new-property = New property
data-remove-property = Remove the property { $name }
data-switch = switch
data-number = number
data-text = text
data-value = Value of { $name }

## Used in several places

ui-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
ui-links =
    { $count ->
        [one] { $count } link
       *[other] { $count } links
    }
ui-levels =
    { $count ->
        [one] { $count } level
       *[other] { $count } levels
    }
ui-share = { $part } of { $whole }
ui-stop = Stop
ui-cancel = Cancel
ui-close = Close
ui-undo = Undo
ui-search = Search
ui-examples = Examples
ui-moves-title = Moves
ui-keep-line = Keep this line
ui-undecided = undecided
ui-undecided-so-far = undecided so far
ui-searching = searching…
ui-waiting = waiting…
ui-working = Working…
ui-queued = Waiting for another search to end…
ui-stopped = Stopped. Run, or an edit, starts it again.
ui-partial = Partial: it stopped before it had tried everything.

## Named in English too, so that it can be found from any language

menu-language = Language
ui-quantity =
    { $rank ->
        [1] { $value } k
        [2] { $value } M
       *[3] { $value } G
    }
ui-seconds = { $value } s
ui-milliseconds = { $value } ms

### The editor's own words: undo steps, short names, notices and questions.

## Undo steps.

change-brush = Brush
change-erase = Erase
change-line = Line
change-rectangle = Rectangle
change-fill = Fill
change-insert-piece = Insert piece
change-remove-piece = Remove piece
change-move-selection = Move selection
change-mirror-selection = Mirror selection
change-paste = Paste
change-repair = Repair
change-take-variation = Take a variation
change-mirror = Mirror
change-settle = Settle
change-shift-board = Shift board
change-shift-column = Shift column
change-add-top-row = Add top row
change-add-right-column = Add right column
change-add-bottom-row = Add bottom row
change-add-left-column = Add left column
change-remove-top-row = Remove top row
change-remove-right-column = Remove right column
change-remove-bottom-row = Remove bottom row
change-remove-left-column = Remove left column
change-resize-board = Resize board
change-swap-colours = Swap colours
change-rename-level = Rename level
change-author = Change author
change-notes = Change notes
change-id = Change id
change-tags = Change tags
change-properties = Change properties
change-keep-variation = Keep variation
change-variation = Change variation
change-remove-variation = Remove variation
change-marks = Change marks
change-caption = Change caption
change-rules = Change rules
change-goal = Change goal
change-move-limit = Change move limit
change-idle-swaps = Change idle swaps
change-chance = Change chance
name-bots-game = Bot's game
change-queue = Change queue
change-keep-solution = Keep solution
change-remove-solution = Remove solution
change-store-solutions = Store solutions
change-add-level = Add level
change-add-levels = Add levels
change-paste-levels = Paste levels
change-keep-replay = Keep replay
change-make-a-puzzle = Make a puzzle
change-level-from-frame = Level from frame
change-duplicate-level = Duplicate level
change-duplicate-levels = Duplicate levels
change-delete-level = Delete level
change-delete-levels = Delete levels
change-move-level = Move level
change-move-levels = Move levels
change-sort-by-difficulty = Sort by difficulty
change-rename-pack = Rename pack
change-pack-author = Change pack's author
change-pack-notes = Change pack's notes
change-pack-rules = Change pack's rules
change-pack-properties = Change pack's properties
change-pieces = Change pieces
change-reload = Reload

## Buttons, pages and other short names.

name-ok = OK
name-cancel = Cancel
name-continue = Continue
name-save = Save
name-save-as-button = Save as…
name-discard = Discard
name-replace = Replace
name-take-theirs = Take the file's
name-keep-both = Keep both
name-keep-mine = Keep mine
name-recover = Recover
name-ask-next-time = Ask next time
name-untitled = Untitled
name-examples = { $game } examples
name-open = Open
name-save-as = Save as
name-open-folder = Open a folder of Tiled maps
name-open-attempts = Open attempts
name-choose-a-sprite-sheet = Choose a sprite sheet
name-save-attempts = Save attempts
name-export = Export
name-being-tried = Being tried
name-best-so-far = Best so far
name-solvers-line = Solver's line
name-closest-attempt = Closest attempt
name-line = Line
name-solution = Solution
name-tried-line = Tried line
name-attempt = Attempt
name-solved-line = Solved line
name-break-on-followed = When the followed piece clears
name-break-on-colour = When { $colour } clears
name-break-on-link = At link { $number }
name-arrow = Arrow
name-ring = Ring
name-label = Label
name-ghost = Ghost
name-level = Level
name-findings = Findings
name-start = Start
name-frame = Frame
name-system-theme = System theme
name-light-theme = Light theme
name-dark-theme = Dark theme
name-playtest = Playtest { $number }

## The table of levels.

column-number = No.
column-title = Title
column-verdict = Verdict
column-moves = Moves
column-solutions = Solutions
column-difficulty = Difficulty
column-tags = Tags
column-faults = Faults
column-won = Won
column-time = Time
column-restarts = Restarts
column-wrong-at = Wrong at
column-is-unique = unique
column-is-several = several solutions
column-is-shortcut = shortcut
column-is-unsolvable = no solution
column-is-faulty = with faults
column-is-undecided = undecided
column-is-stuck = given up

## Notices, which show for a few seconds.

notice-pack-is-full = A pack holds at most { $limit } levels
notice-parts-dropped = These rules have no place for { $parts }. Undo goes back.
    .queue = the queue
    .solution = the stored solution
    .move-limit = the move limit
notice-mirror =
    { $has_pairs ->
        [yes] The death cell stays where it is, so the mirrored level may play differently
       *[no] The rules are not the same to the left and the right, so the mirrored level may play differently
    }
notice-not-from-start = Only { -pieces } from the start board can be repainted here
notice-solution-kept = This line is now the level's solution
notice-none-to-store = No selected level lacks a winning solution
notice-stored =
    { $stored ->
        [one] Stored { $stored } solution
       *[other] Stored { $stored } solutions
    }
notice-stored-some =
    { $missing ->
        [one] { notice-stored }; found none for { $missing } level
       *[other] { notice-stored }; found none for { $missing } levels
    }
notice-attempts-none = These attempts are at no level of this pack
notice-attempts =
    { $levels ->
        [one] The table now shows attempts at { $levels } level
       *[other] The table now shows attempts at { $levels } levels
    }
notice-attempts-some = { notice-attempts }; { $missing } more are not in this pack
notice-illegal-move = That move cannot be played: { $cause }
notice-no-sequence = No sequence opens like that
notice-no-chain = The last move has to set off a chain
notice-replay-kept = Kept as a replay. { $key } plays on from it.
notice-already-solved = It is already solved
notice-no-win = It cannot be won from here: take a move back
notice-undecided = The solver found no win from here in the time it has
notice-imported =
    { $levels ->
        [one] Imported { $levels } level: { $format }
       *[other] Imported { $levels } levels: { $format }
    }
notice-nothing-pasted = Nothing was pasted: { $cause }
notice-not-restored = { $name } could not be opened again: { $cause }
notice-saved = Saved { $name }
notice-reloaded = Reloaded { $name }: another program changed it
notice-merged = Another program changed { $name }. Its changes are merged with yours.
notice-file-unreadable = { $name } was changed and cannot be read ({ $cause }). Your version is still open.
    .other-format = it is no longer a level file
notice-file-deleted = { $name } was deleted or moved. Save writes it again.
notice-autosave-failed = The recovery file could not be written ({ $cause }). Save your work.
notice-exported = Exported { $name }
    .removed = Exported { $name }, and removed { $removed }
notice-other-maps =
    { $count ->
        [one] The folder also holds { $count } other map, and opens as a pack of them all
       *[other] The folder also holds { $count } other maps, and opens as a pack of them all
    }
notice-sheet-left-out = The sprite sheet { $path } is outside the pack's folder, so it is left out. Allow it in Export.
notice-copied-as = Copied as { $format }
notice-copied-puzzle =
    { $with_answer ->
        [yes] Copied as { $format }, with the answer
       *[no] Copied as { $format }, without the answer
    }
notice-copied-the-picture = Copied the picture
notice-picture-failed = No picture was made: { $cause }

## Questions: a title, and what is at stake.

prompt-bullet = • { $item }
prompt-more = …and { $count } more
prompt-save = Save the changes to { $name }?
    .body = They will be lost otherwise.
prompt-changed = { $name } was changed by another program
    .replace = It cannot be read now. If you cancel and mend it, its changes are merged with yours. Replacing it loses them.
prompt-clashes =
    Your changes clash with those in the file:
    { $list }

    All other changes, yours and the file's, are kept.
    .changed = { $level }: changed both here and in the file
    .deleted-in-file = { $level }: changed here, and deleted in the file
    .deleted-here = { $level }: deleted here, and changed in the file
    .pack = The pack's own fields
    .order = The order of the levels
prompt-free-play = Keep your free play in { $name }?
    .body = Save adds it to the pack as a replay. It will be lost otherwise.
prompt-playtest = Save your attempts from the playtest of { $name }?
prompt-not-ours = Nothing was exported
    .body =
        Rensa did not write these files, or they have been changed since:
        { $list }

        Replacing them loses what is in them.
prompt-recover = Recover unsaved work?
    .body =
        Rensa stopped before these changes were saved:
        { $list }
    .item =
        { $levels ->
            [one] { $name } ({ $levels } level), kept in { $path }
           *[other] { $name } ({ $levels } levels), kept in { $path }
        }
    .untitled = An untitled pack
prompt-damaged = A recovery file is damaged
    .body =
        Rensa stopped before some work was saved, and its copy cannot be read: { $cause }.

        It is plain text, so it may be mended by hand: { $path }
prompt-legend = Is this the board?
    .ambiguous = The text can be read in more than one way.
    .incomplete = Choose a meaning for each unknown symbol.
prompt-losses = { $format } does not keep everything
    .body =
        The copy leaves out:
        { $list }
prompt-attempts = Save your attempts?
    .body = The designer can then see what you tried.
prompt-replace = Replace { $name }?
    .body = A file of that name exists.
prompt-uncertain-text = its text is not valid Unicode, so Rensa's reading of it may be garbled and must not replace it
prompt-not-saved = { $name } could not be saved
    .body =
        { $path }: { $cause }.

        Nothing on disk has changed, and your work is still open.
    .other-tab = it is open in another tab
prompt-not-opened = { $name } could not be opened
prompt-remarks =
    { $levels ->
        [one] Opened { $levels } level, with remarks
       *[other] Opened { $levels } levels, with remarks
    }
prompt-unfit = It does not fit { $format }
prompt-is-open = { $name } is open in Rensa
    .body = An export would replace it. Choose another name, or use Save.
prompt-not-replaced = { $name } was not replaced
    .body = { CAP(prompt-uncertain-text) }. Choose another name.
prompt-not-written = { $name } could not be written
    .body = { $path }: { $cause }.
prompt-job-failed = Something went wrong in the background
    .body =
        { $job } failed: { $cause }

        Your work is not affected.
job-solver = The solver
job-trace = Playing the line
job-advice = The assistant
job-generator = The generator
job-open = Opening
job-save = Saving
job-export = The export
job-watch = Watching the file
notice-nothing-to-lock = A pin or ice needs a { -piece } to hold. Paint the { -piece } first.
notice-nothing-to-pop = “What if” takes a coloured { -piece }, on a board without moves.

## Why a command would do nothing now.

refusal-no-level = Open a file or make a level first.
refusal-busy = Wait until the work under way has ended.
refusal-playing = The level is being played. { $key } goes back to editing.
refusal-not-playing = That is for play mode, which { $key } starts.
refusal-free-play = That does not apply in free play. { $key } ends it.
refusal-no-moves = This board runs by itself, so it has no moves.
refusal-no-pairs = That needs a game that drops pairs, such as Tsu.
refusal-no-move-yet = No move has been played yet.
refusal-no-new-solution = The shown line does not win, or is stored already.
refusal-no-new-variation = The shown line is empty, or is stored already.
refusal-no-variation = Choose a variation under Findings first.
refusal-nothing-to-undo = There is nothing to undo.
refusal-nothing-to-redo = There is nothing to redo.
refusal-no-selection = Select some cells first: press { $key } and drag.
refusal-size-limit = The board is at the limit of its size.
refusal-no-other-colour = Pick another colour to swap this one with.
refusal-no-piece = There is no { -piece } there.
refusal-not-in-refill = This tool works on the board, and not in the refill.
refusal-no-room = The column has no room for another { -piece } there.
refusal-no-change = That would leave the board as it is.
refusal-nothing-floats = No { -piece } is floating.
refusal-zoom-limit = This is the largest zoom.
refusal-not-zoomed = The whole board is in view already.
refusal-speed-limit = Playback has no more speeds that way.
refusal-one-tab = No other tab is open.
refusal-one-level = A pack of one level has no list. { $key } adds a level.
refusal-no-refill = This level has no refill.
refusal-no-search-boards = The search was too quick to watch. { $key } steps through it.
refusal-two-boards = Both boards are on show. { $key } shows one at a time.
refusal-one-frame = Nothing happens on this board yet, so the timeline has one frame.
refusal-nothing-to-test = No level here has both moves and a goal.
refusal-not-searching = No search is running. { $key } starts one.
refusal-not-paused = No search is paused.
refusal-not-stepping = Step through the search first, with { $key }.
refusal-nothing-chosen = Choose one of the search's boards in the timeline first.
refusal-end-of-lane = The search has no more boards that way.
refusal-first-level = This is the first level.
refusal-last-level = This is the last level.
refusal-no-score = This is for games of taps that are played for a score, such as SameGame.
name-highest-score = Highest score found
refusal-line-not-kept = Keep this line first, and then it can be exported.
notice-undid-reload = Undid the changes that another program made to the levels of { $name }. Redo brings them back.
title-ending =
    { $title ->
        [none] Ending in { $count }
       *[other] { $title }, ending in { $count }
    }
title-from-frame =
    { $title ->
        [none] From frame { $number }
       *[other] { $title }, from frame { $number }
    }
title-mine = { $title } (mine)
notice-comments-deleted =
    { $count ->
        [one] One comment in the file is deleted too. Undo brings it back.
       *[other] { $count } comments in the file are deleted too, counting any directly above. Undo brings them back.
    }

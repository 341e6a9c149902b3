# The game's text. docs/translating.md says how to translate it.

# The language's own name for itself.
language = English
list-separator = {", "}

## The credits. A blank line starts a new page.

story-credits =
    Piao
    Code, art, music and levels by the Piao developers, under the MIT licence.

    Made with Rust, macroquad and kira.
    Other scripts are set in GNU Unifont, by its many contributors.

    Thank you for playing.

## Key hints, along the bottom of the screen

hint-choose = choose
hint-change = change
hint-go = go
hint-back = back
hint-run = run
hint-jump = jump
hint-fall = drop
hint-drift = drift
hint-float = float
hint-dive = dive
hint-pick-up = pick up
hint-put-down = put down or throw
hint-retry = retry
hint-rewind = rewind
hint-look = look
hint-look-around = look around
hint-plunge = plunge
hint-umbrella = umbrella
hint-boo = say boo
hint-next-line = next line
hint-hold-to-skip = hold to skip
hint-pause = pause
hint-go-back = stuck? go back
hint-resume = resume
hint-again = play again
hint-go-on = go on
hint-skip = skip
hint-chapter = chapter
hint-times = times
hint-journal = journal
hint-watch-best = watch the best run
hint-clear = clear
hint-cancel = cancel
hint-step = step
hint-speed = speed
hint-restart = start over
hint-move = move
hint-put-here = put it here
hint-race = race it
hint-folder-up = folder above

## The title screen

title-new-game-warning = This starts the whole-game clock again, and forgets your checkpoints. Unlocks, wisps and best times stay.
title-tagline = Light gives a ghost weight
title-play = Play
title-resume = Continue
title-story = The story
title-new-game = New game
title-levels = The map
title-new-levels = { $count ->
        [one] A new level has opened
       *[other] { $count } new levels have opened
    }
title-custom-levels = Your levels
title-extras = Extras
title-options = Options
title-credits = Credits
title-quit = Quit

## In play

play-chapter = Chapter { $number }
play-prologue = Prologue
play-resumed = Back at your checkpoint. The pause menu can restart the level.
play-stuck = Stuck? The pause menu can take you to the previous checkpoint.
play-changed = This level has changed, so it starts from the beginning.

speaker-piao = Piao
speaker-grandmother = Grandmother
speaker-cat = The cat
speaker-ferryman = The ferryman
speaker-scholar = The scholar
speaker-white-warden = White Warden
speaker-black-warden = Black Warden
speaker-dragon = The dragon
speaker-fire = The fire
speaker-storm = The storm

## The pause menu

pause-heading = Paused
pause-by = { $level }, by { $author }
pause-resume = Resume
pause-go-back = Previous checkpoint
    .help = Everything goes back to how it was there.
pause-restart = Restart the level
pause-show-me = Show me
pause-race = Race a ghost
pause-title = Title screen

## Results and scores

results-best = Best
results-par = Par
results-wisps = Wisps
results-deaths = Deaths
results-game = Whole game
results-best-game = Best whole game
results-new-best = A new best time!
results-ahead = { $time } ahead of the ghost
results-behind = { $time } behind the ghost
results-assisted = * With assists: { $list }
results-outdated = { $time } (old)
    .help = This time was set before the level changed.
results-opened = Your wisps have opened { $level }.
results-achievement = { $count ->
        [0] Achievement: { $name }
       *[other] Achievements: { $name } and { $count } more
    }
results-go-on = Go on
results-next = Next level
results-home = Go home
results-again = Play again
results-watch = Watch the replay

## The map

world-new = This one is new since you began.
world-needs-wisps = { $count ->
        [one] One more wisp will open it.
       *[other] { $count } more wisps will open it.
    }
world-side-level = A hard one. It opens at the chapter's end, for { $count } wisps.
world-next-reward = { $count ->
        [one] One more wisp for { $level }
       *[other] { $count } more wisps for { $level }
    }

## Medals and times

medal-bronze = Bronze
medal-silver = Silver
medal-gold = Gold
medal-jade = Jade
medal-goal = { $medal } at { $time }
times-race-makers = Race the makers
times-watch-makers = Watch the makers' run
times-watch-best = Watch your best run

## The journal

journal-heading = Journal
journal-levels = Levels
journal-secrets = Cats
journal-played = Played
journal-achievements = Achievements
journal-earned = Earned
journal-no-story = Nothing has happened yet.

achievement-story = Better Late
    .help = Catch the boats.
achievement-epilogue = Unfinished Business
    .help = See what comes after the end.
achievement-first-cat = There You Are
    .help = Find the cat in its hiding place, and finish the level.
achievement-all-cats = A Very Nice Cat
    .help = Find the cat wherever it hides.
achievement-all-wisps = Festival of Lanterns
    .help = Light every lantern on the map.
achievement-side-levels = The Hard Way
    .help = Win every level that wisps open.
achievement-golds = First Class
    .help = Earn gold, or better, in ten levels.
achievement-makers = The Pupil Passes
    .help = Match the makers' time in any level.
achievement-flawless = Not a Scratch
    .help = Win each level of one chapter with no death and no retry.
achievement-deaths = Used to It
    .help = Die a hundred times more.

## Lists of levels

levels-locked = Finish the level before, or skip it in Assists.
levels-skipped = Skipped. It will keep.
levels-unfinished = You have a checkpoint waiting here.
levels-empty = Levels and packs that you put in this folder appear here.
levels-open-folder = Open the folder
levels-cannot-open = Cannot open { $folder }: { $cause }

## Packs

journal-hidden = Secrets
pack-by = by { $author }
pack-abridged = { $count ->
        [one] A pack of one level
       *[other] A pack of { $count } levels
    }
pack-thanks = Thank you for playing.
pack-reading = Reading the levels...
pack-installed = This pack is now in Extras, Your levels.
pack-updated = This copy has replaced the one that you had. Your progress is kept.
pack-outdated = You have a newer copy of this pack, which stays in Your levels.
pack-not-installed = Cannot put this pack in Your levels: { $cause }
pack-remove = Remove
pack-remove-warning = This takes the pack off your list. Your progress stays, in case you open it again.
pack-edit = Edit the pack
pack-make = Make a pack
pack-about = A pack is levels in order, with chapters and a story, sent to a friend as one file.
pack-new = New pack
pack-back = Back to the pack
pack-ask-name = What is this pack called?
pack-ask-chapter = What is this chapter called?
pack-details = Name, author and languages
pack-chapter-help = Its name, and the story before and after it.
pack-story = Opening, ending
pack-add-level = Add a level
    .help = One of Your levels moves into the pack. A map, or a file from elsewhere, is copied.
pack-add-chapter = Add a chapter
pack-play = Play the pack
pack-export = Export
    .help = Makes the one file to send, with a winning run for each level.
pack-hint-move = earlier, later
pack-broken = Does not open
pack-won = Won
    .help = Your win goes with it, for Show me and the medals.
pack-not-won = Not won yet
    .help = Win it in the editor, or the export will ask the solver for a run.
pack-edit-level = Edit the level
pack-edit-as-text = Edit a text copy
    .help = The pack then plays the copy, and no longer this file, which stays in its folder.
pack-earlier = Move earlier
pack-later = Move later
pack-wisps = Wisps that open it
    .help = With a number, it is a side level, and the story goes on without it.
pack-take-out = Take it out
    .help = The level is kept, and can be added again.
pack-role = Part of
    .help = A prologue comes first, with no clock. An epilogue follows the credits.
pack-epilogue = Epilogue
pack-card = Calligraphy
    .help = Chinese characters that are brushed over its first level.
pack-remove-chapter = Remove the chapter
    .help = Its levels join the chapter beside it. Its story is lost.
pack-opening = Opening
pack-ending = Ending
pack-interlude-help = A painting, and a few pages of words.
pack-words = Words
    .help = A blank line turns the page.
pack-title = Title
    .help = The journal lists it under this.
pack-picture = Painting
pack-own-pictures = Use your own painting
    .help = Put a PNG of 640 x 360 pixels in this folder, and open this page again.
pack-preview = See it
pack-translate = Translate: { $language }
    .help = Writes a file of all its words, for you to write over.
pack-translate-started = Write the translation in { $file }, with any text editor.
pack-searching = Looking for a way through { $level }...
pack-exported = Exported
pack-send = Send this file to a friend: { $file }
pack-all-won = Every level has a winning run.
pack-solved = The solver's runs stand in for yours, and set the jade medal, in: { $list }
pack-unbeatable = These cannot be won: { $list }
pack-undecided = These have no winning run, so win them yourself: { $list }

## The file browser

browser-heading = Open a file
browser-up = ↑ The folder above
browser-empty = No levels, maps, packs or replays are here.
browser-more = { $count } more are not listed.
browser-unreadable = Cannot look inside: { $cause }

## Choosing a run to race

race-own = A best run
race-makers = The makers' run
race-unusable = This is damaged, too long to list, or of another level.
race-none = Replays of this level that you put in the folder appear here.

## Show me

show-me-searching = Looking for a way from your checkpoint...
show-me-none-found = No way was found. There may still be one.
show-me-impossible = There is no way to the exit from your checkpoint.
show-me-back = Back
show-me-caption = One way on from where you would restart.
show-me-stopped = That is the next checkpoint. Go back and try it, or watch on.

## The replay viewer

watch-tick = tick { $number }
watch-other-rules = Played by other rules: this is the recorded path.

## Sharing and remixing

share-heading = Share and remix
share-copy = Copy the level
    .help = As one line of text, to paste into a chat.
share-copied = Copied: one line of { $count } characters. A friend plays it with Paste a level.
share-copied-long = Copied, but its { $count } characters are more than some chats take. Send it as a text file there.
share-not-copied = Cannot copy the level: { $cause }
share-paste = Paste a level
    .help = Plays the level that you have copied from a chat.
share-pasted = This level is not saved. The pause menu can keep it.
share-not-pasted = Cannot paste a level
share-nothing-to-paste = No level is on the clipboard. Copy the whole of a line that begins with PiaoLevel, and paste again.
share-line-cut = The line is cut short. Copy all of it, to its last letter, and paste again.
share-line-damaged = Some of the line is missing or changed, or other words are in the middle of it. Copy it afresh, or ask for it again.
share-line-newer = This line was made by a newer Piao. Update the game to play it.
share-keep-level = Keep this level
    .help = Puts it in Your levels, where your times are saved.
share-keep-run = Keep this run
    .help = Puts it among your replays, to race from the pause menu.
share-edit = Edit a copy
    .help = Opens it in the editor. The original stays as it is.
share-picture = Save a picture
    .help = This moment, with no menus or words.
share-map = Save a picture of it all
    .help = The whole level at once.
share-gif = Save a GIF
    .help = Some seconds of the run, small enough for a chat.
share-gif-from = From
share-gif-length = Length
share-gif-save = Save
share-gif-note = Shrunk to fit { $count } MB, if need be.
share-export = Export the run
    .help = One small file, for a friend to watch and race.
share-name = Your name
    .help = It goes on the runs that you export.
share-ask-name = What name goes on your runs?
share-working = Drawing... { $percent }
share-saved = Saved
share-not-saved = Not saved
share-began-midway = The level was reloaded during this run, so it cannot be played again from its start.
share-run-by = { $player }'s run
share-ahead = { $time } ahead of { $player }
share-behind = { $time } behind { $player }
share-older-run = Of an older version of this level. Choose it to watch it.
hint-share = share, edit

## Tiled and LDtk maps

map-unknown = The game cannot tell what is solid in this map. Turn on the layers that the ghost should stand on.
map-last = Something must be solid. Turn on another layer first.
map-no-exit = This level has no exit.
map-heading = Set up the map
map-ask = Play it like this, or change it.
map-doubt = The ground is only a guess. Does it look right?
map-walled-in = The ghost cannot leave its start. Move it, or open a layer.
map-not-reached = No way to an exit was found from this start.
map-exit-moved = No way to the map's own exit was found, so here is another.
map-start-moved = The start was deadly or shut in, so here is another.
map-no-room = It needs an open cell of its own.
map-own-exit = The exit is the one that was set up, not the map's own.
map-start = Start
map-exit = Exit
map-none = None
map-farthest = Find the farthest exit
map-solid = Solid
map-open = Not solid
map-taken = Taken as solid: { $layers }. The pause menu can change that.
map-automatic = Let the game decide
map-reloaded = Reloaded. Move to go on.
map-not-reloaded = The last good level is kept. { $cause }

## Options

option-on = On
option-off = Off
option-language = Language
option-system = Automatic
option-music = Music
option-effects = Effects
option-fullscreen = Full screen
option-whole-scaling = Whole-number scaling
option-level-timer = Level timer
option-game-timer = Whole-game timer
option-race-best = Race my best run
option-assists = Assists
option-keyboard = Keyboard
option-pad = Gamepad

## Assists

assist-welcome = Make the game fit you. Everything stays open.
assist-slow = Game speed
    .help = Slows the whole world. Times are marked with a star.
assist-invulnerable = Invulnerability
    .help = Spikes and bats do no harm, and pits throw you back. Times are marked with a star.
assist-rewind = Rewind
    .help = Hold {rewind} to run time backward. A run that does is marked with a star.
assist-float-toggle = Float as a toggle
    .help = Tap {jump} to float, and again to sink. Times are marked with a star.
assist-skip = Skip a level
    .help = Opens the next level. You can come back whenever you like.
assist-shake = Screen shake
assist-less-flashing = Reduced flashing
    .help = Softer light, no sputtering lamps, and no cut to dark on a retry.
assist-high-contrast = High contrast
    .help = A plain background, white edges on floors and red ones on dangers.

## Rebinding the controls

control-left = Left
control-right = Right
control-jump = Jump, float
control-down = Drop, dive
control-lantern = Lantern
control-restart = Back to the checkpoint
control-look = Look around (hold)
control-reset = Reset all
control-press = Press...
control-menus = Menus always work with their usual keys and buttons.
control-taken = Taken from: { $control }
control-swapped = Swapped with: { $control }
control-needed = That is the only one for: { $control }

## Setting up a gamepad

pad-unknown = The game does not know this gamepad yet: { $name }
pad-setup-heading = Set up a gamepad
pad-setup-ask = { $step } of { $steps }: press { $input }
pad-setup-why = Go by where it is, whatever is printed on it.
pad-setup-how-to-skip = If the pad has none, press the bottom face button.
pad-setup-repeated = That is already { $input }.
pad-setup-skip = Skip this one
pad-setup-done = This gamepad is ready: { $name }
pad-south = the bottom face button
pad-east = the right face button
pad-west = the left face button
pad-north = the top face button
pad-left-bumper = the left shoulder button
pad-right-bumper = the right shoulder button
pad-left-trigger = the left trigger
pad-right-trigger = the right trigger
pad-select = Select, or Back
pad-start = Start
pad-up = up on the D-pad
pad-right = right on the D-pad
pad-down = down on the D-pad
pad-left = left on the D-pad
pad-stick-up = up on the left stick
pad-stick-right = right on the left stick
pad-stick-down = down on the left stick
pad-stick-left = left on the left stick

## Problems

problem-crashed = Piao has crashed. Sorry!
problem-crash-report =
    Your progress is safe. A log, and the run that you were playing, are in
    { $folder }
problem-no-graphics =
    Piao cannot open its window. It needs OpenGL 2.1, which comes with the driver for your graphics card: installing or updating that usually helps.

    ({ $cause })
problem-try-again = Try again
problem-quit-anyway = Quit without saving
problem-bad-file = Cannot open this file
problem-not-recorded = The replay was not saved. { $cause }
problem-restored = { $file } was damaged ({ $cause }), so its spare copy is used. The damaged one is kept as { $kept }.
problem-understood = { $file } had { $values }. The meaning was plain, so it has been put right.
problem-repaired = { $file } had { $values }, which cannot be used. The rest is kept, and the file as it was is { $kept }.
problem-missing = { $file } was missing, so its spare copy is used.
problem-damaged = { $file } was damaged ({ $cause }), and there is no spare copy. It is kept as { $kept }.
problem-newer = { $file } is from a newer Piao, and is left as it is. This version saves to { $instead }.
problem-not-saved = Cannot save { $file }: { $cause }. Play on: the game will keep trying.
problem-unsaved = Not saved
problem-pad-lost = The gamepad was unplugged.

## The editor's top bar

button-menu = Menu
    .help = New, open, save as, and leave
button-pencil = Pencil
    .help = Drag to draw. The right button erases.
button-rectangle = Box
    .help = Drag out a box of the chosen tile.
button-fill = Fill
    .help = Click to fill an area with the chosen tile.
button-eraser = Erase
    .help = Drag to erase.
button-picker = Pick
    .help = Click a thing to draw more like it, settings and all.
button-select = Select
    .help = Drag out a selection, then drag it to move it.
button-adjust = Adjust
    .help = Click a thing for its settings. Drag from it to link it, or to set its path, light or region.
button-undo = Undo
button-redo = Redo
button-level = Level
    .help = Name, light, place, abilities and size
button-save = Save
button-test = Play
    .help = Play from the start. T plays from the pointer.
button-help = Help

## The editor's other tips

tip-pasting = Click to put it down. Esc drops it.
tip-overview = The whole level. Click or drag to go there.
tip-resize = Drag to resize the level.
tip-link = Drag from it to a thing to link the two, and again to unlink them.
tip-link-back = Drag from it to a switch, plate or trigger, and it waits for that.
tip-path = Drag to set where its path ends. Drag from that end to add a leg.
tip-light = Drag to the edge of its light.
tip-sun = Drag to aim its rays.
tip-region = Drag to change its region.
tip-linkable = Or drag to a switch, plate or trigger.
tip-path-end = Drag to add a leg. The right button removes this one.
tip-path-corner = Drag to move this corner. The right button removes it.
tip-shared-cell = Click again for the next thing here.
tip-path-leg = Drag to put a corner here.
tip-move = With Shift, a drag moves it.
tip-link-row = Things with the same link work together. Step through the level's links, or type a word.
tip-still = It keeps to its cell, and has no path.

## The pages of the editor's palette

page-tiles = Tiles
    .help = Terrain, lights and everything else that is played with
page-scenery = Scenery
    .help = Trees, buildings and still water, which are only for show
page-mood = Mood
    .help = Weather, dawn and music
page-waypoints = Waypoints
    .help = Numbered cells that show the solver the way through a hard level
palette-no-wall = No wall
    .help = Takes the back wall away, and leaves whatever is in front of it.

## The page of scenery

scenery-gallery = See all
    .help = Every place's pieces. Any of them can go in any level.
scenery-water = Still water
    .help = Drag out a harmless mirror, over thick ground or under spikes. Drag a corner to resize it.
scenery-flip = Flip
    .help = Mirrors the piece.
scenery-front = Foreground
    .help = Draws the piece dark and in front of the level, as a frame for the picture.
scenery-to-back = To the back
    .help = Puts the piece behind the other scenery.
scenery-to-front = To the front
    .help = Puts the piece before the other scenery.
scenery-scroll = More pieces. The wheel turns them too.
scenery-automatic = Automatic
    .help = The game scatters scenery by itself, and keeps clear of yours.
scenery-reroll = Reroll
    .help = Scatters the automatic scenery afresh. Undo brings the last back.
scenery-off = None
    .help = Turns the automatic scenery off, or on again.
scenery-keep = Make it mine
    .help = Turns the automatic scenery into pieces that you can move and remove.
scenery-kept = Pieces that are now yours: { $count }
scenery-about = { $name }, { $size }. { $anchor }
scenery-stands = Stands on a floor.
scenery-hangs = Hangs from a ceiling.
scenery-on-wall = Goes on a back wall.
scenery-in-ground = Goes in thick ground.
scenery-in-sky = Goes in the sky.
scenery-floats = Floats on water.
scenery-in-front = Stands in front of the level.

## The page of weather, dawn and music

mood-weather = Weather
    .help = Choose as many as you like. They move in play.
mood-usual = Usual
    .help = Whatever the level's place has.
mood-dawn = Dawn
    .help = Pales the night sky toward sunrise. It gives no light.
mood-paler = Paler
mood-darker = Darker
mood-music = Music
    .help = Click one to hear it. It plays from the start, until a cue changes it.
mood-muted = The music is turned off in Options.
weather-fireflies = Fireflies
weather-petals = Petals
weather-ash = Ash
weather-rain = Rain
weather-storm = Storm
weather-mist = Mist
weather-drips = Drips
weather-embers = Embers
weather-lanterns = Lanterns
weather-dust = Dust

## The page of waypoints

waypoint-visit = Touch
    .help = The ghost must touch this cell.
waypoint-carry = Carry
    .help = The ghost must come here with a lantern in hand.
waypoint-leave = Leave
    .help = A lantern must be left lying here.
waypoint-earlier = Earlier
    .help = Changes places with the waypoint before it.
waypoint-later = Later
    .help = Changes places with the waypoint after it.
waypoint-clear = Remove all
    .help = Removes every waypoint.
waypoint-about = If the solver finds no win, click the cells that the ghost must pass, in order. These waypoints change nothing in play, and a wrong one only costs the solver time.

## Flipping, and the tips for all of those

command-flip-sideways = Flip sideways
    .help = Mirrors it all, with its paths, winds and scenery.
command-flip-upside-down = Upside down
    .help = Turns it all over, with its paths and winds. Pictures stay upright.
tip-place-piece = Click to place it. Drag a piece by its dot. The right button removes.
tip-choose-piece = Click a piece of yours, or still water, to change it. Drag it to move it.
tip-pick-piece = Click a piece of yours to place more like it.
tip-erase-overlay = Click one of yours to remove it.
tip-move-overlay = Drag to move it, or click to change it. The right button removes it.
tip-resize-water = Drag this corner to resize the water.
tip-add-waypoint = Click to add waypoint { $count }. The right button removes.
tip-bare-wall = Erasing leaves the back wall. No wall, in the palette, takes it away.
help-pages = Scenery, weather, music and waypoints: the tabs at the left of the palette.

## The editor's other commands

command-brush = Another tile
command-cut = Cut
command-copy = Copy
command-paste = Paste
command-select-all = Select all
command-delete = Delete
command-save-as = Save as
command-new = New level
command-open = Open
command-test-here = Play from here
command-solution = Watch a win
command-marks = Show the marks
command-zoom-in = Zoom in
command-zoom-out = Zoom out
command-fit = See it all

## The editor's help page

help-mouse = Wheel: zoom.  Middle button, Space and drag, or arrows: pan.  Drag an edge: resize.
help-links = Links: drag between a switch, plate or trigger and what it works.
help-shift = Shift: Adjust moves a thing, and the pencil shares a cell.  Drag a path to put a corner in it.
help-typing = Settings: click a number, or press Tab, and type it or step it with the arrows.
help-legend = Shaded: not reached.  Line: a way to win.  Pink dots: your last run.  Red: a trap or a lost wisp.

## What the editor has found out about the level

verdict-unlinked =
    { $count ->
        [one] { $count } thing linked to nothing
       *[other] { $count } things linked to nothing
    }
verdict-no-start = Place a start
verdict-thinking = Thinking...
verdict-beatable = Beatable in { $time }
verdict-no-exit = Unbeatable: there is no exit
verdict-walled-off = Unbeatable: the exit is walled off
verdict-out-of-reach = Unbeatable: the exit is out of reach
verdict-undecided = No win found. Try it yourself
verdict-bad-spawns =
    { $count ->
        [one] The ghost can die or be trapped where it appears, at { $cell }
       *[other] The ghost can die or be trapped in { $count } places where it appears, first at { $cell }
    }
verdict-traps =
    { $count ->
        [one] { $count } cell to get stuck in
       *[other] { $count } cells to get stuck in
    }
verdict-lost-wisps =
    { $count ->
        [one] { $count } wisp out of reach
       *[other] { $count } wisps out of reach
    }
verdict-doubtful-wisps =
    { $count ->
        [one] { $count } wisp not reached
       *[other] { $count } wisps not reached
    }
verdict-lamps-by-day = Lamps do nothing by day
verdict-no-path = Things with no path to follow: { $count }
verdict-typos = Texts with a mistyped speaker or key: { $count }
verdict-idle-cues =
    { $count ->
        [one] { $count } cue that does nothing
       *[other] { $count } cues that do nothing
    }

## The editor's level panel and inspector

field-name = Name
field-author = Author
field-light = Light
field-day = Day
field-night = Night
field-place = Place
field-swoop = Swoop
    .help = Down plunges in light, and the dark keeps the speed.
field-umbrella = Umbrella
    .help = Holding Use makes the ghost a spirit for a moment, even in light.
field-width = Width
field-height = Height
field-text = Write its text
field-unlink = Unlink
field-link = Link
field-still = Stays put
field-link-one-word = One word, of letters and digits
field-seconds = { $count } s
field-endless = For good
field-speed = { $count } tiles/s
field-delete = Remove

## The editor's questions and messages

editor-drop = Throw it away
editor-heading = Editor
editor-edit = edit
editor-one-screen = One screen
editor-untitled = Untitled
editor-testing = back to the editor
editor-done = Done
editor-cancel = Cancel
editor-ask-name = What is this level called?
editor-ask-file = A name in this folder, or a whole path
editor-ask-sign = What does the sign say?
editor-ask-speech = What is said?
editor-saved = Saved as { $file }
editor-not-saved = Cannot save { $file }: { $cause }. Your work is still here: try Save as.
editor-not-rescued = Cannot keep a spare copy of your work: { $cause }
editor-unsaved = Save your changes?
editor-discard = Throw them away
editor-conflict = Something else has written this file
editor-save-copy = Save beside it
editor-overwrite = Overwrite it
editor-rescued = Unsaved work was found
editor-rescue-waiting = Unsaved work is waiting in the editor.
editor-recover = Go on with it
editor-later = Not now
editor-no-solution = No way to win is known yet.

## Typing, and writing signs and speech

typing-cancel-again = Cancel again to lose your changes.
typing-insert-key = Show a key:
typing-key-left = Left
typing-key-right = Right
typing-key-jump = Jump
typing-key-down = Down
typing-key-use = Use
typing-key-look = Look
typing-key-restart = Restart
typing-not-a-key = { $typed } is not a key, and is shown as it is.
typing-not-a-speaker = "{ $typed }" is not a speaker. Choose one on the left.
typing-sign-too-long = Only { $count } lines of a sign are shown.
typing-speech-too-long = That would be more than { $count } characters in all.
typing-add-line = Add a line
typing-next-speaker = Speaker
typing-reorder = Move the line
typing-ask-speaker = Who says it?
typing-reading-time = Takes { $count } s to read
typing-page = Page { $page } of { $count }
number-range = { $least } to { $most }
number-one-of = One of { $numbers }
number-too-small = Too small: the least is { $least }
number-too-large = Too large: the most is { $most }
number-not-whole = Type a whole number, { $least } to { $most }
number-help = Type a number, or step it with the arrows. Tab goes to the next.
number-in-range = { $range }. Type it, or step it with the arrows.

## Places

place-courtyard = Courtyard
place-cellar = Cellar
place-street = Street
place-roofs = Roofs
place-pagoda = Pagoda
place-moon = Moon

## Settings that the inspector steps: setting-NAME, with what it does

setting-radius = Radius
    .help = How far its light reaches, in tiles.
setting-off = Starts on
    .help = While its link is on, it is the other way round.
setting-open = Starts open
    .help = While its link is on, it is the other way round.
setting-hold = Stays down
    .help = How long it stays down after the weight has left it.
setting-period = Period
    .help = The time that it takes to go there and back, or on and off.
setting-phase = Phase
    .help = How much of its period has gone when the level starts.
setting-dark = Casts shade
    .help = It gives off shade in place of light.
setting-jumpy = Jumpy
    .help = The ghost can say boo, and turn him round.
setting-speed = Speed
    .help = In tiles a second. The ghost runs 9, and floats 7.
setting-who = Who
    .help = Who is shown. It changes nothing in play.
setting-angle = Angle
    .help = 0° is the left horizon, and 90° is overhead.
setting-until = Moves to
    .help = It swings to here and back. With a link, it moves here once.
setting-time = Takes
    .help = How long it takes to move, once its link is on.
setting-delay = Delay
    .help = How long it waits before it acts.
setting-shake = Shakes
    .help = The picture shakes.
setting-flash = Lights all
    .help = The whole level is lit for this long, and the ghost is solid.
setting-camera = Camera
    .help = The camera looks at the cue for this long.
setting-scene = Cutscene
    .help = The world runs this long with no keys, in no time on the clock.
setting-music = Music
    .help = The music from then on.
setting-size = Size
    .help = The side of the square in which it catches the ghost, in tiles.
setting-lead = Lead on retry
    .help = After a death, how far behind the checkpoint it starts. To make it wait at first, link a trigger.
setting-harmless = Catches
    .help = Whether its touch sends the ghost back.
setting-hidden = Hidden
    .help = Only its eyes show, until the ghost finds it.
setting-sail = Has a sail
    .help = Only for show. With a shade, the sail casts it.

## The values of `who` and `music`: choice-NAME

choice-grandmother = Grandmother
choice-cat = Cat
choice-ferryman = Ferryman
choice-scholar = Scholar
choice-white-warden = White warden
choice-black-warden = Black warden
choice-dragon = Dragon
choice-fire = Fire
choice-storm = Storm
choice-courtyard = Courtyard
choice-cellar = Cellar
choice-street = Street
choice-roofs = Roofs
choice-pagoda = Pagoda
choice-moon = Moon
choice-morning = Morning
choice-chase = Chase
choice-fire-chase = Fire chase
choice-river-chase = River chase
choice-storm-chase = Storm chase
choice-dawn-chase = Dawn chase
choice-ending = Ending
choice-silence = Silence

## The palette: kind-NAME, with what it does

kind-empty = Empty
    .help = Nothing. Any back wall stays.
kind-indoors = Indoors
    .help = Puts a wall behind whatever is there. The right button takes it away.
kind-brick = Brick
    .help = Stops both forms, and light.
kind-start = Start
    .help = Where the ghost begins.
kind-exit = Exit
    .help = Reach it to win.
kind-spikes = Spikes
    .help = Kill both forms. They grow from the brick that they touch.
kind-ledge = Ledge
    .help = Carries from above. Down drops through.
kind-grate = Grate
    .help = Stops a solid ghost. A spirit slips through.
kind-wind-up = Wind
    .help = Carries a spirit up.
kind-wind-right = Wind
    .help = Carries a spirit to the right.
kind-wind-down = Wind
    .help = Carries a spirit down.
kind-wind-left = Wind
    .help = Carries a spirit to the left.
kind-wisp = Wisp
    .help = Something to collect.
kind-checkpoint = Checkpoint
    .help = A death comes back to here. Drag as you place it to cover a region.
kind-lamp = Lamp
    .help = In its light the ghost is solid. Drag as you place it to set its radius.
kind-blinker = Blinker
    .help = A lamp that goes on and off. Drag as you place it to set its radius.
kind-switch = Switch
    .help = Works the lamps. Drag from it to a lamp, a gate or any other thing to work only that.
kind-lantern = Lantern
    .help = A light to carry, put down and throw.
kind-plate = Plate
    .help = Weight on it opens the gates. Drag from it to a gate or any other thing to work only that.
kind-gate = Gate
    .help = Shut until its plate or switch is worked.
kind-crumble = Crumble
    .help = Gives way under weight, and comes back.
kind-bell = Bell
    .help = Throws the ghost upward.
kind-platform = Platform
    .help = Moves to and fro. Draw it, then drag from it with Adjust to set its path.
kind-watchman = Watchman
    .help = Walks with a light. Drag as you place him to set his path.
kind-bat = Bat
    .help = Bites, but a solid ghost can bounce on it. Drag as you place it to set its path.
kind-sign = Sign
    .help = Shows a few words.
kind-water = Water
    .help = Carries a spirit and floats a lantern. A solid ghost drowns.
kind-shade = Shade
    .help = A lamp of darkness: it wins over all light. Drag as you place it to set its radius.
kind-sun = Sun
    .help = Lights the level from one side. Put it anywhere, and drag to aim its rays.
kind-ferry = Ferry
    .help = Leaves when boarded. Draw it a few cells long on water, or drag it up with Adjust for a lift.
kind-trigger = Trigger
    .help = Unseen. Starts things when the ghost enters. Drag out its region, then link it.
kind-cue = Cue
    .help = Unseen. Speaks, shakes, lights, or changes the camera or music. Drag out its region.
kind-character = Character
    .help = Greets the ghost with a few lines. Drag as you place it, and it walks off.
kind-pursuer = Pursuer
    .help = Follows its path once, and catches the ghost. Drag as you place it to set its path.

## The site

site-home-title = Manuals
site-home-about = How to play, what every upgrade does, and how the game is built.
site-home-start = Start reading
site-home-picture = The game's title screen
site-reference-title = Reference
site-reference-about = The developers' pages: commands, file formats and measurements.
site-english-only = In English only
site-model-written = The Portuguese and Spanish texts are model-written translations.
site-skip = Skip to the content
site-menu = Menu
site-languages = Language
site-theme = Dark theme
site-on-this-page = On this page
site-neighbours = Previous and next pages
site-previous = Previous
site-next = Next
site-search = Search
site-search-found = Results:
site-search-none = Nothing found. Try fewer words.
site-search-failed = The search index could not be loaded.
site-tree-hint = Pick an upgrade to see its levels. The arrow keys work too.
site-tree-more = See all its levels

## Diagrams

diagram-tree = The upgrade tree. A rope ties each upgrade to the one that comes before it.
diagram-flow = The game's screens, with an arrow for each way from one to another.
diagram-crates = The main crates, with arrows to those that each one uses. Only the game and its photographer link Bevy.
diagram-crates-engine = Links Bevy
diagram-crates-tools = Tool, without Bevy
diagram-crates-libraries = Library, without Bevy
diagram-crates-arrows = An arrow means “uses”. Arrows that follow from others are left out.

## A crate's job. Its box has room for about eighteen letters.

diagram-crate-xtask = Builds and checks
diagram-crate-farm-bot = Discord bot
diagram-crate-shots = Screenshots
diagram-crate-balance-sim = Bot reports
diagram-crate-docs-gen = These manuals
diagram-crate-grandpas-farm = The game
diagram-crate-save = The profile on disk
diagram-crate-bots = Models of players
diagram-crate-i18n = Words
diagram-crate-art = Pixels
diagram-crate-synth = Sound
diagram-crate-replay = Recorded days
diagram-crate-weeding = The farm's rules
diagram-crate-valley = The Valley's rules
diagram-crate-ranch = The Ranch's rules
diagram-crate-diorama = Triangles
diagram-crate-content = Embedded files
diagram-crate-plumbing = Text and files

## The steps of a frame

diagram-frame = The steps of a frame, in order: Sense, Point, Act, Derive, Show and Draw.
diagram-frame-next = Next frame
diagram-step-sense = Devices become the player's intent
diagram-step-point = The intent presses controls
diagram-step-act = Presses and ticks change the state
diagram-step-derive = Saves, language and layout follow
diagram-step-show = The state becomes pictures and sound
diagram-step-draw = The interface catches up

### Logs and decks in the window.

## Logs

log-only-mismatches = Mismatches
log-only-mismatches-meaning = List only the pairs that differ from their “expect”.
log-sort-by-error = Worst first
log-sort-by-error-meaning = Sort by how far the answer is off, as a share of the smaller shape. A wrong verdict is off by the depth or the gap.
log-follow = Follow
log-follow-meaning = Add pairs as they are written to the file. If you are on the newest pair, you stay on the newest.
log-follow-file = Follow the file as it grows
log-play = Play
log-pause = Pause
log-speed = { $count } pairs a second
log-grading = checked { $graded } of { $count }
help-first-last = First, last pair
follow-other-format = only JSON Lines and tables can be followed
follow-waiting = Waiting for pairs in { $name }: { $cause }
follow-failed = { $name } is no longer followed: { $cause }
follow-replaced = { $name } was rewritten. Undo brings back its earlier pairs.
follow-replaced-kept = { $name } was rewritten. These are its earlier pairs, as you left them. Follow opens the new ones.

## Decks

slide-menu = Slides
slide-add = Add this picture as a slide
slide-add-short = Add
slide-add-to-new-deck = Start a new deck with this picture
slide-use-file = Use this file’s pairs as slides
slide-open-example = Open the example deck
slide-export-all = Export all as { $format }…
slide-update = Update
slide-move-up = Up
slide-move-down = Down
slide-delete = Delete
slide-section = Slide { $index } of { $count }
slide-title = Title
slide-caption = Caption
slide-hide-answer = Hide the answer
slide-hide-answer-meaning = In a presentation, going on shows the answer first, and then the next slide.
slide-is-question = Question
slide-present = Present
slide-show-answer = Show the answer
slide-overlays = Overlays
help-move-slide = Move the slide up, down
slide-added = Added as slide { $number }.
slide-added-incomplete = A slide does not keep a step-through, an image, or what Compare and the quiz draw.
slide-added-other-unchanged = Slide { $number } is as it was before these changes.
slide-example-opened = Presentation mode, in the File menu, starts the talk.
slide-left = Your slides are under File, Earlier work. File, Slides can add this picture to them.
slide-exported = Saved { $count ->
        [one] 1 picture
       *[other] { $count } pictures
    }, starting with { $path }.
slide-too-many = { $count } pairs are too many to draw at once: the limit is { $limit }
slide-want-overlays = a list of names from { $names }
slide-want-axis = the number of an axis, from 1
slide-want-canvas = a width and a height of at least 1

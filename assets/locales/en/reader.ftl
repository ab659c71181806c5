### Reading files and pasted text, and what `check` prints.

## Conventions

convention-opencv = centre, full size, degrees, y down
convention-detectron2 = centre, full size, degrees the other way, y down
convention-mmrotate = centre, full size, radians, y down
convention-box2d = centre, half size, radians, y up
convention-macroquad = corner and pivot, full size, radians, y down

## Numbers that make no shape

input-not-finite = { $value } is not a finite number.
input-too-large = { $value } is past the limit of 1e30.
input-negative-size = The size { $value } is negative.
input-no-points = A polygon needs at least one point.
input-too-many-points = { $count } points are past the limit of 256.
input-dented = The outline is not convex: it is dented at vertex { $vertex }, counting from 0.
input-crosses-itself = The outline is not convex: edges { $first } and { $second } cross, counting from 0. The points may be out of order.

## The command

check-verdict = { $relation }: { $measures }
check-verdict-close = { $relation }, { $rounding }: { $measures }
check-wrong = Wrong: { $why }
check-read-as = Read as { $format }.
check-rectangle = centre { $center }, size { $size }, angle { $angle }°
check-polygon = { $count ->
        [one] a point
       *[other] a polygon with { $count } corners
    }
check-iou = IoU { $iou }
check-line = Line { $line }:
check-named-line = Line { $line } ({ $name }):
check-pairs = { $count } { $count ->
        [one] pair
       *[other] pairs
    }: { $apart } apart, { $touching } touching, { $overlapping } overlapping.
check-mismatches = { $count } { $count ->
        [one] mismatch
       *[other] mismatches
    } among the { $expected } with an “expect”.
check-unreadable = { $count } more could not be read.
check-progress = Pairs checked: { $count }
check-prompt = Paste two shapes, then press { $key } on a line of its own.
check-try-convention = { $error } Name one with --convention.
check-try-hull = { $error } --hull takes the convex hull instead.
check-cannot-write = Cannot write the answer: { $reason }

## Any input

read-at = Line { $line }, column { $column }: { $cause }
read-not-found = There is no such file.
read-denied = Permission to read the file is denied.
read-folder = This is a directory, not a file.
read-failed = Reading failed: { $reason }
read-no-shape = No shape was found in the text.
read-no-rows = The table has no rows.
read-too-long = This is past the limit of 1 MiB for one scene, row or paste.
read-too-deep = Brackets are nested past the limit of 32 deep.
read-too-many-pairs = The file is past the limit of 1,000,000 pairs. “satscope check” takes any number as JSON Lines or a table.
read-repeated = “{ $name }” is given twice.
read-wrong-value = “{ $name }” needs { $wanted }, not “{ $text }”.
read-want-object = an object
read-want-number = a number
read-want-vector = two numbers in square brackets
read-want-points = a list of points
read-want-text = a string
read-want-version = the number 1
read-want-y-axis = “up” or “down”
read-want-expect = “apart”, “touching”, “overlapping”, true or false
read-want-scale = a finite number above zero
read-note-encoding = The text is not valid Unicode, so letters outside ASCII may be wrong.

## Scene JSON

read-as-scene = scene JSON
read-json-syntax = This is not valid JSON at “{ $text }”.
read-json-cut-short = The JSON ends before its brackets or quotes are closed.
read-json-not-a-scene = A scene is a JSON object, and “{ $text }” is not one.
read-json-missing = The field “{ $name }” is missing.
read-json-unknown = “{ $owner }” has an unknown field “{ $name }”. The known ones are: { $known }.
read-json-two-kinds = A shape has either “points”, or “center”, “size” and “angle”, but not both.
read-json-newer = The scene is of version { $version }, and this satscope reads only version 1. It needs a newer satscope.

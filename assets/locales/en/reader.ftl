### Reading files and pasted text, and what `check` prints.

## Conventions

convention-opencv = centre, full size, degrees
convention-detectron2 = centre, full size, degrees the other way
convention-mmrotate = centre, full size, radians
convention-box2d = centre, half size, radians
convention-macroquad = corner and pivot, full size, radians

## Numbers that make no shape

input-not-finite = { $value } is not a finite number.
input-too-large = { $value } is past the limit of 1e30.
input-negative-size = The size { $value } is negative.
input-no-points = A polygon needs at least one point.
input-too-many-points = { $count } points are past the limit of 4,096.
input-dented = The outline is not convex: it is dented at vertex { $vertex }, counting from 0.
input-crosses-itself = The outline crosses itself: edges { $first } and { $second } cross, counting from 0. The points may be out of order.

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
check-corners = { $shape }: { $corners }
check-concave = a concave polygon with { $count } corners, in { $pieces } convex pieces
check-circle = a circle with centre { $center } and radius { $radius }
check-capsule = a capsule from { $start } to { $end } with radius { $radius }
check-grown = { $core }, grown by a radius of { $radius }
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
check-tolerance = The tolerance is { $tolerance }: of 1 for an IoU, and of the smaller shape for a length or an area. --tolerance changes it.
check-bad-tolerance = it needs a number from 0 to 1
check-unreadable = { $count } more could not be read.
check-progress = Pairs checked: { $count }
check-prompt = Paste two shapes, then press { $key } on a line of its own.
check-try-convention = { $error } Name one with --convention.
check-try-hull = { $error } --hull takes the convex hull instead.
check-cannot-write = Cannot write the answer: { $reason }
log-no-answers = The log holds no answers to check. Give each pair an “expect” with what your program said.
log-other-shapes = No mistake is named for such shapes: only for two rectangles, two convex polygons of up to { $corners } corners, or a rectangle as A and a circle as B.
log-only-rounding = These mismatches can be put down to rounding, or to shapes that only touch.
log-sampled = That rests on { $count } of the log’s { $answers } answers.
render-over-input = This is the input file, so nothing was written. Give -o another name.
render-over-image = This is the image that goes with the labels, so nothing was written. Give -o another name.
copy-no-radius = WKT cannot hold a radius.
copy-only-rectangles = OpenCV’s tuples hold only rectangles with sharp corners.

## Any input

read-at = Line { $line }, column { $column }: { $cause }
read-not-found = There is no such file.
read-denied = Permission to read the file is denied.
read-folder = This is a folder, not a file.
read-failed = Reading failed: { $reason }
read-empty = The input is empty.
read-binary = This is not text in UTF-8. Save text as UTF-8, save a workbook as CSV, or unpack an archive.
read-no-shape = No shape was found in the text.
read-one-shape = There is only one shape, and a pair needs two.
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
read-want-version = the number 1 or 2
read-want-y-axis = “up” or “down”
read-want-expect = “apart”, “touching”, “overlapping”, true or false
read-want-meet = true or false
read-want-relation = “apart”, “touching” or “overlapping”
read-want-scale = a finite number above zero
read-again = { $error } The same fault comes { $count } more { $count ->
        [one] time
       *[other] times
    }.
read-again-since = The fault of line { $line } comes { $count } more { $count ->
        [one] time
       *[other] times
    }.
read-cannot-save = Nothing was saved, because it could not have been read back. { $error }
read-contradicted = “{ $name }” contradicts the way these numbers would be read. They need a convention that agrees with it.
read-note-doubts = These may change what the numbers mean, and were not applied: { $names }.
read-note-answers = These look like a program’s own answers, and were not checked: { $names }. Only the “expect” of a scene or a table is.
read-corners-and-class = These ten numbers look like four corners with a class and a score, and not like two rectangles. Leave only the corners, or else add a header.
read-note-encoding = The text is not valid UTF-8, so some letters are lost. To keep them, save the file as UTF-8 (in Excel, as “CSV UTF-8”).

## Scene JSON

read-as-scene = scene JSON
read-note-unread-fields = These fields were not read: { $names }.
read-json-syntax = This is not valid JSON at “{ $text }”.
read-json-cut-short = The JSON ends before its brackets or quotes are closed.
read-json-trailing-comma = JSON allows no comma before a closing bracket.
read-json-not-a-scene = A scene is a JSON object, and “{ $text }” is not one.
read-json-missing = The field “{ $name }” is missing.
read-json-unknown = “{ $owner }” has an unknown field “{ $name }”. The known ones are: { $known }.
read-json-two-kinds = A shape has either “points”, or “center”, “size” and “angle”, but not both.
read-empty-expect = “expect” holds no answer. Give it one, or leave it out.
read-json-newer = The scene is of version { $version }, and this satscope reads only versions 1 and 2. It needs a newer satscope.

## Tables

read-as-table = a table
read-as-table-in = a table in the { $convention } convention
read-note-unread-columns = These columns were not read: { $names }.
read-note-totals = A row of totals was left out.
read-no-header = A table without a header does not say what its numbers mean: it needs a convention.
read-missing-column = The header has no column “{ $name }”. It needs ax, ay, aw, ah, aangle, bx, by, bw, bh and bangle.
read-half-a-push = A push needs both “expect_dx” and “expect_dy”.
read-row-above-header = There is a row of numbers above the header.
read-cell-count = The row has { $found } { $found ->
        [one] cell
       *[other] cells
    }, but the table has { $wanted } columns.
read-too-many-cells = The row is past the limit of 20,000 cells.
read-bad-quote = The quote that opens this cell is not closed at its end.
read-thousands = “{ $text }” could have a decimal mark or a thousands separator. Write decimals one way, and no thousands separators.

## Pasted text

read-as-opencv = OpenCV rotated rectangles
read-as-rectangles = centre, size and degrees
read-as-numbers = rectangles in the { $convention } convention
read-as-corners = lists of corners
read-as-round = round shapes
read-as-wkt = WKT
read-as-geojson = GeoJSON
read-as-dota = DOTA lines
read-note-f32 = Numbers were rounded to f32.
read-note-hull = The convex hull was taken in place of the outline.
read-note-explains-itself = The text says what its numbers mean, so the convention was not applied.
read-note-pi-as-degrees = An angle looks like radians, but this form takes degrees, so it was read as degrees.
read-note-degrees-as-radians = An angle was converted to degrees, but this convention takes radians, so it was read as radians.
read-note-unread-words = These words were ignored: { $names }.
read-note-shapely = Shapely rounds to three decimals when it shows a shape in angle brackets. Its .wkt has every digit.
read-half-and-full = One side is given as a half size and the other is not. Give both the same way.
read-cut-short = The list is cut short here. Print all of its numbers.
read-closed-line = A closed line is not filled. Write it as a polygon if it is meant as one.
read-several-points = Several separate points are not one shape.
read-five-numbers = Five numbers do not say what they mean: they need a convention.
read-four-numbers = Four numbers may be a corner and a size, two corners, or a centre and a size: they need a convention.
read-six-numbers = “{ $text }” is ambiguous: six numbers may be a triangle, or a box and its score. Wrap a triangle in Polygon(…), or leave out the score.
read-no-angle = The position may be a corner or the centre: with a size and no angle, it needs a convention.
read-misplaced-unit = There is an angle unit where a coordinate or a size should be.
read-parts = A shape is one piece with no hole, and this has a hole or several parts.
read-open-line = These points are not a closed outline.
read-not-a-number = “{ $text }” is not a number.
read-coarse-type = The type around “{ $text }” would change its value.
read-unclosed = This bracket is never closed.
read-too-many-tokens = The text is past the limit of 200,000 words, numbers and signs.

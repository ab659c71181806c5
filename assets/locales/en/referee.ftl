### `satscope test`.

## The result

referee-passed = Passed: right on all { $count } pairs.
referee-checked = Checked the { $what } of { $count }.
referee-no-pushes = To have B's push checked too, print it after the verdict: 1 dx dy
referee-try-polygons = Rectangles hide some mistakes. If the code takes polygons, test it on those too.
referee-wrong = Wrong on { $wrong } of { $count } pairs.
referee-wrong-one-way = Wrong on { $wrong } of { $count } pairs: { $what }.
referee-wrong-way = On { $count }, { $what }.
referee-flaw-false-alarm = it says "meet" for shapes that are apart
referee-flaw-miss = it says "apart" for shapes that overlap
referee-flaw-relation = it says "touching" for shapes that overlap
referee-flaw-nan = it gives NaN or infinity, as after a division by zero
referee-flaw-reversed = its push points the wrong way, into the other shape
referee-flaw-short = its push leaves the shapes overlapping, up to { $error } deep
referee-flaw-long = its push is longer than the shortest, by up to { $error }
referee-flaw-measure = its { $what } is off, by up to { $error }
referee-flaw-touching = it is not exact for shapes that only touch, which count as meeting
referee-flaw-rounding = it is not exact for shapes that are within f32 rounding of touching

## The diagnosis

referee-answers-fit = { $count ->
        [one] Its answers look like one known mistake
       *[other] Its answers look like two known mistakes together
    }
referee-verdicts-fit = { $count ->
        [one] Its verdicts look like one known mistake
       *[other] Its verdicts look like two known mistakes together
    }
referee-confirmed = { $fit }, on { $count } more pairs too:
referee-unconfirmed = { $fit }, though no more pairs could be asked to confirm it:
referee-cause = { $name }. { $cause }
referee-fix = Fix: { $fix }
referee-both = { $first } + { $second }
referee-lookalike = The answers cannot tell this from: { $names }.
referee-numbers-unexplained = That does not explain all its pushes or measures. Fix it, and test again.
referee-undecided = These answers are too few to be sure of the mistake. They would fit:
referee-too-little = These answers are too few to name a mistake.
referee-unknown = No known mistake, or pair of mistakes, explains these answers.
referee-only-strict = Only the strict rules make these failures. Floating-point code is seldom exact so near to touching.
referee-always-meet = It says "meet" for every pair.
referee-always-meet-advice = Check that one gap is enough to answer "apart", and that an interval's ends do not both start at 0.
referee-always-apart = It says "apart" for every pair.
referee-always-apart-advice = If this is an unchanged starter, fill in its function. Otherwise check which way round the gap test is.
referee-family = It fails on { $wrong } of the { $count } pairs { $family }.
referee-family-gap-ax = whose only gap is on A's own x axis
referee-family-gap-ay = whose only gap is on A's own y axis
referee-family-gap-bx = whose only gap is on B's own x axis
referee-family-gap-by = whose only gap is on B's own y axis
referee-family-zero-size = with a shape of zero size
referee-family-near-miss = that only just miss
referee-family-shallow = that only just overlap
referee-family-contained = with one shape inside the other
referee-family-centre-inside = with the circle's centre inside the box
referee-family-cross = that overlap with no corner inside the other shape
referee-family-same-centre = with the same centre
referee-family-quarter-turns = whose angles are multiples of 90°
referee-family-turned = with a slanted box
referee-family-negative-angle = with a negative angle
referee-family-thin = with a long, thin box
referee-family-negative = that reach negative coordinates
referee-family-far = that are far from the origin
referee-symptoms = Where to look:
referee-symptom = { $key ->
        [opposite_verdict] Nearly every verdict is the opposite of the truth. Look at what is returned on a gap, and after the last axis.
        [depends_on_earlier_pairs] A pair gets another answer when it is asked alone. Look for a variable or a list that is kept between calls.
        [depends_on_order] Failures come right when A and B are swapped. Look for what is done for one shape and not for the other.
        [depends_on_position] Failures come right when the whole pair is moved, so some number depends on where the origin is. Common causes are a start value such as 0, a lost sign or fraction, a turn about the origin, and a test that fails on equal numbers.
        [depends_on_direction] Failures come right when the whole pair is turned. Look at the angle, at the formula for a normal, and for x and y treated differently.
        [depends_on_scale] Failures come right when the whole pair is scaled. Look for a fixed threshold, a square compared with a length, or an axis that is not of length 1.
        [depends_on_first_corner] Failures come right when a polygon starts at another corner. Look at the loops over corners and edges: their bounds, and what their first round leaves unset.
        [misses_containment] The misses are of one shape inside the other. Look at the test of two intervals where one holds the other, or for a test of edges alone.
        [push_zero] The wrong pushes are zero. Look at the start value of the least depth, and at whether it is ever stored.
        [push_along_centres] The wrong pushes run along the line between the centres. They should run along the axis of least depth.
        [push_axis] Pushes are on the wrong axis. Look at the depth on each axis, and at how the least is chosen.
        [push_sign] Pushes are on the right axis, but point the wrong way. Look at how the side is chosen: the intervals tell it, and the centres do not always.
       *[push_depth] Pushes are on the right axis, but of the wrong length. Look at the formula for the depth, and at the axis's length.
    }
referee-margin = Every wrong verdict is within { $margin } of touching. Look for an epsilon, a skin or rounding.
referee-print = To find the step that goes wrong, print these lines before each answer, and test again:
referee-print-if-other = Another slip can give the same answers. To be sure, print these lines before each answer, and test again:
referee-print-corners = "corners a x y x y ..." and "corners b ...", once it has the corners
referee-print-axis = "axis x y minA maxA minB maxB", for each axis that it tries
referee-passes-if = It is right on every pair if this is meant:
referee-if-push = Its push moves { $name }.
referee-if-winding = It takes polygons { $winding ->
        [clockwise] clockwise
       *[counter] counter-clockwise
    }.
referee-if-margin = It has a margin: a verdict or a push may be off by { $margin }.
referee-if-slack = Its push may be { $percent }% longer than the shortest.

## A pair

referee-example = Simplest case:
referee-rectangle = { $name }: centre { $center }, size { $width } × { $height }, angle { $angle }°
referee-polygon = { $name }: corners { $corners }
referee-circle = { $name }: centre { $center }, radius { $radius }
referee-line = Input line: { $line }
referee-said = It says "{ $said }", but { $right }.
referee-truly-apart = they are { $length } apart
referee-truly-touching = they touch
referee-truly-overlapping = they overlap, { $length } deep
referee-said-push = It pushes { $moved } by { $said }, but the shortest push out of { $other } is { $right }.
referee-said-measure = It gives { $said } as the { $what }, but that is { $right }.
referee-gap-on-axis = The gap shows on { $name }'s own { $axis } axis.
referee-gap-on-normal = The gap shows on the normal of an edge of { $name }.
referee-gap-on-corner-axis = The gap shows on the axis from A's nearest corner to the circle's centre.
referee-see-it = See it: satscope test --open { $arguments }
referee-add-open = To see it, run this again with --open after "test".
referee-option-timeout = --timeout gives a slow program more time.
referee-option-convention = --convention says what the numbers of a line mean.
referee-option-polygons = --shapes polygons asks about polygons.
referee-option-contract = To test it on those terms, use: { $options }
referee-print-in-python = In Python, for example:

## Notes

referee-notes = Notes:
referee-touching-meets = It says "meet" for all { $count } pairs that only touch, as satscope does.
referee-touching-differs = Of { $count } pairs that only touch, it calls { $other } apart, through rounding or a strict comparison. For satscope touching is meeting, but either answer passes.
referee-rounding = Pairs on which it differs only within f32 rounding: { $count }. They are not failures.
referee-ties = Pairs for which it chose another of several equally short pushes: { $count }.
referee-ignored-lines = { $count ->
        [one] One line was not an answer, and was ignored: { $first }
       *[other] { $count } lines were not answers, and were ignored. The first: { $first }
    }
referee-same-options = The answers must be to the pairs of the same --shapes, --convention, --pairs and --seed. To be sure, name their file too, with --questions.

## A run that goes wrong

referee-crashed = The program crashed ({ $how }) after answering { $answered } of { $asked } pairs.
referee-at-line = Line { $line }: { $error }
referee-stalled = The program stalled: it gave no answer for { $seconds } s, and was stopped. It had answered { $answered } of { $asked } pairs.
referee-stalled-advice = Look for an endless loop. If it is only slow, flush each answer.
referee-flooded = The program flooded its output with more than { $size } MiB, and was stopped.
referee-flooded-advice = Look for a print in an endless loop, and check that it stops at the end of its input.
referee-too-few = Too few answers: { $answered } for { $asked } pairs.
referee-too-few-advice = Every input line needs one output line: 1, 0, true or false, perhaps followed by the push as dx dy.
referee-too-many = Too many answers: more than one for each of the { $asked } pairs.
referee-too-many-advice = A debugging print of 0 or 1 reads as an answer, so send those to standard error. Stop at the end of the input.
referee-culprit = This pair alone reproduces it:
referee-prints-for-one = For one pair it prints:
referee-prints-first = Its output begins:
referee-errors = The end of its error output:
referee-quoted = { $text }
referee-not-found = Cannot start "{ $name }": no such program was found.
referee-not-found-spaces = Cannot start "{ $name }": no such program was found. No shell is involved, so leave out the quotes around the command.
referee-not-runnable = Cannot start "{ $name }": { $reason }. Put its interpreter first, as in "python3 collide.py", or give a compiled program's path, as in "./collide".
referee-not-started = Cannot start "{ $name }": { $reason }

## The command line

referee-progress-test = Answered { $answered } of { $count } pairs
referee-progress-confirm = Confirming the mistake
referee-progress-shrink = Looking for the simplest failure
referee-progress-isolate = Looking for the pair that stopped it
referee-bad-convention = --convention says what a rectangle's numbers mean, so it does not go with these shapes.
referee-bad-clockwise = --clockwise gives the order of a polygon's corners, so it needs --shapes polygons.
referee-bad-tolerance = give a number that is 0 or more
referee-bad-timeout = give a number of seconds from 0.001 to 86400
referee-cannot-read = Cannot read it: { $reason }
referee-cannot-write = Cannot write: { $reason }
referee-file-too-large = It is larger than the limit of { $size } MiB.
referee-bad-question = Line { $line } is not a pair of shapes, each with an area, in the form that --shapes and --convention give.
referee-question-count = It must hold from 1 to { $most } pairs.

## The catalogue of mistakes: a name, a cause for each way of making it, and a fix

referee-degrees_as_radians = Degrees used as radians
referee-degrees_as_radians-cause = The angle goes into sin and cos in degrees, but they take radians.
referee-degrees_as_radians-fix = Multiply the degrees by pi / 180 first. If your code is meant to take radians, choose that convention.
referee-radians_as_degrees = Angle converted once too often
referee-radians_as_degrees-cause = An angle that is already in radians is multiplied by pi / 180, so the boxes hardly turn.
referee-radians_as_degrees-backwards = An angle that is already in degrees is multiplied by 180 / pi.
referee-radians_as_degrees-fix = Convert exactly once: radians = degrees * pi / 180.
referee-angle_reversed = Turned the wrong way
referee-angle_reversed-cause = The boxes turn the opposite way: the signs on sin are swapped, or the angle is negated.
referee-angle_reversed-fix = Rotate (x, y) to (x*cos - y*sin, x*sin + y*cos). If your angles are meant to run the other way, choose that convention.
referee-angle_ignored = Angle ignored
referee-angle_ignored-cause = The boxes are tested as if they were not turned at all.
referee-angle_ignored-fix = Rotate each corner about the centre, and take the axes from the turned edges.
referee-size_doubled = Twice the size
referee-size_doubled-cause = The full width and height are used as the distance from the centre to a side.
referee-size_doubled-fix = A corner is half the width and half the height from the centre. If your code is meant to take half sizes, choose that convention.
referee-size_halved = Half the size
referee-size_halved-cause = The width and height are halved once too often.
referee-size_halved-radius = The radius is halved, as if it were the diameter.
referee-size_halved-fix = Halve a full size exactly once, and never a half size or a radius.
referee-position_is_corner = Position used as a corner
referee-position_is_corner-cause = x, y is used as a corner that the box turns about, but it is the centre.
referee-position_is_corner-centred = x, y is used as a corner of the box before it is turned, but it is the centre.
referee-position_is_corner-fix = Let the corners run from -w/2 to w/2 and from -h/2 to h/2 around x, y. If your code is meant to take a corner, choose that convention.
referee-turns_about_origin = Rotated about the origin
referee-turns_about_origin-cause = The corners are moved into place first and turned afterwards, which swings the box round (0, 0).
referee-turns_about_origin-fix = Rotate each corner's offset from the centre first, and add the position last.
referee-position_twice = Position added twice
referee-position_twice-cause = The position is added to corners that already include it.
referee-position_twice-turned = The position is in the corners before they are turned, and is added again afterwards.
referee-position_twice-fix = Rotate only each corner's offset from the centre, and add the position once.
referee-x_overwritten = x overwritten while rotating
referee-x_overwritten-cause = The new x goes into the formula for y, which needs the old x. That skews the box.
referee-x_overwritten-fix = Compute both into new variables: nx = x*cos - y*sin; ny = x*sin + y*cos.
referee-truncated = Truncated to integers
referee-truncated-cause = The inputs lose their fractions, as in an int or an integer rectangle type.
referee-truncated-half = The half size loses its fraction, as in an integer division by 2.
referee-truncated-corners = The corners are stored as whole numbers.
referee-truncated-fix = Keep every number as a float, and round only to draw.
referee-one_shapes_axes = One shape's axes only
referee-one_shapes_axes-cause = Only A's axes are tried, so a gap that faces a side of B is never seen.
referee-one_shapes_axes-b = Only B's axes are tried, so a gap that faces a side of A is never seen.
referee-one_shapes_axes-fix = Try the edge normals of both shapes. Two rectangles have four axes, two each.
referee-edge_as_axis = Edges used as axes
referee-edge_as_axis-cause = The shapes are projected along each edge, not across it. That works only for rectangles.
referee-edge_as_axis-fix = For an edge (x, y), use its normal (y, -x).
referee-closing_edge_skipped = Last edge left out
referee-closing_edge_skipped-cause = The edge from the last corner back to the first is never tried.
referee-closing_edge_skipped-fix = Loop over all n edges, from corner i to corner (i + 1) % n.
referee-corner_axis_missing = { method-no_corner_axis }
referee-corner_axis_missing-cause = Only the box's axes are tried, so near a corner the circle acts like a square.
referee-corner_axis_missing-fix = Also try the axis from the box's nearest corner to the circle's centre.
referee-interval_starts_at_zero = Interval starts at 0
referee-interval_starts_at_zero-cause = A projection's minimum or maximum starts at 0, or at the least positive float, so the interval is stretched to reach 0.
referee-interval_starts_at_zero-both = A projection's minimum and maximum both start at 0, so every interval reaches 0.
referee-interval_starts_at_zero-fix = Start both at the first corner's projection. FLT_MIN and Number.MIN_VALUE are tiny, not very negative.
referee-interval_ends_only = Only an interval's ends tested
referee-interval_ends_only-cause = It asks whether an end of one interval lies in the other. Neither does when the first covers the second.
referee-interval_ends_only-fix = Test for a gap instead: maxA < minB or maxB < minA.
referee-interval_one_sided = Gap checked on one side
referee-interval_one_sided-cause = A gap is seen only when the intervals come in one order, and not in the other.
referee-interval_one_sided-fix = Check both orders: maxA < minB or maxB < minA. With a distance between centres, take its absolute value.
referee-vertex_inside = { method-vertex_inside }
referee-vertex_inside-cause = It looks for a corner of one shape inside the other, but shapes can cross like a plus sign with no corner inside.
referee-vertex_inside-one = It looks for a corner of one shape inside the other, and only that way round. Shapes can overlap without that.
referee-vertex_inside-fix = Project both shapes on each edge normal. They meet unless some axis shows a gap.
referee-vertex_projection = { method-vertex_projection }
referee-vertex_projection-cause = It needs a corner to project within each edge, but a shape can span an edge with every corner beyond its ends.
referee-vertex_projection-fix = Compare whole intervals, not single corners. There is a gap only if maxA < minB or maxB < minA.
referee-bounding_box = { method-bounding_box }
referee-bounding_box-cause = It compares the axis-aligned bounding boxes, which can overlap when the shapes do not.
referee-bounding_box-fix = Project on the shapes' own edge normals, not on the world's x and y.
referee-push_reversed = Push reversed
referee-push_reversed-cause = The push is the one that would move A out of B.
referee-push_reversed-fix = Negate it: B's push points from A towards B.
referee-push_unoriented = Push direction not chosen
referee-push_unoriented-cause = The push always runs along the axis, whichever side of A the shape B is on.
referee-push_unoriented-fix = Push along the axis if maxA - minB is less than maxB - minA, and against it otherwise.
referee-push_unnormalised = Axes not normalised
referee-push_unnormalised-cause = The axes are not of length 1. The verdict is still right, but each depth is scaled by its axis's length.
referee-push_unnormalised-radius = The axes are not of length 1, so the radius is added to projections that are on another scale.
referee-push_unnormalised-fix = Divide each axis by its length before projecting.
referee-push_shared_length = Interval overlap used as the depth
referee-push_shared_length-cause = The depth is the length that the intervals share, which is too short when one holds the other.
referee-push_shared_length-fix = The depth on an axis is min(maxA - minB, maxB - minA).

## In the window

referee-your-program = Your program
referee-your-program-how = Type the command that runs your collision code. It reads a pair a line, and prints 1 or 0 for each. “satscope starter python” prints such a program to fill in.
referee-known-mistakes = Known mistakes…
referee-mistakes-heading = Known mistakes
referee-command = Command
referee-run = Run
referee-run-again = Run again
referee-help-run-again = Run your program again
referee-simplest-case = Simplest case
referee-open-quote = The command has a quote that is not closed.
referee-input = Input: { $shapes }…
referee-input-convention = { $shapes }, { $convention }…
referee-shapes-rectangles = Rectangles
referee-shapes-polygons = Polygons
referee-shapes-circles = Box and circle
referee-plain-numbers = Centre, full size, degrees
referee-takes-rectangles = Not asked: it takes two plain rectangles, each with an area.
referee-takes-polygons = Not asked: it takes two convex polygons, each with an area.
referee-takes-circles = Not asked: it takes a rectangle as A, and as B a circle that is not centred on a corner.
referee-on-this-pair = On this pair
referee-a-moment-ago = On an earlier pair
referee-no-answer = no verdict
referee-waiting = Waiting for its answer…
referee-testing = Testing it on hard pairs…
referee-wrong-push = wrong push
referee-wrong-measure = wrong value
referee-its-push = its push { $length }
referee-push-right = It pushes B by { $said }, which is right.
referee-excused = That is not the exact verdict, but it passes: the shapes touch, or are within f32 rounding of it.
referee-too-large = These numbers are too large to check.
referee-no-map = There is no map. { $why }
referee-brief-crashed = It crashed ({ $how }).
referee-brief-stalled = It gave no answer for { $seconds } s, and was stopped.
referee-brief-too-few = It ended with a pair unanswered.
referee-brief-too-many = It gave more than one answer for a pair.
referee-says = { $pair }: { $answer }.

### A program's trace: the corners, axes and intervals that it prints.

## Reading

trace-read-as = trace lines, with their corners as the shapes
trace-no-corners = This trace has no line "corners { $name } x y x y ...", so there is no pair to show.
trace-push-not-finite = The answer's push is NaN or infinite, as after a division by zero.
trace-want-corners = a list of points, or a circle's centre and radius
trace-want-axes = a list of axes, each with a "direction", and with both intervals "a" and "b" or neither

## The steps

trace-step = { $step ->
        [corners] corners
        [axes] axes
        [intervals] intervals
        [verdict] verdict
       *[push] push
    }
trace-three = { $first }, { $second } and { $third }
trace-right = Its { $steps } are right.
trace-not = { $step ->
        [corners] Its corners are not:
        [axes] Its axes are not:
        [intervals] Its intervals are not:
        [verdict] Its verdict does not follow from them:
       *[push] Its push does not follow from them:
    }
trace-wrong = { $step ->
        [corners] Its corners are wrong:
        [axes] Its axes are wrong:
        [intervals] Its intervals are wrong:
        [verdict] Its verdict does not follow from its intervals:
       *[push] Its push does not follow from its intervals:
    }
trace-too-long = It prints more than { $limit } axes for a pair, so they are not checked.

## What is wrong

trace-corners = { $how ->
        [nan] A corner of { $name } is NaN or infinite.
        [count] { $name } has another number of corners than it was given.
        [order] { $name } has the right corners, but not in order round the shape, so some of its edges are diagonals.
        [moved] { $name } is moved by { $by }. Look at where the position is added, and at which point of the shape it is.
        [rounded] { $name } has its corners cut to whole numbers.
        [one] One corner of { $name } is out of place, at { $by }.
        [scaled] { $name } is scaled by { $by }. Look at whether a size is whole or half.
        [mirrored] { $name } is mirrored, as when the angle or a sine has the wrong sign.
        [turned] { $name } is turned by { $by }° from where it should be. Look at the angle and its unit.
        [sheared] { $name } is sheared or stretched. Look at the formula that turns a corner, and at which size goes with x.
       *[other] { $name } is not the shape that it was given.
    }
trace-it-has = It has { $corners }
trace-should-be = It should have { $corners }
trace-circle = centre { $center }, radius { $radius }
trace-no-direction = Its axis number { $nth } has no length, or is not a number.
trace-stray = It tries { $axis }, which is the normal of no edge.
trace-wrong-normal = For { $name }’s edge { $edge } it tries { $said }, which is not at right angles to it. A normal is { $normal }.
trace-missing = It never tries { $axis }, { $what }, which { $why ->
        [gap] shows the gap
       *[push] gives the shortest push
    }.
trace-normal-of = the normal of { $name }’s edge from { $start } to { $end }
trace-to-centre = from the nearest corner to the circle’s centre
trace-tried = It tries only { $axes }.
trace-interval = On { $axis }, { $name } covers { $right }. It has { $said }.
trace-left-out = That leaves out the corner { $corner }.
trace-tries = It tries { $axis }.
trace-on-axis = On { $axis } it has { $a } for A and { $b } for B.
trace-gap-ignored = That is a gap, and one gap is enough, but it says "meet".
trace-no-gap = That is no gap, and nor is any before it, but it says "apart".
trace-push = That is its least depth, and moves B by { $right } relative to A. Its answer moves it by { $said }.
trace-depth = That is its least depth, { $right }, but it gives { $said }.
trace-axis-length = That axis is { $length } long, so a depth on it has to be divided by that.

## In the window

trace-section = Its trace
trace-harmless = That does no harm on this pair.
trace-walk = Step through its trace
trace-pseudocode =
    its corners
    each axis that it tries, with both intervals
    its verdict
    its push
trace-corners-right = It has the corners of { $name } right. The numbers give their order.
trace-says = Its verdict is: { $answer }.
trace-pushes = It pushes B by { $push }.
trace-its-shape = its { $name }
trace-its-axis = its axis
trace-normal = normal
trace-its-interval = its interval for { $name }
trace-its-interval-reversed = its min for { $name } is above its max
trace-never-tried = never tried
trace-says-meet = it says “meet”
trace-says-apart = it says “apart”

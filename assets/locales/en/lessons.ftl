### The Learn tab. src/lessons/numbers.rs lists the variables of the live texts.

## Learn

lesson-try = Try it: { $task }
lesson-done = ✓ Done: { $task }
lesson-solved = ✓ { $moral }
lesson-next = Next lesson
lesson-again = Start again
lesson-shown = For the tick, start again and do it yourself.
lesson-upside-down = This task is set with y up.
lesson-part-test = Part 1: The test
lesson-part-using = Part 2: Using it
lesson-part-beyond = Part 3: Beyond rectangles
lesson-copy = Copy
lesson-step-scrub = Step number
lesson-step-end = End
lesson-mtv = The MTV is { $by }.
lesson-no-push = No push is needed.
canvas-origin = origin
canvas-program-sees = what the program tests
working-edge = e = { $end } − { $start } = { $edge }, of length { $length }.
working-normal = { $axis } = { $sum } ≈ { $direction }
working-push = m n = { $m } × { $direction } ≈ { $by }: B moves { $way }.
step-moves =
    A.max − B.min ≈ { $forwards }
    A.min − B.max ≈ { $backwards }
step-move-kept = m = { $m } is the shortest so far: keep it.
step-move-dropped = m = { $m } is no shorter than an earlier one.

## The quiz

command-predict = Quiz
command-guess-none = None
quiz-score = Score: { $right } of { $asked }
quiz-reset = Reset the score
quiz-axis = Which axis separates them? Or does none, because they meet?
quiz-push = Which way does the shortest push move B?
quiz-mistake = A program is given A and B, but tests the dashed boxes. Which mistake does it make?
quiz-arrow = Arrow { $number }
quiz-right = ✓ “{ $guess }” is right.
quiz-wrong = ✗ “{ $guess }” is wrong. The answer is “{ $answer }”.
quiz-another = Another question

## Terms: the phrases that stand for a thing on the canvas, between commas. Each lesson lists its own in its file.

lesson-term-axis = axis, separating axis
lesson-term-band = band
lesson-term-box-of-b = its box, upright box
lesson-term-contact = contact point, contact points
lesson-term-crossings = diamonds, Edge crossings, edge crossings
lesson-term-dashed-copy = dashed copy
lesson-term-dashed-line = dashed line, dashed lines
lesson-term-dashed-outline = dashed outline
lesson-term-difference = Minkowski difference, purple outline
lesson-term-edge = an edge
lesson-term-false-alarm = false alarm
lesson-term-first-contact = first contact
lesson-term-gap = gap
lesson-term-green-line = green one
lesson-term-hits = corner inside, corners hit, corners that hit, Corners that hit
lesson-term-hull = hull
lesson-term-impulse = impulse
lesson-term-origin = origin
lesson-term-parallelogram = parallelogram
lesson-term-push = push
lesson-term-resting-corners = a corner of each, those corners
lesson-term-seam = seam
lesson-term-separating-line = separating line
lesson-term-shaded-angle = shaded angle, shaded angles
lesson-term-shadow = shadow, shadows, Shadows
lesson-term-shadow-of-a = A’s shadow
lesson-term-small-arrows = small arrows
lesson-term-spin = spin
lesson-term-support-point = support point, support points, Support point
lesson-term-thin-lines = thin lines
lesson-term-true-push = true push
lesson-term-two-edges = two edges

## Part 1: the test

lesson-goal-title = The goal
lesson-goal-text =
    By the end of this part you will have written a function that answers two questions about two turned rectangles, A and B.
    | Do they meet?
    The separating-axis theorem, or SAT, decides that with nothing but dot products.
    | If so, how does B get out?
    The same numbers give the shortest push that frees B: the minimum translation vector, or MTV.
lesson-goal-live = The answer now: “{ $truth }”. { $mtv }
lesson-goal-task = drag B into A.
lesson-goal-hint = Press inside the orange rectangle, and move it onto the blue one.
lesson-goal-moral = The arrow is the MTV, and the dashed outline is where it would put B.

lesson-corners-title = Four corners
lesson-corners-text =
    A rectangle has a centre c, measured from the origin (0, 0), a width w, a height h and an angle, counter-clockwise from +x. Code’s sin and cos take radians:
    | t = degrees × π / 180
    Two vectors of length 1, or unit vectors, run along the width and the height:
    | u = (cos t, sin t)
    | v = (−sin t, cos t)
    | corner = c ± (w/2) u ± (h/2) v
    The signs (− −), (+ −), (+ +) and (− +) give B’s corners b0 to b3, counter-clockwise.
lesson-corners-live =
    t = { $b_degrees }° ≈ { $b_radians } radians
    b2 = { $b_center } + { $b_half_width } × { $b_u } + { $b_half_height } × { $b_v } ≈ { $b2 }
lesson-corners-task = turn B until b0 is its highest corner.
lesson-corners-hint = Drag the round handle. It takes about half a turn.
lesson-corners-moral = The corners keep their order as the rectangle turns.

lesson-projection-title = Shadows
lesson-projection-text =
    An axis is just a direction: a unit vector n. How far along it a point p lies is p’s projection, a dot product:
    | p · n = p.x n.x + p.y n.y
    The origin projects to 0. We draw the axis off to one side, which changes no number.
    Project every corner, and keep the least and the greatest. That interval, [min, max], is the shape’s shadow.
lesson-projection-live = a0 · n = { $a0 } · { $free_direction } ≈ { $a0_projected }. A’s shadow is { $a_shadow }, of length { $a_shadow_length }.
lesson-projection-task = drag the purple axis round until A’s shadow is under 115 long.
lesson-projection-hint = The shadow is shortest when the dashed lines run along A’s long edges.
lesson-projection-moral = However it is turned, an axis makes a whole shape into two numbers.

lesson-one-gap-title = One gap is enough
lesson-one-gap-text =
    A point that is in both shapes projects into both shadows. So a gap between the shadows, on any one axis, proves the shapes apart. With A’s shadow from A.min to A.max, there is a gap when
    | A.max < B.min or B.max < A.min
    The separation is the greater of B.min − A.max and A.min − B.max. Above zero it is the gap’s width, and below zero the shadows overlap.
    An axis with a gap is a separating axis. The separating line is another thing: it runs through the gap, at right angles to the axis.
lesson-one-gap-live = A covers { $a_shadow } and B covers { $b_shadow }. The separation is { $free_separation }.
lesson-one-gap-task = turn the axis until a gap opens.
lesson-one-gap-hint = Point the axis from A towards B.
lesson-one-gap-moral = Shadows that overlap proved nothing. One gap is proof.

lesson-which-axes-title = Which axes to try
lesson-which-axes-text =
    We cannot try every direction, so we try the normals: the unit vectors at right angles to the edges. An edge e is its end minus its start. Swap its numbers and negate one:
    | n = (e.y, −e.x) / length of e
    Opposite normals are one axis, so a rectangle has two, and they are just its u and v. The axis Ax is A’s u, and Ay is its v. Likewise Bx and By.
lesson-which-axes-live = { $finding }
lesson-which-axes-normal =
    e = { $end } − { $start } = { $edge }
    n = { $turned } / { $length } ≈ { $normal }
    That is { $axis }.
lesson-which-axes-task = turn B until only Ay separates them.
lesson-which-axes-hint = Drag the round handle clockwise until B’s lowest corner just leaves A. Turn too far and By separates them too.
lesson-which-axes-moral = The shadows overlap on three axes and still they are apart, so none of the four can be left out.

lesson-enough-title = Why four are enough
lesson-enough-text =
    A shape with no dent is convex. If two convex shapes are apart, an empty band fits between them. Play to see it rock until it lies flat on an edge. It always does, so:
    | If no edge normal shows a gap, two convex shapes meet.
lesson-enough-live = The separation on this axis is { $free_separation }. { $gap_count ->
        [0] No normal shows a gap.
       *[other] Normals with a gap: { $gap_axes }.
    }
lesson-enough-task = turn the axis until the band lies flat on an edge.
lesson-enough-hint = Turn it until a shaded angle shrinks to nothing. On the plot, that is a dot in the green.
lesson-enough-moral = The axis is now that edge’s normal, and the gap is still there.
rocking-scrub = Place in the animation
rocking-rests = The band rests on a corner of each shape, and is { $width } wide. Now rock it on those corners.
rocking-turns = Rocked by { $turn }°, the band is { $width } wide. It would close only at 90° either way, along the dashed line.
rocking-flat = At { $turn }° a shaded angle is used up: the band lies flat on an edge. That edge’s normal, { $axis }, shows a gap of { $width }.
rocking-closed = This way the band closes before an edge stops it. So try the other way.
rocking-conclusion = The band has 180° to rock in, but the shaded angles at a corner add up to less. So one way or the other, an edge stops it.

lesson-push-title = The shortest push
lesson-push-text =
    With no gap, each axis n offers B two ways out, past either end of A’s shadow:
    | m = A.max − B.min
    | m = A.min − B.max
    The first is positive, and moves B along n. The second is negative, and moves it against n. Of all eight, keep the m nearest to zero. Its size is the depth, and
    | MTV = m n = (m n.x, m n.y)
    Each n must be a unit vector, or the m cannot be compared.
lesson-push-live = { $push }
lesson-push-task = move B so that the push runs against Ay.
lesson-push-hint = Sink B a little way into A’s lower long edge.
lesson-push-moral = A negative m turns the push round. Add the MTV to B’s centre, and B just touches A.

lesson-whole-test-title = The whole test
lesson-whole-test-text = That is all of it. The “Step” button follows it, line by line.
lesson-whole-test-live = { $gap_count ->
        [0] This pair will take all four axes.
       *[other] Axes with a gap: { $gap_axes }.
    }
lesson-whole-test-task = place B so that only By has a gap. Then go to the last step.
lesson-whole-test-hint = Lift B until its long lower edge just clears A’s top corner.
lesson-whole-test-moral = “Apart” can come at any axis, but “they meet” takes all four.

lesson-write-it-title = Write it yourself
lesson-write-it-text =
    One function joins all that you have learnt. It earns this lesson’s tick when it passes.
    | 1. u, v and the corners of each shape
    | 2. Both shadows on Ax, Ay, Bx and By
    | 3. A gap on any of them: apart
    | 4. Or else m n, for the m nearest to zero
    For another language, choose it below, use the “Copy” button, and save the program under the name at its top. It already reads and prints. Fill in its one function.
    { $platform ->
        [page]
            Then open Compare, choose “Your program” and “Mark a file”, download its questions, and have your program answer them. The page marks the answers, shows the simplest pair that you get wrong, and names the mistake if it knows it.
       *[desktop]
            Then, in a terminal, run the command at the top of the file. It begins:
            | `satscope test --`
            That tries your code on hard pairs. It shows the simplest that you get wrong, and names the mistake if it knows it. Add `--open` after `test` to see the pair in a window.
    }
lesson-write-it-live =
    For this picture it reads x, y, w, h and degrees, twice:
    `{ $input_line }`
    It should print 0, or else 1 and the MTV:
    `{ $output_line }`

## Part 2: using it

lesson-shortcut-title = A tempting shortcut
lesson-shortcut-text =
    Why build intervals? Project the other rectangle’s corners on an edge, and ask whether one lands within it. Do that for two edges of each, and say “apart” as soon as none lands.
    It looks like the same test, but it is not.
lesson-shortcut-live = Now the shortcut says “{ $shortcut }”, and the truth is “{ $truth }”.
lesson-shortcut-task = make them overlap so that the shortcut says “apart”.
lesson-shortcut-hint = Lay B across A, so that B sticks out on both sides.
lesson-shortcut-moral = An interval can span an edge with neither end inside it. Compare intervals, not corners.

lesson-cross-product-title = The cross product
lesson-cross-product-text =
    Take an edge e (the thick arrow) and the vector d from its start to a point (the thin one):
    | e × d = e.x d.y − e.y d.x
    Its size is the area of their parallelogram. Its sign is the turn from e to d: positive counter-clockwise, negative clockwise, zero parallel.
    So positive is the inner side only if the corners run counter-clockwise, as ours do. With y down, as on most screens, the numbers stay and the two words swap.
lesson-cross-product-live = For the edge a1→a2 and the point b0 it is { $b0_cross }: { $b0_turn }.
lesson-cross-product-task = move B until the product is positive.
lesson-cross-product-hint = Take b0 across the dashed line, into the tinted side.
lesson-cross-product-moral = The sign says which side of the edge’s line a point is on. Positive is the inner side.

lesson-corner-inside-title = A corner inside
lesson-corner-inside-text =
    A point is inside a rectangle when it is on the inner side of all four edges: four positive cross products. One negative puts it outside.
    Shadows say only whether shapes meet; the signs say which corners hit. Point at a sign to see its product.
lesson-corner-inside-live = Corners of B in or on A: { $b_hits }.
lesson-corner-inside-task = put exactly two of B’s corners inside A.
lesson-corner-inside-hint = Drag B to the left until two of its rows read + + + +.
lesson-corner-inside-moral = The contact points lie where the push acts, and need not be the corners that hit. { $contacts }
lesson-contact-names =
    { $count ->
        [0] { "" }
        [1] Here the only one is { $first }.
       *[other] Here they are { $first } and { $second }.
    }

lesson-plus-sign-title = The plus sign
lesson-plus-sign-text =
    A corner inside proves that the shapes meet. Does it work the other way round?
    The diamonds mark where edges cross. Two edges cross when each has the other’s ends on opposite sides: cross products again.
lesson-plus-sign-live = Corners that hit: { $hits }. Edge crossings: { $crossings }. The truth is “{ $truth }”.
lesson-plus-sign-task = make them overlap with no corner inside.
lesson-plus-sign-hint = Push B down through A and out of the other side.
lesson-plus-sign-moral = Every corner is outside, yet they overlap. A test of corners must test edge crossings too.

lesson-touching-title = Touching
lesson-touching-text =
    Shapes touch when the greatest separation is exactly zero. But a computer rounds every corner, so after a push they still miss or overlap by a hair.
    The remedy is a skin: a length far above rounding and too small to see, such as 0.01 pixel. Never test for zero, but use
    | in contact: separation < skin
    | push B by depth + skin / 2
    Then B ends up clear of A, and still in contact.
lesson-touching-live = The greatest separation is { $best_separation }. Anything under { $rounding } is rounding here.
lesson-touching-task = make them overlap by no more than rounding.
lesson-touching-hint = Use the buttons below: “Slide to contact”, then “Zoom to contact”, then the one marked “←” until the verdict changes.
lesson-touching-moral = A step or two in the last digit changes the verdict. “Separation < skin” held all along.

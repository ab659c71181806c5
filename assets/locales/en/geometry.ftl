### The facts about a pair, as the panel and `check` both say them.

relation-apart = Apart
relation-touching = Touching
relation-overlapping = Overlapping
location-inside = inside
location-boundary = boundary
location-outside = outside

reason-apart = Axis { $axis } shows a gap. One gap is enough.
reason-touching = No gap, and on { $axis } the intervals just meet.
reason-overlapping = No axis shows a gap between the intervals.
reason-pieces-apart = Every pair of pieces shows a gap.
reason-pieces-touching = They share boundary, and no point inside.
reason-pieces-overlapping = One has a point strictly inside the other.
within-rounding = within rounding of touching
within-f32-rounding = within f32 rounding of touching

measures-apart = distance { $distance }
measures-contact-point = contact at { $at }
measures-contact-segment = contact from { $from } to { $to }
measures-overlapping = depth { $depth } · area { $area } · IoU { $iou }
measures-no-area = depth { $depth } · no measurable area
measures-contact-places = contact along the outline
measures-no-depth = area { $area } · IoU { $iou }
contains-one = { $outer } contains { $inner }.
contains-both = Each contains the other: they are the same.

push-moves-b = The shortest push moves B by { $by }, { $way }. A stays.
push-along = along { $axis }
push-against = against { $axis }
push-clears-pieces = The shortest push that clears every piece moves B by { $by }. A stays.
push-too-many-pieces = The push is not computed: there are more than { $limit } pairs of corners.
push-still-searching = Looking for the shortest push that clears all the pieces…
push-axes-tie = { $axes } tie for the shortest push.
push-directions-tie = The opposite direction is just as short.
closest-points = The closest points are { $a } on A and { $b } on B.
closest-points-coincide = The closest points on A and on B both round to { $at }.
distance-exceeds-gaps = Corner to corner, the distance, { $distance }, is more than the widest gap, { $gap }.

motion-clear = B never meets A along its motion.
motion-meets-at-start = They meet before B has moved.
motion-contact = First contact at { $time } of the motion, with normal { $normal }.
motion-tunnels = Tunnelling: both ends are apart, but B hits A at { $time } of the motion, with normal { $normal }.

expect-met = Expected “{ $expected }”, which is right.
expect-missed = Mismatch: expected “{ $expected }”.
expect-numbers-met = The expected answer is right, to within the tolerance. Checked: { $what }.
expect-unchecked-push = Not checked: there are more than { $limit } pairs of corners, so the push and the depth are unknown.
expect-unchecked-field = Not checked: “{ $name }” is an unknown field. Put the answer in “expect”.
expect-unchecked-count = Pairs whose answer was not checked, in whole or in part: { $count }.
expect-differs = Mismatch: { $what }.
expect-both = { $first }; { $second }
expect-push-needless = the expected push is { $said }, but the shapes do not overlap
expect-push-reversed = the expected push { $said } is reversed, as B’s is { $right }
expect-push-long = the expected push { $said } is not the shortest, but { $by } longer than { $right }
expect-push-short = the expected push { $said } leaves them { $by } deep, and the shortest is { $right }
expect-off = the expected { $what } { $said } is off by { $by } from { $right }
expect-iou-threshold = the expected IoU { $said } is on the other side of { $threshold } from { $right }
expect-verdict = verdict
expect-push = push
expect-depth = depth
expect-distance = distance
expect-area = area
expect-iou = IoU

## The methods

method-sat = Separating axes, exact
method-vertex_projection = Vertex projection
method-vertex_inside = Corner inside
method-vertex_and_edge = Corner or crossing
method-bounding_box = Bounding boxes
method-sat_f32 = Textbook axes in f32
method-sat_f64 = Textbook axes in f64
method-no_corner_axis = No corner axis
method-as_if_convex = As if convex
method-deepest_piece = Deepest piece
answer-meet = meet
answer-apart = apart
answer-none = does not apply

wrong-projection-spans = { $other }’s interval spans the whole edge { $edge }, so no corner lands within it and the routine stops.
wrong-projection-at-zero = { $other } reaches edge { $edge } only at its very start, which 0 < d leaves out.
wrong-projection-no-length = Edge { $edge } has no length, so no corner can land within it.
wrong-projection-alarm = It tries four of the eight edges, and after rounding only another one shows the gap of { $distance }.
wrong-vertex-inside = No corner is in the other shape, but the edges cross { $crossings ->
        [one] once
       *[other] { $crossings } times
    }.
wrong-bounding-box = The bounding boxes meet, but the shapes are { $distance } apart. It never tries axis { $axis }.
wrong-bounding-box-concave = The bounding boxes meet, but the shapes are { $distance } apart.
wrong-rounded-radius = Adding the radius rounds, and opens a gap between the boxes where there is none.
wrong-rounded-gap = Rounding opens a gap where there is none.
wrong-no-corner-axis = No edge’s normal shows a gap. Only the corner axis { $axis } shows the { $distance } between them.
wrong-as-if-convex = They are { $distance } apart, but no edge’s normal shows it: a dent does not change a projection. Test the pieces.
wrong-float-miss = Rounding in { $float } opens a gap of { $found } where there is none: the true depth is { $depth }.
wrong-float-alarm = In { $float } the best separation comes out as { $found }, but the true distance is { $distance }.

## Why numbers make no round or concave shape

input-touches-itself = The outline touches itself: edges { $first } and { $second } meet, counting from 0. A shape is one piece, with no hole.
input-negative-radius = The radius { $value } is negative.
input-radius-on-concave = Only a convex shape can have a radius, and this outline is dented.
input-tiny-loop = The outline makes a tiny loop at { $at }, only { $size } across. Delete { $count ->
        [one] point
       *[other] points
    } { $points }, counting from 0.

## What is left out for outlines of very many corners

signs-too-many = The cross products are not listed: there are more than { $limit } pairs of corners.
step-too-many-corners = There are too many steps: the pair has more than { $limit } corners.
methods-too-many-corners = The slower methods are left out: the pair has more than { $limit } corners.
map-too-many-corners = There is no map: B has more than { $limit } corners.

join-sentences = { $first } { $second }
join-list = { $first }, { $second }
join-and = { $first } and { $second }

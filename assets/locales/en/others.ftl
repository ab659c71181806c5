### The shapes around the pair, in the window.

## In a scene file

others-want-shapes = a list of shapes
others-want-index = a whole number below { $count }
others-too-many = The scene is past the limit of 100,000 shapes.
others-too-long = The scene is past the limit of 64 MiB.
others-index-of-other = Only “a” and “b” take an “index”. The others stand in the order of their list.
others-same-index = “a” and “b” have the same index.
others-files-mixed = This shape is of file 1, and comes after one of file 2.

## The panel and the canvas

others-section = Shapes around the pair
others-count = { $count } in all
others-count-of-two = { $first } + { $second }
others-searching = Looking for pairs that meet…
others-none-meet = No two of them meet.
others-meet = { $count ->
        [one] 1 pair meets
       *[other] { $count } pairs meet
    }
others-meet-some = { $count } of { $total } pairs
others-iou = IoU
others-depth = Depth
others-threshold = { $measure } ≥ { $value }
others-threshold-name = Threshold
others-cut-short = The list stops at the first { $count } pairs found. “satscope pairs” gives them all.
others-hint = Click a shape to make it B, or with Shift to make it A.
others-hint-of-two = The second file is dashed, and marked *. Click a shape to make it B, or with Shift to make it A.
others-show-all = Show all
others-not-drawn = Too many shapes to draw: { $count } are left out

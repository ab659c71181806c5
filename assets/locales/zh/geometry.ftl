### Model-written translation of ../en/geometry.ftl.

relation-apart = 分离
relation-touching = 接触
relation-overlapping = 重叠
location-inside = 内部
location-boundary = 边界
location-outside = 外部

reason-apart = 轴 { $axis } 上有间隙。一个间隙就够了。
reason-touching = 没有间隙，且在 { $axis } 上两区间恰好相接。
reason-overlapping = 没有哪条轴上的两个区间之间有间隙。
reason-pieces-apart = 每一对凸块之间都有间隙。
reason-pieces-touching = 它们只共有边界，没有内部的点。
reason-pieces-overlapping = 一个形状有点严格位于另一个之内。
within-rounding = 与接触只差舍入误差
within-f32-rounding = 与接触只差 f32 舍入误差

measures-apart = 距离 { $distance }
measures-contact-point = 接触点 { $at }
measures-contact-segment = 接触线段从 { $from } 到 { $to }
measures-overlapping = 深度 { $depth } · 面积 { $area } · IoU { $iou }
measures-no-area = 深度 { $depth } · 没有可测的面积
measures-contact-places = 沿轮廓接触
measures-no-depth = 面积 { $area } · IoU { $iou }
contains-one = { $outer } 包含 { $inner }。
contains-both = 两者互相包含，完全相同。

push-moves-b = 最短推离：B { $way }移动 { $by }，A 不动。
push-along = 沿 { $axis } 的正方向
push-against = 沿 { $axis } 的反方向
push-clears-pieces = 能脱离所有凸块的最短推离把 B 移动 { $by }。A 不动。
push-too-many-pieces = 未求推离：顶点超过 { $limit } 对。
push-still-searching = 正在求能分开所有凸块的最短推离…
push-axes-tie = { $axes } 上的推离一样短。
push-directions-tie = 朝相反方向推也一样短。
closest-points = 最近点是 A 上的 { $a } 和 B 上的 { $b }。
closest-points-coincide = A 和 B 上的最近点舍入后都是 { $at }。
distance-exceeds-gaps = 角对角时，距离 { $distance } 大于最宽的间隙 { $gap }。

motion-clear = B 在整个运动中都碰不到 A。
motion-meets-at-start = B 还没移动，两者就已相交。
motion-contact = 在运动的 { $time } 处首次接触，法线为 { $normal }。
motion-tunnels = 隧穿：起点和终点都分离，但 B 在运动的 { $time } 处撞上 A，法线为 { $normal }。

expect-met = 预期为“{ $expected }”，正确。
expect-missed = 不一致：预期为“{ $expected }”。
expect-numbers-met = 预期的答案在容差之内，正确。已检查：{ $what }。
expect-unchecked-push = 未检查：顶点超过 { $limit } 对，无法求出推离和深度。
expect-unchecked-field = 未检查：“{ $name }”是未知字段。请把答案写在“expect”中。
expect-unchecked-count = 有 { $count } 对的答案全部或部分未检查。
expect-differs = 不一致：{ $what }。
expect-both = { $first }；{ $second }
expect-push-needless = 预期推离为 { $said }，但图形并不重叠
expect-push-reversed = 预期推离 { $said } 方向相反，B 的推离是 { $right }
expect-push-long = 预期推离 { $said } 不是最短的，比 { $right } 长 { $by }
expect-push-short = 按预期推离 { $said } 移动后仍然重叠 { $by }，最短的推离是 { $right }
expect-off = 预期的{ $what } { $said } 与 { $right } 相差 { $by }
expect-iou-threshold = 预期的 IoU { $said } 与 { $right } 分别在 { $threshold } 的两侧
expect-verdict = 判定
expect-push = 推离
expect-depth = 深度
expect-distance = 距离
expect-area = 重叠面积
expect-iou = 交并比

method-sat = 分离轴（精确）
method-vertex_projection = 顶点投影
method-vertex_inside = 顶点在内
method-vertex_and_edge = 顶点在内或边相交
method-bounding_box = 轴对齐包围盒
method-sat_f32 = 教科书分离轴 f32
method-sat_f64 = 教科书分离轴 f64
method-no_corner_axis = 缺少顶点轴
method-as_if_convex = 当作凸形
method-deepest_piece = 最深的凸块
answer-meet = 相交
answer-apart = 分离
answer-none = 不适用

wrong-projection-spans = { $other } 的区间跨过了整条边 { $edge }，没有顶点落在边内，算法就此停止。
wrong-projection-at-zero = { $other } 只碰到边 { $edge } 的起点，而 0 < d 把它排除了。
wrong-projection-no-length = 边 { $edge } 的长度为零，没有顶点能落在其中。
wrong-projection-alarm = 它只检查八条边中的四条，而舍入之后，只有别的边才显出 { $distance } 的间隙。
wrong-vertex-inside = 没有顶点在对方内部，但边相交了 { $crossings } 次。
wrong-bounding-box = 包围盒相交，但两个图形相距 { $distance }。它从不检查轴 { $axis }。
wrong-bounding-box-concave = 轴对齐包围盒相交，但两个形状相距 { $distance }。
wrong-rounded-radius = 加上半径时发生舍入，使包围盒之间出现了本不存在的间隙。
wrong-rounded-gap = 舍入造成了本不存在的间隙。
wrong-no-corner-axis = 各边的法线上都没有间隙。只有顶点轴 { $axis } 能显示它们之间的 { $distance }。
wrong-as-if-convex = 它们相距 { $distance }，但各边的法线上都看不出来：凹处没有自己的投影。应逐块测试。
wrong-float-miss = { $float } 的舍入凭空造出 { $found } 的间隙，真实深度是 { $depth }。
wrong-float-alarm = 用 { $float } 算出的最大分离量是 { $found }，真实距离却是 { $distance }。

## Why numbers make no round or concave shape

input-touches-itself = 轮廓碰到了自身：边 { $first } 与边 { $second } 相接（从 0 数起）。图形必须是一整块，不能有洞。
input-negative-radius = 半径 { $value } 是负数。
input-radius-on-concave = 只有凸图形才能有半径，而这个轮廓是内凹的。
input-tiny-loop = 轮廓在 { $at } 处绕了一个小圈，大小只有 { $size }。请删除这 { $count } 个点：{ $points }（从 0 数起）。

## What is left out for outlines of very many corners

signs-too-many = 未列出叉乘：顶点超过 { $limit } 对。
step-too-many-corners = 步数太多：两个图形的顶点共超过 { $limit } 个。
methods-too-many-corners = 未列出较慢的方法：两个图形的顶点共超过 { $limit } 个。
map-too-many-corners = 未查找出错的位置：B 的顶点超过 { $limit } 个。

join-sentences = { $first }{ $second }
join-list = { $first }、{ $second }
join-and = { $first }和{ $second }

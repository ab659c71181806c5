### `satscope test`. The translation is model-written.

## The result

referee-passed = 通过：全部 { $count } 对都正确。
referee-checked = 已检查 { $count } 对的{ $what }。
referee-no-pushes = 如需同时检查 B 的推离，请在判定之后输出：1 dx dy
referee-try-polygons = 矩形会掩盖一些错误。如果代码也接受多边形，请再用多边形测一次。
referee-wrong = { $count } 对中有 { $wrong } 对答错。
referee-wrong-one-way = { $count } 对中有 { $wrong } 对答错：{ $what }。
referee-wrong-way = 有 { $count } 对：{ $what }。
referee-flaw-false-alarm = 图形是分离的，它却说相交
referee-flaw-miss = 图形是重叠的，它却说分离
referee-flaw-relation = 图形是重叠的，它却说只是接触
referee-flaw-nan = 它给出 NaN 或无穷大，可能是除以了零
referee-flaw-reversed = 推离方向相反，指向另一个图形的内部
referee-flaw-short = 推离之后图形仍然重叠，最深 { $error }
referee-flaw-long = 推离比最短的长，最多长 { $error }
referee-flaw-measure = { $what }有误，最多相差 { $error }
referee-flaw-touching = 对仅仅接触的图形判定不精确，接触应算作相交
referee-flaw-rounding = 对与接触只差 f32 舍入误差的图形判定不精确

## The diagnosis

referee-answers-fit = 它的回答看起来像是有 { $count } 个已知错误
referee-verdicts-fit = 它的判定看起来像是有 { $count } 个已知错误
referee-confirmed = { $fit }，另外 { $count } 对也是如此：
referee-unconfirmed = { $fit }，但无法再提问来证实：
referee-cause = { $name }。{ $cause }
referee-fix = 改法：{ $fix }
referee-both = { $first } + { $second }
referee-lookalike = 仅凭回答，无法把它与以下错误区分：{ $names }。
referee-numbers-unexplained = 这还不能解释它的全部推离或度量。请先改正，再测一次。
referee-undecided = 回答太少，无法确定错误。以下错误与之相符：
referee-too-little = 回答太少，无法指出错误。
referee-unknown = 任何一个或两个已知错误都无法解释这些回答。
referee-only-strict = 只有在严格规则下这些才算错误。如此接近接触时，浮点代码很少能做到精确。
referee-always-meet = 它对每一对都说相交。
referee-always-meet-advice = 请检查：是否找到一个间隙就回答分离，以及区间的两端是否都从 0 开始。
referee-always-apart = 它对每一对都说分离。
referee-always-apart-advice = 如果这是刚生成的起始程序，请先填写其中的函数。否则请检查间隙的比较方向。
referee-family = 在{ $family }的 { $count } 对中，它答错了 { $wrong } 对。
referee-family-gap-ax = 只有 A 自身的 x 轴上有间隙
referee-family-gap-ay = 只有 A 自身的 y 轴上有间隙
referee-family-gap-bx = 只有 B 自身的 x 轴上有间隙
referee-family-gap-by = 只有 B 自身的 y 轴上有间隙
referee-family-zero-size = 有图形尺寸为零
referee-family-near-miss = 差一点就相交
referee-family-shallow = 只重叠一点
referee-family-contained = 一个图形在另一个内部
referee-family-centre-inside = 圆心在矩形内部
referee-family-cross = 重叠但没有顶点在对方内部
referee-family-same-centre = 中心相同
referee-family-quarter-turns = 角度都是 90° 的倍数
referee-family-turned = 有倾斜矩形
referee-family-negative-angle = 有负角度
referee-family-thin = 有细长矩形
referee-family-negative = 含有负坐标
referee-family-far = 远离原点
referee-symptoms = 应当检查的地方：
referee-symptom = { $key ->
        [opposite_verdict] 几乎每个判定都与事实相反。请检查找到间隙时返回什么，以及试完最后一条轴后返回什么。
        [depends_on_earlier_pairs] 同一对图形单独提问时，回答不同。请查找在两次调用之间保留下来的变量或列表。
        [depends_on_order] 交换 A 和 B 之后，答错的变对了。请查找只对一个图形做了、对另一个没做的事。
        [depends_on_position] 整体平移之后，答错的变对了，可见某个数与原点的位置有关。常见的原因有 0 之类的初始值、丢掉的符号或小数、绕原点的旋转，以及两数相等时出错的比较。
        [depends_on_direction] 整体旋转之后，答错的变对了。请检查角度、法线的公式，以及 x 和 y 是否处理得不一样。
        [depends_on_scale] 整体缩放之后，答错的变对了。请查找固定的容差、平方与长度的比较，或长度不为 1 的轴。
        [depends_on_first_corner] 多边形换一个顶点开始之后，答错的变对了。请检查顶点和边的循环：范围是否正确，第一轮是否漏设了某个值。
        [misses_containment] 漏判的都是一个图形在另一个内部。请检查一个区间包含另一个时的比较，或者是否只测试了边。
        [push_zero] 错误的推离都是零。请检查最小深度的初始值，以及它是否被保存过。
        [push_along_centres] 错误的推离都沿着两个中心的连线。它应当沿着深度最小的轴。
        [push_axis] 推离所在的轴不对。请检查每条轴上的深度，以及如何选出最小的。
        [push_sign] 推离所在的轴是对的，但方向相反。请检查如何选择方向：区间总能给出方向，中心则不一定。
       *[push_depth] 推离所在的轴是对的，但长度不对。请检查深度的公式和轴的长度。
    }
referee-margin = 所有错误的判定都与接触相差不到 { $margin }。请查找容差、外皮或舍入。
referee-print = 要找出是哪一步出错，请在每个回答之前输出以下几行，再测一次：
referee-print-if-other = 别的失误也可能给出同样的回答。要确定，请在每个回答之前输出以下几行，再测一次：
referee-print-corners = 算出顶点之后："corners a x y x y ..." 和 "corners b ..."
referee-print-axis = 每尝试一条轴："axis x y minA maxA minB maxB"
referee-passes-if = 如果以下是有意的，那么它对每一对都正确：
referee-if-push = 它的推离移动的是 { $name }。
referee-if-winding = 它要求多边形的顶点按{ $winding ->
        [clockwise] 顺时针
       *[counter] 逆时针
    }排列。
referee-if-margin = 它留有余量：判定或推离可以相差 { $margin }。
referee-if-slack = 它的推离可以比最短的长 { $percent }%。

## A pair

referee-example = 最简单的例子：
referee-rectangle = { $name }：中心 { $center }，尺寸 { $width } × { $height }，角度 { $angle }°
referee-polygon = { $name }：顶点 { $corners }
referee-circle = { $name }：圆心 { $center }，半径 { $radius }
referee-line = 输入行：{ $line }
referee-said = 它的回答是{ $said ->
        [apart] 分离
        [touching] 接触
        [overlapping] 重叠
       *[meet] 相交
    }，但{ $right }。
referee-truly-apart = 两者相距 { $length }
referee-truly-touching = 两者恰好接触
referee-truly-overlapping = 两者重叠，深度为 { $length }
referee-said-push = 它把 { $moved } 推动 { $said }，但离开 { $other } 的最短推离是 { $right }。
referee-said-measure = 它给出的{ $what }是 { $said }，但应为 { $right }。
referee-gap-on-axis = 间隙出现在 { $name } 自身的 { $axis } 轴上。
referee-gap-on-normal = 间隙出现在 { $name } 的一条边的法线上。
referee-gap-on-corner-axis = 间隙出现在从 A 最近的顶点指向圆心的轴上。
referee-see-it = 查看图形：satscope test --open { $arguments }
referee-add-open = 如需查看图形，请在 test 之后加上 --open 再运行一次。
referee-option-timeout = --timeout 可以给较慢的程序更多时间。
referee-option-convention = --convention 用来说明一行中各个数字的含义。
referee-option-polygons = --shapes polygons 会用多边形提问。
referee-option-contract = 如需按这些约定测试，请使用：{ $options }
referee-print-in-python = 用 Python 写就是：

## Notes

referee-notes = 说明：
referee-touching-meets = 对仅仅接触的 { $count } 对，它都说相交，与 satscope 一致。
referee-touching-differs = 仅仅接触的 { $count } 对中，它有 { $other } 对答了分离，原因是舍入或严格比较。satscope 把接触算作相交，但两种回答都能通过。
referee-rounding = 有 { $count } 对只在 f32 舍入误差之内不同。它们不算错误。
referee-ties = 有 { $count } 对，它选择了另一个同样短的推离。
referee-ignored-lines = 有 { $count } 行不是回答，已被忽略。第一行是：{ $first }
referee-same-options = 回答所对应的题目必须使用相同的 --shapes、--convention、--pairs 和 --seed。为保险起见，可同时用 --questions 指定题目文件。

## A run that goes wrong

referee-crashed = 程序在回答了 { $asked } 对中的 { $answered } 对之后崩溃（{ $how }）。
referee-at-line = 第 { $line } 行：{ $error }
referee-stalled = 程序停滞：{ $seconds } 秒内没有回答，已被终止。它已回答 { $asked } 对中的 { $answered } 对。
referee-stalled-advice = 请检查是否有死循环。如果只是慢，请在每个回答后刷新输出。
referee-flooded = 程序的输出超过 { $size } MiB，已被终止。
referee-flooded-advice = 请检查是否在死循环中输出，以及是否在输入结束时停止。
referee-too-few = 回答太少：{ $asked } 对只有 { $answered } 个回答。
referee-too-few-advice = 每个输入行都需要一行回答：1、0、true 或 false，后面可以跟推离 dx dy。
referee-too-many = 回答太多：超过了 { $asked } 对所需的数目。
referee-too-many-advice = 调试时输出的 0 或 1 会被当作回答，请把它们写到标准错误。输入结束时应当停止。
referee-culprit = 仅这一对就会引发该问题：
referee-prints-for-one = 对一对图形，它输出：
referee-prints-first = 它的输出开头是：
referee-errors = 其错误输出的末尾：
referee-quoted = { $text }
referee-not-found = 无法启动“{ $name }”：找不到这个程序。
referee-not-found-spaces = 无法启动“{ $name }”：找不到这个程序。命令不经过 shell，请去掉命令两边的引号。
referee-not-runnable = 无法启动“{ $name }”：{ $reason }。请在前面写上解释器（如 python3 collide.py），或给出已编译程序的路径（如 ./collide）。
referee-not-started = 无法启动“{ $name }”：{ $reason }

## The command line

referee-progress-test = 已回答 { $count } 对中的 { $answered } 对
referee-progress-confirm = 正在证实错误
referee-progress-shrink = 正在寻找最简单的出错例子
referee-progress-isolate = 正在寻找使它出问题的那一对
referee-bad-convention = --convention 说明的是矩形各个数字的含义，不适用于这些图形。
referee-bad-clockwise = --clockwise 指定多边形顶点的顺序，因此需要 --shapes polygons。
referee-bad-tolerance = 请给出一个不小于 0 的数
referee-bad-timeout = 请给出 0.001 到 86400 之间的秒数
referee-cannot-read = 无法读取：{ $reason }
referee-cannot-write = 无法写入：{ $reason }
referee-file-too-large = 文件超过了 { $size } MiB 的上限。
referee-bad-question = 第 { $line } 行不是符合 --shapes 和 --convention 的一对有面积的图形。
referee-question-count = 其中必须有 1 到 { $most } 对图形。

## The catalogue of mistakes: a name, a cause for each way of making it, and a fix

referee-degrees_as_radians = 把角度当作弧度
referee-degrees_as_radians-cause = 传给 sin 和 cos 的是角度，但它们需要弧度。
referee-degrees_as_radians-fix = 先把角度乘以 pi / 180。如果你的代码本来就接收弧度，请选择相应的约定。
referee-radians_as_degrees = 角度多转换了一次
referee-radians_as_degrees-cause = 已经是弧度的角又乘了 pi / 180，所以矩形几乎不转。
referee-radians_as_degrees-backwards = 已经是角度的角又乘了 180 / pi。
referee-radians_as_degrees-fix = 只转换一次：radians = degrees * pi / 180。
referee-angle_reversed = 旋转方向相反
referee-angle_reversed-cause = 矩形朝相反方向旋转：sin 的符号写反了，或者角被取了负。
referee-angle_reversed-fix = 把 (x, y) 转为 (x*cos - y*sin, x*sin + y*cos)。如果你的角本来就朝另一个方向，请选择相应的约定。
referee-angle_ignored = 忽略了角度
referee-angle_ignored-cause = 矩形被当作完全没有旋转来检测。
referee-angle_ignored-fix = 让每个顶点绕中心旋转，并从旋转后的边取轴。
referee-size_doubled = 尺寸大了一倍
referee-size_doubled-cause = 把完整的宽和高当成了中心到边的距离。
referee-size_doubled-fix = 顶点到中心只有半个宽和半个高。如果你的代码本来就接收半尺寸，请选择相应的约定。
referee-size_halved = 尺寸小了一半
referee-size_halved-cause = 宽和高多除了一次 2。
referee-size_halved-radius = 半径被当作直径除以了 2。
referee-size_halved-fix = 完整尺寸只除一次 2，半尺寸和半径不要再除。
referee-position_is_corner = 把位置当作角点
referee-position_is_corner-cause = x, y 被当作矩形绕之旋转的角点，但它是中心。
referee-position_is_corner-centred = x, y 被当作旋转前矩形的角点，但它是中心。
referee-position_is_corner-fix = 让顶点在 x, y 周围从 -w/2 到 w/2、从 -h/2 到 h/2。如果你的代码本来就接收角点，请选择相应的约定。
referee-turns_about_origin = 绕原点旋转
referee-turns_about_origin-cause = 顶点先平移后旋转，矩形因此绕 (0, 0) 转动。
referee-turns_about_origin-fix = 先旋转顶点相对中心的偏移，最后再加上位置。
referee-position_twice = 位置加了两次
referee-position_twice-cause = 顶点已经包含位置，却又加了一次。
referee-position_twice-turned = 顶点在旋转前已包含位置，旋转后又加了一次。
referee-position_twice-fix = 只旋转顶点相对中心的偏移，位置只加一次。
referee-x_overwritten = 旋转时 x 被覆盖
referee-x_overwritten-cause = 计算 y 时用了新的 x，而公式需要原来的 x。矩形因此变形。
referee-x_overwritten-fix = 把两者都存入新变量：nx = x*cos - y*sin; ny = x*sin + y*cos。
referee-truncated = 被截成整数
referee-truncated-cause = 输入丢掉了小数部分，例如存入了 int 或整数矩形类型。
referee-truncated-half = 半尺寸丢掉了小数部分，例如用整数除法除以 2。
referee-truncated-corners = 顶点被存成了整数。
referee-truncated-fix = 所有数都保持为浮点数，只在绘制时取整。
referee-one_shapes_axes = 只用了一个图形的轴
referee-one_shapes_axes-cause = 只尝试了 A 的轴，所以看不到正对 B 的边的间隙。
referee-one_shapes_axes-b = 只尝试了 B 的轴，所以看不到正对 A 的边的间隙。
referee-one_shapes_axes-fix = 两个图形各边的法线都要尝试。两个矩形共有四条轴，每个两条。
referee-edge_as_axis = 把边当作轴
referee-edge_as_axis-cause = 图形被投影到边的方向上，而不是与边垂直的方向。这只对矩形有效。
referee-edge_as_axis-fix = 对于边 (x, y)，使用它的法线 (y, -x)。
referee-closing_edge_skipped = 漏掉了最后一条边
referee-closing_edge_skipped-cause = 从最后一个顶点回到第一个顶点的边从未被尝试。
referee-closing_edge_skipped-fix = 遍历全部 n 条边：从顶点 i 到顶点 (i + 1) % n。
referee-corner_axis_missing = { method-no_corner_axis }
referee-corner_axis_missing-cause = 只尝试了矩形的轴，所以在顶点附近圆就像一个正方形。
referee-corner_axis_missing-fix = 还要尝试从矩形最近的顶点指向圆心的轴。
referee-interval_starts_at_zero = 区间从 0 开始
referee-interval_starts_at_zero-cause = 投影的最小值或最大值从 0（或最小的正浮点数）开始，区间因此被拉长到 0。
referee-interval_starts_at_zero-both = 投影的最小值和最大值都从 0 开始，所以每个区间都延伸到 0。
referee-interval_starts_at_zero-fix = 两者都从第一个顶点的投影开始。FLT_MIN 和 Number.MIN_VALUE 是很小的正数，而不是负数。
referee-interval_ends_only = 只检查区间端点
referee-interval_ends_only-cause = 它只看一个区间的端点是否落在另一个区间内。当前者完全盖住后者时，两个端点都不在其中。
referee-interval_ends_only-fix = 改为检测间隙：maxA < minB 或 maxB < minA。
referee-interval_one_sided = 只检查一侧的间隙
referee-interval_one_sided-cause = 只有两个区间按某一种顺序排列时才能发现间隙，反过来就不行。
referee-interval_one_sided-fix = 两种顺序都要检查：maxA < minB 或 maxB < minA。如果用的是中心距离，请取绝对值。
referee-vertex_inside = { method-vertex_inside }
referee-vertex_inside-cause = 它寻找落在对方内部的顶点，但图形可以像十字那样交叉而没有任何顶点在内部。
referee-vertex_inside-one = 它只寻找其中一个图形落在另一个内部的顶点。没有这样的顶点，图形也可能重叠。
referee-vertex_inside-fix = 把两个图形投影到每条边的法线上。只要没有一条轴上有间隙，它们就相交。
referee-vertex_projection = { method-vertex_projection }
referee-vertex_projection-cause = 它要求每条边上都有顶点投影落入，但一个图形可以跨过整条边而所有顶点都落在两端之外。
referee-vertex_projection-fix = 比较整个区间，而不是单个顶点。只有 maxA < minB 或 maxB < minA 时才有间隙。
referee-bounding_box = { method-bounding_box }
referee-bounding_box-cause = 它比较的是图形的轴对齐包围盒，而图形不相交时包围盒也可能重叠。
referee-bounding_box-fix = 投影到图形自身各边的法线上，而不是世界的 x 轴和 y 轴。
referee-push_reversed = 推离方向相反
referee-push_reversed-cause = 给出的是把 A 推出 B 的推离。
referee-push_reversed-fix = 把它取反：B 的推离从 A 指向 B。
referee-push_unoriented = 没有选择推离的方向
referee-push_unoriented-cause = 无论 B 在 A 的哪一侧，推离总是沿着轴的方向。
referee-push_unoriented-fix = 如果 maxA - minB 小于 maxB - minA，就沿轴推，否则朝相反方向推。
referee-push_unnormalised = 轴没有归一化
referee-push_unnormalised-cause = 轴的长度不是 1。这不影响判定，但每个深度都被乘上了轴的长度。
referee-push_unnormalised-radius = 轴的长度不是 1，所以半径被加到了比例不同的投影上。
referee-push_unnormalised-fix = 投影之前先把每条轴除以它的长度。
referee-push_shared_length = 把公共长度当作深度
referee-push_shared_length-cause = 深度取的是两个区间的公共长度，当一个区间包含另一个时，它就太短了。
referee-push_shared_length-fix = 一条轴上的深度是 min(maxA - minB, maxB - minA)。

## In the window

referee-your-program = 你的程序
referee-your-program-how = 输入运行你的碰撞代码的命令。它每行读入一对图形，并为每一对输出 1 或 0。“satscope starter python”会给出一个这样的程序供你填写。
referee-known-mistakes = 常见错误…
referee-mistakes-heading = 常见错误
referee-command = 命令
referee-run = 运行
referee-run-again = 重新运行
referee-help-run-again = 重新运行你的程序
referee-simplest-case = 最简单的例子
referee-open-quote = 命令中有一个引号没有配对。
referee-input = 输入：{ $shapes }…
referee-input-convention = { $shapes }，{ $convention }…
referee-shapes-rectangles = 矩形
referee-shapes-polygons = 多边形
referee-shapes-circles = 矩形和圆
referee-plain-numbers = 中心、全尺寸、角度
referee-takes-rectangles = 未询问：它只接受两个有面积的普通矩形。
referee-takes-polygons = 未询问：它只接受两个有面积的凸多边形。
referee-takes-circles = 未询问：它要求 A 是矩形，B 是圆心不在顶点上的圆。
referee-on-this-pair = 这一对
referee-a-moment-ago = 先前的一对
referee-no-answer = 没有判定
referee-waiting = 正在等待它的回答…
referee-testing = 正在用难例测试它…
referee-wrong-push = 推离有误
referee-wrong-measure = 数值有误
referee-its-push = 它的推离 { $length }
referee-push-right = 它把 B 推动 { $said }，这是对的。
referee-excused = 这不是精确的判定，但算作通过：图形恰好接触，或差别在 f32 舍入之内。
referee-too-large = 这些数太大，无法检查。
referee-no-map = 无法标出出错区域。{ $why }
referee-brief-crashed = 它崩溃了（{ $how }）。
referee-brief-stalled = 它 { $seconds } 秒没有回答，已被停止。
referee-brief-too-few = 它结束时还有一对没有回答。
referee-brief-too-many = 它对一对图形给出了不止一个回答。
referee-says = { $pair }：{ $answer }。

### A program's trace. The translation is model-written.

## Reading

trace-read-as = 跟踪行（其中的顶点就是图形）
trace-no-corners = 这段跟踪中没有 "corners { $name } x y x y ..." 这一行，所以没有可显示的一对图形。
trace-push-not-finite = 回答中的推离是 NaN 或无穷大，可能是除以了零。
trace-want-corners = 一组点，或者圆心和半径
trace-want-axes = 一组轴，每条都有 "direction"，区间 "a" 和 "b" 要么都有，要么都没有

## The steps

trace-step = { $step ->
        [corners] 顶点
        [axes] 轴
        [intervals] 区间
        [verdict] 判定
       *[push] 推离
    }
trace-three = { $first }、{ $second }和{ $third }
trace-right = 它的{ $steps }是对的。
trace-not = { $step ->
        [corners] 但顶点不对：
        [axes] 但轴不对：
        [intervals] 但区间不对：
        [verdict] 但判定与之不符：
       *[push] 但推离与之不符：
    }
trace-wrong = { $step ->
        [corners] 它的顶点不对：
        [axes] 它的轴不对：
        [intervals] 它的区间不对：
        [verdict] 它的判定与自己的区间不符：
       *[push] 它的推离与自己的区间不符：
    }
trace-too-long = 它为一对图形输出了超过 { $limit } 条轴，因此不检查这些轴。

## What is wrong

trace-corners = { $how ->
        [nan] { $name } 有一个顶点是 NaN 或无穷大。
        [count] { $name } 的顶点数与输入不同。
        [order] { $name } 的顶点都对，但没有沿图形依次排列，所以有些边其实是对角线。
        [moved] { $name } 被平移了 { $by }。请检查在哪里加上位置，以及位置指的是图形的哪个点。
        [rounded] { $name } 的顶点被取成了整数。
        [one] { $name } 有一个顶点位置不对，在 { $by }。
        [scaled] { $name } 被缩放为 { $by } 倍。请检查用的是全尺寸还是半尺寸。
        [mirrored] { $name } 成了镜像，可能是角度或正弦的符号错了。
        [turned] { $name } 比应有的方向多转了 { $by }°。请检查角度及其单位。
        [sheared] { $name } 被错切或拉伸了。请检查旋转顶点的公式，以及哪个尺寸对应 x。
       *[other] { $name } 不是输入的那个图形。
    }
trace-it-has = 它得到 { $corners }
trace-should-be = 应当是 { $corners }
trace-circle = 圆心 { $center }，半径 { $radius }
trace-no-direction = 它的第 { $nth } 条轴长度为零，或者不是数。
trace-stray = 它尝试了 { $axis }，但这不是任何一条边的法线。
trace-wrong-normal = 对 { $name } 的边 { $edge }，它尝试了 { $said }，但两者并不垂直。一条法线是 { $normal }。
trace-missing = 它没有尝试 { $axis }，即{ $what }，而正是这条轴{ $why ->
        [gap] 显示出间隙
       *[push] 给出最短的推离
    }。
trace-normal-of = { $name } 从 { $start } 到 { $end } 的边的法线
trace-to-centre = 从最近的顶点指向圆心的轴
trace-tried = 它只尝试了 { $axes }。
trace-interval = 在 { $axis } 上，{ $name } 覆盖 { $right }，它却得到 { $said }。
trace-left-out = 这漏掉了顶点 { $corner }。
trace-tries = 它尝试了 { $axis }。
trace-on-axis = 在 { $axis } 上，它得到 A 为 { $a }，B 为 { $b }。
trace-gap-ignored = 这是一个间隙，而一个间隙就够了，它却说相交。
trace-no-gap = 这里没有间隙，之前的轴上也没有，它却说分离。
trace-push = 这是它的最小深度，由此 B 相对于 A 的推离是 { $right }，它的回答却是 { $said }。
trace-depth = 这是它的最小深度 { $right }，它却给出 { $said }。
trace-axis-length = 这条轴的长度是 { $length }，所以轴上的深度要除以这个长度。

## In the window

trace-section = 它的跟踪
trace-harmless = 对这一对图形，这没有影响。
trace-walk = 逐步查看它的跟踪
trace-pseudocode =
    它的顶点
    它尝试的每条轴，以及两个区间
    它的判定
    它的推离
trace-corners-right = 它算出的 { $name } 的顶点是对的。数字表示顺序。
trace-says = 它的判定是：{ $answer }。
trace-pushes = 它把 B 推动 { $push }。
trace-its-shape = 它的 { $name }
trace-its-axis = 它的轴
trace-normal = 法线
trace-its-interval = 它算出的 { $name } 的区间
trace-its-interval-reversed = 它算出的 { $name } 的 min 大于 max
trace-never-tried = 从未尝试
trace-says-meet = 它说相交
trace-says-apart = 它说分离

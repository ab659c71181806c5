### Model-written translation of ../en/reader.ftl.

convention-opencv = 中心、全尺寸、角度、y 向下
convention-detectron2 = 中心、全尺寸、反向角度、y 向下
convention-mmrotate = 中心、全尺寸、弧度、y 向下
convention-box2d = 中心、半尺寸、弧度、y 向上
convention-macroquad = 角点即旋转中心、全尺寸、弧度、y 向下

input-not-finite = { $value } 不是有限的数。
input-too-large = { $value } 超过了上限 1e30。
input-negative-size = 尺寸 { $value } 是负数。
input-no-points = 多边形至少需要一个点。
input-too-many-points = { $count } 个点超过了上限 256。
input-dented = 轮廓不是凸的：在顶点 { $vertex } 处内凹（从 0 数起）。
input-crosses-itself = 轮廓不是凸的：边 { $first } 与边 { $second } 相交（从 0 数起）。点的顺序可能有误。

check-verdict = { $relation }：{ $measures }
check-verdict-close = { $relation }，{ $rounding }：{ $measures }
check-wrong = 错误：{ $why }
check-read-as = 已按{ $format读取 }。
check-rectangle = 中心 { $center }，尺寸 { $size }，角度 { $angle }°
check-polygon = 有 { $count } 个顶点的多边形
check-iou = IoU { $iou }
check-line = 第 { $line } 行：
check-named-line = 第 { $line } 行（{ $name }）：
check-pairs = 共 { $count } 对：{ $apart } 对分离，{ $touching } 对接触，{ $overlapping } 对重叠。
check-mismatches = 带有“expect”的 { $expected } 对中，有 { $count } 对不一致。
check-unreadable = 另有 { $count } 对无法读取。
check-progress = 已检查 { $count } 对
check-prompt = 请粘贴两个图形，然后另起一行按 { $key }。
check-try-convention = { $error请用 } --convention 指定。
check-try-hull = { $error加上 } --hull 可改用凸包。
check-cannot-write = 无法写出结果：{ $reason }

read-at = 第 { $line } 行第 { $column } 列：{ $cause }
read-not-found = 找不到这个文件。
read-denied = 没有读取这个文件的权限。
read-folder = 这是文件夹，不是文件。
read-failed = 读取失败：{ $reason }
read-no-shape = 文本中没有找到图形。
read-no-rows = 表格中没有数据行。
read-too-long = 超过了单个场景、单行或单次粘贴 1 MiB 的上限。
read-too-deep = 括号嵌套超过了 32 层的上限。
read-too-many-pairs = 文件超过了 1,000,000 对的上限。“satscope check”可以处理任意长的 JSON Lines 或表格。
read-repeated = “{ $name }”出现了两次。
read-wrong-value = “{ $name }”应为{ $wanted }，而不是“{ $text }”。
read-want-object = 对象
read-want-number = 数字
read-want-vector = 方括号中的两个数
read-want-points = 点的列表
read-want-text = 字符串
read-want-version = 数字 1
read-want-y-axis = “up”或“down”
read-want-expect = “apart”、“touching”、“overlapping”、true 或 false
read-want-scale = 大于零的有限数
read-note-encoding = 文本不是有效的 Unicode，ASCII 以外的字符可能有误。

read-as-scene = 场景 JSON
read-json-syntax = “{ $text }”处不是有效的 JSON。
read-json-cut-short = JSON 在括号或引号闭合之前就结束了。
read-json-not-a-scene = 场景应是 JSON 对象，而“{ $text }”不是。
read-json-missing = 缺少字段“{ $name }”。
read-json-unknown = “{ $owner }”中有未知字段“{ $name }”。可用的字段：{ $known }。
read-json-two-kinds = 图形要么用“points”，要么用“center”、“size”和“angle”，不能混用。
read-json-newer = 场景的版本是 { $version }，而此 satscope 只能读取版本 1，请升级。

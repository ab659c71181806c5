### The shapes around the pair, in the window.

## In a scene file

others-want-shapes = 形状的列表
others-want-index = 小于 { $count } 的非负整数
others-too-many = 场景超过了 100,000 个形状的上限。
others-too-long = 场景超过了 64 MiB 的上限。
others-index-of-other = 只有“a”和“b”可以带“index”。其余形状按列表的顺序排列。
others-same-index = “a”和“b”的 index 相同。
others-files-mixed = 这个形状属于文件 1，却排在文件 2 的形状之后。

## The panel and the canvas

others-section = 周围的形状
others-count = 共 { $count } 个
others-count-of-two = { $first } + { $second }
others-searching = 正在查找相交的形状对…
others-none-meet = 没有两个形状相交。
others-meet = { $count } 对相交
others-meet-some = { $total } 对中的 { $count } 对
others-iou = IoU
others-depth = 深度
others-threshold = { $measure } ≥ { $value }
others-threshold-name = 下限
others-cut-short = 列表只含最先找到的 { $count } 对。“satscope pairs”可以列出全部。
others-hint = 点击一个形状使它成为 B，按住 Shift 点击则成为 A。
others-hint-of-two = 第二个文件的形状画成虚线，编号带 *。点击一个形状使它成为 B，按住 Shift 点击则成为 A。
others-show-all = 显示全部
others-not-drawn = 形状太多，有 { $count } 个没有画出

## Files

others-open-beside = 打开第二个文件或图片…
others-open-beside-title = 与这些形状一起打开
others-read = 已按{ $form }读取 { $count } 个形状。
others-read-beside = 已按{ $form }再读取 { $count } 个形状。列表把它们与第一个文件的形状配对。
others-lone = 文件中只有 A，所以 B 是它的副本。
others-bad-shapes = { $count } 个未读取
others-bad-shapes-title = 无法读取的形状

## The picture

picture-switch = 图片
picture-shown = “{ $name }”已垫在形状下方，大小为 { $width } × { $height } 像素。
picture-other-size = 这些形状对应的图像大小是 { $width } × { $height }。
picture-broken = 无法解码图片：{ $cause }
picture-too-large = 图片大小为 { $width } × { $height }，超过了 1 亿像素的上限。
picture-size-wanted = 这些坐标是图像的比例值，所以角度和长度有拉伸。请打开图片，或输入它的大小。
picture-size = 图像大小
picture-scale = 换算为像素

### The shapes around the pair, in the window.

## In a scene file

others-want-shapes = 形状的列表
others-want-index = 小于 { $count } 的非负整数
others-too-many = 场景超过了 100,000 个形状的上限。
others-too-long = 场景超过了 64 MiB 的上限。
others-index-of-other = 只有“a”和“b”可以带“index”。其余形状按列表的顺序排列。
others-same-index = “a”和“b”的 index 相同。
others-files-mixed = 这个形状属于文件 1，却排在文件 2 的形状之后。

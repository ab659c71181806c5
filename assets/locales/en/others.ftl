### The shapes around the pair, in the window.

## In a scene file

others-want-shapes = a list of shapes
others-want-index = a whole number below { $count }
others-too-many = The scene is past the limit of 100,000 shapes.
others-too-long = The scene is past the limit of 64 MiB.
others-index-of-other = Only “a” and “b” take an “index”. The others stand in the order of their list.
others-same-index = “a” and “b” have the same index.
others-files-mixed = This shape is of file 1, and comes after one of file 2.

### Label and level files, and `satscope pairs`.

## Formats

labels-as-dota-results = DOTA results
labels-as-yolo-rotated = YOLO’s rotated boxes
labels-as-yolo-upright = YOLO’s upright boxes
labels-as-yolo-outlines = YOLO’s outlines
labels-as-coco-boxes = COCO’s boxes
labels-as-coco-outlines = COCO’s outlines
labels-as-scored = { $format } with scores
labels-as-tiled = a Tiled map
labels-as-cvat = CVAT annotations
labels-as-voc = VOC annotations
labels-as-rolabelimg = roLabelImg annotations
labels-as-labelme = LabelMe annotations

## Notes

labels-note-stretched = The image’s size is not known, so the coordinates are fractions of it, and angles and lengths are stretched. Verdicts and IoUs are not.
labels-note-scaled = The fractions were scaled to { $width } × { $height } pixels.
labels-note-scaled-to = The fractions were scaled to { $width } × { $height } pixels, the size of the image of “{ $name }”.
labels-note-scaled-to-image = The fractions were scaled to { $width } × { $height } pixels, the size of “{ $name }”.
labels-note-heights = Heights were ignored.
labels-note-slanted = The map is isometric or oblique. Its objects are read in the plane of the grid, where they are stored, so angles and lengths differ from those on the screen.
labels-note-keypoints = Keypoints were ignored.
labels-note-parallax = Layers that scroll at different rates are not held against each other.
labels-note-tileset-unread = { $cause } Its tile objects are read as whole boxes, anchored at the bottom left.
labels-note-left-out = Left out: { $list }.
labels-out-parts = { $count ->
        [one] 1 part of an object
       *[other] { $count } parts of objects
    }
labels-out-no-geometry = { $count } { $count ->
        [one] feature
       *[other] features
    } with no geometry
labels-out-tile-layers = { $count } tile { $count ->
        [one] layer
       *[other] layers
    } with no collision shapes
labels-out-image-layers = { $count } image { $count ->
        [one] layer
       *[other] layers
    }
labels-out-texts = { $count } { $count ->
        [one] text
       *[other] texts
    }

## Refusals

labels-too-long = The file is past the limit of 64 MiB for labels and levels.
labels-too-many = The file is past the limit of 100,000 shapes in an image or a level, or 1,000,000 in all.
labels-no-shapes = Read as { $format }, the file has no shapes.
labels-many-shapes = There are { $count } shapes, and a pair has two. “satscope pairs” lists those that meet.
labels-many-pairs = This is a log of { $count } separate pairs, and not one set of shapes. “satscope check” answers for each.
labels-many-images = The file has { $count } images. “satscope pairs” goes through them all, and --image chooses one.
labels-no-common-image = The two files have no image in common. One starts with “{ $first }”, and the other with “{ $second }”.
labels-ambiguous-image = Several images are called “{ $name }”, and their whole names do not tell which go together.
labels-no-such-image = There is no image called “{ $name }”.
labels-several-images = Several images are called “{ $name }”. Give the whole name, with its folder.
labels-empty-image = The image has no shapes.
labels-json-unknown = This JSON is in a format that is not read. Scenes, COCO, LabelMe, GeoJSON and Tiled maps are.
labels-lines-unknown = These lines of a name and numbers are in a format that is not read. DOTA’s and YOLO’s labels are.
labels-too-many-points = The file is past the limit of 5,000,000 points in its outlines.
labels-bad-ellipse = An ellipse is not read, unless it is a circle.
labels-bad-mask = A mask of pixels is not read.
labels-bad-hole = A polygon with a hole is not read.
labels-bad-kind = An object of the kind “{ $name }” is not read.
labels-dota-numbered = { $cause } As DOTA’s labels, they need a name for each class.
labels-dota-line = A DOTA label is eight numbers, a class, and perhaps a difficulty or a score.
labels-dota-result = A DOTA result is an image’s name, a score and eight numbers.
labels-yolo-count = The line has { $found } { $found ->
        [one] number
       *[other] numbers
    }, and a YOLO box of this file has a class, { $wanted } fractions and perhaps a score.
labels-yolo-outline = The line has { $found } { $found ->
        [one] number
       *[other] numbers
    }. A YOLO outline has a class and two fractions for each point, and a score if the file’s others have.
labels-yolo-track = The last number looks like a track id. YOLO’s track ids are not read.
labels-yolo-keypoints = These look like YOLO’s boxes with keypoints, but could be outlines. For boxes, keep the first five numbers of each line. For outlines, repeat the first point at the end.
labels-yolo-class = “{ $text }” is not a YOLO class, which is a whole number from 0.
labels-yolo-fraction = “{ $text }” is not a fraction of the image, as YOLO’s coordinates must be.
labels-yolo-score = “{ $text }” is not a YOLO score, which is from 0 to 1.
labels-point-count = The shape type “{ $kind }” cannot have { $count } { $count ->
        [one] point
       *[other] points
    }.
labels-want-list = a list
labels-want-whole = a whole number from 0
labels-want-boolean = true or false
labels-want-coco-box = x, y, a width and a height
labels-want-coco-outline = an x and a y for each point
labels-want-geojson-type = one of GeoJSON’s types
labels-xml-syntax = This is not valid XML: { $reason }.
labels-xml-cut-short = The XML ends before its elements are closed.
labels-xml-entities = XML that declares entities is not read.
labels-xml-too-many = The XML is past the limit of 6,000,000 elements and pieces of text.
labels-xml-root = XML that starts with “{ $name }” is not read. Tiled maps, CVAT, VOC and roLabelImg are.
labels-tiled-too-deep = Groups of layers are nested past the limit of 30 deep.
labels-tiled-no-tileset = A tile is in none of the map’s tilesets.
labels-tiled-tile-size = A tile’s size is needed, and its tileset does not give it.
labels-tiled-sibling = This is a Tiled tileset or template. Open the map that uses it.
labels-tiled-missing = The map’s file “{ $name }” was not found, or cannot be opened.
labels-tiled-other-file = The map’s file “{ $name }” is not a Tiled tileset or template.
labels-tiled-in-file = In “{ $name }”: { $cause }
labels-tiled-in-tile = Tile { $id } of “{ $name }”: { $cause }
labels-tiled-tiles-unread = The layer has tiles that may collide, and are not read. { $cause }
labels-tiled-layer-kind = “{ $name }” is not a known kind of Tiled layer.
labels-tiled-off-grid = In an isometric or oblique map, a turned, shifted or tile object is off the plane of the grid, and is not read.
labels-tiled-not-orthogonal = Tiles’ collision shapes are read only on an orthogonal grid.
labels-tiled-too-many-cells = The tile layers are past the limit of 16,777,216 cells.
labels-tiled-cell-count = The layer’s data does not have the { $count } cells of its width and height.
labels-tiled-id = “{ $text }” in the layer’s data is not a tile’s id.
labels-tiled-damaged = The layer’s data is damaged.
labels-tiled-compression = Layers compressed with “{ $name }” are not read. In the map’s properties, choose CSV, zlib or gzip.
labels-snags = Snags
labels-snags-hint = Lists what makes a player snag: tiles that overlap, and steps, cracks and other overlaps of up to { $reach }.
labels-snags-none = No tiles overlap, and no step, crack or other overlap is within { $reach }.
labels-snags-count = { $count } { $count ->
        [one] pair
       *[other] pairs
    }
labels-snags-size = Size
labels-snag-overlap = overlap
labels-snag-step = step
labels-snag-crack = crack

## `satscope pairs`

pairs-bad-size = it needs a width and a height in pixels, such as 1920x1080
pairs-try-size = { $note } --image-size gives the size.
pairs-mixed-units = Its coordinates are fractions of an image, and those of the other file are not. Give the image’s size with --image-size.
pairs-input-twice = Standard input can be only one of the two files.
pairs-bad-reach = it needs a length of 0 or more
pairs-images-missing = It lacks { $count } of the other file’s images.
pairs-column-line = line
pairs-column-name = name
pairs-column-score = score
pairs-column-relation = relation
pairs-column-depth = depth
pairs-column-iou = IoU
pairs-column-image = image
pairs-column-snag = snag
pairs-column-size = size
pairs-count = { $count ->
        [0] No pair meets
        [one] 1 pair meets
       *[other] { $count } pairs meet
    }
pairs-count-above = { $pairs } with an IoU of at least { $iou }
pairs-count-snags = { $count ->
        [0] No pair snags
        [one] 1 pair snags
       *[other] { $count } pairs snag
    }, at a reach of { $reach },
pairs-in-images = { $pairs } in { $count } images
pairs-bad-objects = { $count ->
        [one] 1 bad object was
       *[other] { $count } bad objects were
    } not read, so pairs may be missing.
pairs-among = { $pairs } among { $count } { $count ->
        [one] shape
       *[other] shapes
    }.
pairs-between = { $pairs } between the { $first } and the { $second } shapes of the two files.
labels-yolo-convention = These look like YOLO’s labels, which take no convention. Leave it out to read them as labels, or write the first number with a decimal point to read them as rectangles.

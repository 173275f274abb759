# Times a tour of a job (see scenes.py): a canvas item a surface, which the engine culls.
# BENCH_JOB, BENCH_FRAMES, BENCH_ZOOM and BENCH_TOUR say what to run. Prints each frame's milliseconds.
# With BENCH_TUNED, surfaces are unshaded 3D meshes with a depth test, and backdrops have no mip levels.
# BENCH_PICTURE names a PNG of the first frame.
extends SceneTree

var frames := int(OS.get_environment("BENCH_FRAMES"))
var start_zoom := float(OS.get_environment("BENCH_ZOOM"))
var tour := OS.get_environment("BENCH_TOUR")
var tuned := OS.get_environment("BENCH_TUNED") != ""
var batches := preload("batches.gd").new()
var start := Vector2()
var world := Node2D.new()
var textures := []
var densities := []
var backdrops := []
var surfaces := 0
var frame := 0
var last_time := 0


func _initialize() -> void:
	root.add_child(world)
	var job := File.new()
	job.open(OS.get_environment("BENCH_JOB"), File.READ)
	while not job.eof_reached():
		var words := job.get_line().split(" ")
		match words[0]:
			"camera":
				start = Vector2(float(words[1]), float(words[2]))
			"texture":
				add_texture(words[1], float(words[2]))
			"surface":
				add_surface(int(words[1]), Rect2(float(words[2]), float(words[3]), float(words[4]), float(words[5])))
			"backdrop":
				add_backdrop(textures[int(words[1])], float(words[2]))
			"tiles":
				add_tiles(textures[int(words[1])], int(words[2]), int(words[3]), words[4])
	batches.show_in(root)


func add_texture(path: String, density: float) -> void:
	var image := Image.new()
	image.load(path)
	var texture := ImageTexture.new()
	texture.create_from_image(image, Texture.FLAGS_DEFAULT)
	textures.append(texture)
	densities.append(density)


func add_surface(number: int, rect: Rect2) -> void:
	if tuned:
		batches.add(textures[number], densities[number], rect)
		return
	var item := VisualServer.canvas_item_create()
	var region := Rect2(rect.position * densities[number], rect.size * densities[number])
	VisualServer.canvas_item_set_parent(item, world.get_canvas_item())
	VisualServer.canvas_item_set_draw_index(item, surfaces)
	VisualServer.canvas_item_add_texture_rect_region(item, rect, textures[number].get_rid(), region, Color.white, false, RID(), false)
	surfaces += 1


func add_backdrop(texture: Texture, parallax: float) -> void:
	if tuned:
		texture.flags = Texture.FLAG_FILTER | Texture.FLAG_REPEAT
	var sprite := Sprite.new()
	sprite.texture = texture
	sprite.region_enabled = true
	world.add_child(sprite)
	backdrops.append([sprite, parallax])


func add_tiles(texture: Texture, size: int, cells: int, path: String) -> void:
	texture.flags = 0
	var map := TileMap.new()
	map.cell_size = Vector2(size, size)
	map.tile_set = TileSet.new()
	var columns := texture.get_width() / size
	for tile in columns * (texture.get_height() / size):
		map.tile_set.create_tile(tile)
		map.tile_set.tile_set_texture(tile, texture)
		map.tile_set.tile_set_region(tile, Rect2(tile % columns * size, tile / columns * size, size, size))
	var numbers := File.new()
	numbers.open(path, File.READ)
	for cell in cells * cells:
		map.set_cell(cell % cells, cell / cells, numbers.get_32() - 1)
	world.add_child(map)


func _idle(_delta: float) -> bool:
	var now := OS.get_ticks_usec()
	if frame > frames:
		print("frame ", (now - last_time) / 1000.0)
	last_time = now

	var angle := TAU * frame / frames
	var zoom := start_zoom * pow(2, 1.3 * sin(2 * angle))
	var center := start + Vector2(600 * sin(angle), 300 * sin(3 * angle)) / start_zoom
	if tour == "pan":
		zoom = start_zoom
		center = start + Vector2(7, 3) * (frame % frames) / start_zoom
	elif tour == "hover":
		zoom = start_zoom * (0.97 + 0.03 * cos(angle))
		center = start
	if frame == 1 and OS.get_environment("BENCH_PICTURE") != "":
		var picture := root.get_texture().get_data()
		picture.flip_y()
		picture.save_png(OS.get_environment("BENCH_PICTURE"))
	batches.look_at(center, root.size.y / zoom)
	root.canvas_transform = Transform2D(Vector2(zoom, 0), Vector2(0, zoom), root.size / 2 - center * zoom)
	for backdrop in backdrops:
		backdrop[0].position = center
		backdrop[0].region_rect = Rect2(center * backdrop[1] - root.size / zoom / 2, root.size / zoom)
	frame += 1
	if frame > 2 * frames:
		quit()
	return false

# Loads exported scenes as a game would, and writes what each holds and shows.
# SHOW_JOBS names a JSON array of {"scene", "pictures", "size", "picture", "nodes", "points"}.
extends SceneTree

var jobs := []
var job = null
var viewport: Viewport
var textures := []
var frames_left := 0


func _initialize() -> void:
	var file := File.new()
	file.open(OS.get_environment("SHOW_JOBS"), File.READ)
	jobs = parse_json(file.get_as_text())


# The runner cannot import images. Their flags are the defaults, so the scene does not lean on its own.
func start() -> void:
	textures = []
	for path in job.pictures:
		var image := Image.new()
		image.load(path)
		var texture := ImageTexture.new()
		texture.create_from_image(image)
		texture.take_over_path(ProjectSettings.localize_path(path))
		textures.append(texture)
	viewport = Viewport.new()
	viewport.size = Vector2(job.size[0], job.size[1])
	viewport.usage = Viewport.USAGE_2D
	viewport.render_target_v_flip = true
	viewport.render_target_update_mode = Viewport.UPDATE_ALWAYS
	root.add_child(viewport)
	viewport.add_child(load(job.scene).instance())


func describe(node: Node) -> Dictionary:
	var result := {"name": node.name, "type": node.get_class(), "meta": {}, "children": []}
	for key in node.get_meta_list():
		result.meta[key] = node.get_meta(key)
	for key in ["visible", "one_way_collision"]:
		result[key] = node.get(key)
	for child in node.get_children():
		result.children.append(describe(child))
	return result


func finish() -> void:
	viewport.get_texture().get_data().save_png(job.picture)
	var result := describe(viewport.get_child(0))
	result.bodies_at = []
	for point in job.points:
		var names := []
		var space := viewport.find_world_2d().direct_space_state
		for hit in space.intersect_point(Vector2(point[0], point[1]), 32, [], 1, true, true):
			names.append(hit.collider.name)
		result.bodies_at.append(names)
	var file := File.new()
	file.open(job.nodes, File.WRITE)
	file.store_string(to_json(result))
	file.close()
	viewport.free()
	textures = []


func _idle(_delta: float) -> bool:
	frames_left -= 1
	if frames_left > 0:
		return false
	if job != null:
		finish()
	if jobs.empty():
		job = null
		quit()
		return false
	job = jobs.pop_front()
	start()
	frames_left = 2
	return false
